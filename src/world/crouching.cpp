#include "world/crouching.hpp"

#include "navmesh/low_floor.hpp"
#include "query/locate.hpp"
#include "world/placed_surfaces.hpp"

namespace wend::detail {

MeshKey mesh_key_of(std::int32_t radius, const AgentSettings& settings, const Parameters& parameters) {
    const double height = settings.height.value_or(parameters.height);
    const Index standing = *floor_for(height, parameters);
    const Index crouching = *floor_for(std::min(settings.crouch_height.value_or(height), height), parameters);
    const Index first = settings.kind * floors_of_a_kind;
    return {radius, first + crouching, crouching != standing ? first + standing : none};
}

Result<> check_crouching(const SettingsCopy<AgentSettings>& settings, const Parameters& parameters) {
    if (mesh_key_of(0, settings.values, parameters).upright_floor == none) {
        return {};
    }
    const FilterCopy& filter = settings.filter;
    const auto is_flagged = [](Area area) { return area >= low_flag; };
    if (std::any_of(filter.excluded.begin(), filter.excluded.end(), is_flagged) ||
        std::any_of(filter.costs.begin(), filter.costs.end(), [&](AreaCost cost) { return is_flagged(cost.area); })) {
        return Error{ErrorCode::limit_exceeded,
                     text("the filter of an agent that crouches may name only the areas below ", int{low_flag}),
                     {"filter"}};
    }
    return {};
}

FilterCopy walking_filter(const SettingsCopy<AgentSettings>& settings, const Parameters& parameters) {
    FilterCopy filter = settings.filter;
    if (mesh_key_of(0, settings.values, parameters).upright_floor == none) {
        return filter;
    }
    std::array<double, low_flag> costs{};
    costs.fill(1);
    for (const auto [area, cost] : settings.filter.costs) {
        costs[area] = cost;
    }
    for (Index area = 0; area < low_flag; ++area) {
        filter.costs.push_back(
            {static_cast<Area>(area | low_flag), std::min(costs[area] * settings->crouch_cost, 1e6)});
    }
    for (const Area area : settings.filter.excluded) {
        filter.excluded.push_back(area | low_flag);
    }
    return filter;
}

// On a link it keeps the posture that it had. The game's own areas may have the flag too, so the other mesh has the
// last word.
void note_posture(Agent& agent, const EventSink& sink) {
    bool is_low = agent.is_crouching && agent.is_on_link;
    if (const Index polygon = agent.foothold.polygon;
        agent.mesh != nullptr && agent.mesh->upright && polygon != none && !agent.is_on_link) {
        is_low = agent.mesh->polygons[polygon].area >= low_flag &&
                 !locate_vertically(*agent.mesh->upright, agent.position, 0.75 * agent.mesh->parameters().height)
                      .spot.found();
    }
    if (std::exchange(agent.is_crouching, is_low) != is_low) {
        sink.emit(is_low ? EventKind::crouched : EventKind::stood_up, agent.position);
    }
}

} // namespace wend::detail

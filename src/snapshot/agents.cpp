#include "snapshot/agents.hpp"

#include "crowd/cell_navigator.hpp"
#include "crowd/footing.hpp"
#include "crowd/legs.hpp"
#include "crowd/mesh_navigator.hpp"
#include "crowd/trip.hpp"
#include "world/agent_setup.hpp"
#include "world/crouching.hpp"

namespace wend::detail {
namespace {

bool is_on_lattice(Vec2d at) { return std::max(std::abs(at.x), std::abs(at.y)) <= 1.25 * lattice_limit; }

bool are_on_lattice(std::span<const Vec3> points, const Parameters& parameters) {
    return std::all_of(points.begin(), points.end(),
                       [&](const Vec3& point) { return is_on_lattice(parameters.to_lattice(point)); });
}

bool are_in(std::span<const Cell> cells, const Grid& grid) {
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return grid.contains(cell); });
}

bool resolve_settings(const World& world, const Parameters& kind, Agent& agent) {
    // Format 1 let an agent be taller than the bake, whose height it then had.
    if (std::optional<double>& height = agent.settings->values.height;
        height && *height > 0 && !floor_for(*height, kind)) {
        height = kind.height;
    }
    const Result<AgentParameters> params = resolve_parameters(world, kind, *agent.settings);
    if (params) {
        agent.params = *params;
        agent.excluded = excluded_by(walking_filter(*agent.settings, kind));
    }
    return static_cast<bool>(params);
}

bool has_sound_whereabouts(const SavedAgent& saved, const Parameters& parameters, const Grid* grid) {
    const auto& [state, is_finishing, radius, step, link] = saved.whereabouts;
    const Agent& agent = saved.agent;
    if (!are_on_lattice({&agent.position, 1}, parameters) || link.has_value() != (state == AgentState::on_link)) {
        return false;
    }
    if (const std::optional<Movement>& movement = agent.settings->values.cell_movement) {
        return grid != nullptr && check_movement(*movement, grid->layout()) && !link &&
               are_in(std::array{step.behind, step.ahead}, *grid);
    }
    return std::abs(radius - agent.params.radius) <= cell_pitches &&
           (!link || are_on_lattice(std::array{link->crossing.from, link->crossing.to}, parameters));
}

// There is a leg ahead of it, and one after each link.
bool is_sound(const PathData& path, std::size_t leg, const Parameters& parameters) {
    const auto& [points, links] = std::tie(path.points, path.links);
    const auto is_misplaced = [size = points.size()](const PathLink& link) {
        return size < 3 || link.point > size - 3;
    };
    const auto are_unordered = [](const PathLink& a, const PathLink& b) { return a.point >= b.point; };
    return points.size() > 1 && leg < points.size() - 1 && are_on_lattice(points, parameters) &&
           std::none_of(links.begin(), links.end(), is_misplaced) &&
           std::adjacent_find(links.begin(), links.end(), are_unordered) == links.end();
}

bool has_sound_leg(const Agent& agent) {
    const std::size_t leg = agent.progress.leg;
    if (!agent.has_path) {
        return !agent.is_on_link;
    }
    return (agent.leg.end == Leg::End::goal) == (leg + 2 == agent.path.points.size()) &&
           (agent.leg.end == Leg::End::link) == (agent.link_at(leg + 1) != nullptr) &&
           (agent.leg.to_link < infinity) == (!agent.path.links.empty() && agent.path.links.back().point > leg) &&
           agent.is_on_link == (agent.link_at(leg) != nullptr);
}

bool has_sound_cells(const Agent& agent, std::span<const Cell> cells, const Grid& grid) {
    return !cells.empty() && are_in(cells, grid) && (cells.size() == 1 || agent.progress.leg < cells.size()) &&
           agent.path.links.empty() && !agent.trip.wants_detour && !agent.trip.weighs_ways &&
           !agent.trip.is_detouring && agent.gate.posts.empty() && !agent.is_on_link && !agent.is_yielding() &&
           !agent.given_path && agent.leg.to_link == infinity;
}

bool has_sound_activity(const Agent& agent) {
    switch (agent.trip.activity) {
    case Activity::resting:
        return !agent.has_path && !agent.is_on_trip();
    case Activity::travelling:
        return agent.has_path || agent.trip.course == Course::stale;
    case Activity::aside:
        return !agent.has_path;
    default:
        return agent.has_path;
    }
}

bool has_sound_memory(const Agent& agent, const NavigatorMemory& memory, const Parameters& parameters,
                      const Grid* grid) {
    const Foothold& foothold = agent.foothold;
    return is_on_lattice(foothold.at) && std::abs(foothold.height) <= 2 * max_coordinate &&
           Box{{}, {}}.grown(cell_pitches).holds(foothold.inward) && is_on_lattice(agent.leg.target) &&
           is_on_lattice(agent.leg.goal) && (agent.gate.signal != Gate::Signal::held || !agent.gate.posts.empty()) &&
           agent.state != AgentState::on_link && has_sound_activity(agent) &&
           (agent.has_path ? is_sound(agent.path, agent.progress.leg, parameters) : agent.gate.posts.empty()) &&
           (!agent.given_path || is_sound(*agent.given_path, 0, parameters)) && is_on_lattice(agent.trip.end) &&
           (!agent.manoeuvre || agent.params.is_vehicle()) &&
           (agent.settings->values.cell_movement ? has_sound_cells(agent, memory.cells, *grid) : has_sound_leg(agent));
}

void give_navigator(Agent& agent, std::int32_t mesh_radius, LiveGround& ground) {
    const SettingsCopy<AgentSettings>& settings = *agent.settings;
    const Grid* grid = ground.grid_ground() != nullptr ? &ground.grid_ground()->grid() : nullptr;
    if (settings->cell_movement && grid != nullptr) {
        agent.navigator = std::make_unique<CellNavigator>(*grid, settings, ground.surface().info().height);
    } else {
        const Parameters parameters = ground.kind_of(settings.values);
        NavMesh mesh = ground.mesh_of(mesh_key_of(mesh_radius, settings.values, parameters));
        agent.mesh = &mesh.data()->mesh;
        agent.navigator = std::make_unique<MeshNavigator>(std::move(mesh), grid, walking_filter(settings, parameters));
    }
    agent.navigator->set_options(path_options_of(settings.values));
}

// Gives it a path of just the link or the step that it has to finish.
void put_on_rails(Agent& agent, const Whereabouts& whereabouts, LiveGround& ground) {
    const Parameters& parameters = ground.surface().data()->parameters;
    if (const auto& link = whereabouts.link) {
        const auto& [tag, from, to] = link->crossing;
        agent.path = {.status = PathStatus::complete, .points = {from, from, to, to}, .links = {{1, tag, link->cost}}};
        agent.progress = {1, link->along};
        agent.foothold.polygon = none;
        agent.link_use.size = link->size >= 0 ? link->size : leg_length(agent, parameters, 1);
        agent.is_on_link = true;
    } else {
        const Vec3 ahead = ground.grid_ground()->grid().centre(
            whereabouts.step.ahead, agent.settings->values.cell_movement.value_or(Movement{}).size);
        agent.path = {.status = PathStatus::complete, .points = {agent.position, ahead}};
    }
    agent.has_path = true;
    aim(agent, parameters);
}

void restart_planning(Agent& agent, const Whereabouts& whereabouts, LiveGround& ground) {
    const Parameters& parameters = ground.surface().data()->parameters;
    agent.navigator->take_memory(
        {.job = {}, .ends = {}, .cell_ends = {}, .cells = {whereabouts.step.behind, whereabouts.step.ahead}});
    put_at(agent, parameters, agent.position);
    agent.trip.end = to_vec2d(rounded_within_lattice(parameters.to_lattice(agent.trip.destination)));
    agent.trip.planned_for = agent.trip.destination;
    agent.state = whereabouts.link ? AgentState::moving : whereabouts.state;
    if (whereabouts.link || (agent.mesh == nullptr && whereabouts.is_finishing)) {
        put_on_rails(agent, whereabouts, ground);
    }
    if (whereabouts.is_finishing) {
        agent.state = AgentState::idle;
        agent.trip.activity = agent.has_path ? Activity::finishing : Activity::resting;
    } else if (agent.is_on_trip()) {
        set_off(agent);
    }
}

} // namespace

Whereabouts Whereabouts::of(const Agent& agent) {
    Whereabouts whereabouts{agent.is_on_link ? AgentState::on_link : agent.state,
                            agent.trip.activity == Activity::finishing || (agent.is_on_link && !agent.is_on_trip())};
    if (agent.mesh == nullptr) {
        whereabouts.step = agent.navigator->step_at(agent.position, agent.progress);
        return whereabouts;
    }
    whereabouts.mesh_radius = agent.mesh->radius;
    if (agent.is_on_link) {
        const auto [leg, along] = agent.progress;
        const PathLink& link = *agent.link_at(leg);
        whereabouts.link = {
            {link.tag, agent.path.points[leg], agent.path.points[leg + 1]}, link.cost, along, agent.link_use.size};
    }
    return whereabouts;
}

bool SavedAgent::complete(const World& world, const KindSources& kinds) {
    const Parameters& parameters = world.surface().data()->parameters;
    const Result<Parameters> kind = parameters_of_kind(kinds, agent.settings->values.kind, parameters);
    return kind && resolve_settings(world, *kind, agent) && has_sound_whereabouts(*this, parameters, world.grid()) &&
           (!memory || has_sound_memory(agent, *memory, parameters, world.grid()));
}

Agent SavedAgent::revive(LiveGround& ground) {
    give_navigator(agent, whereabouts.mesh_radius, ground);
    if (!memory) {
        restart_planning(agent, whereabouts, ground);
        return std::move(agent);
    }
    agent.navigator->take_memory(std::move(*memory));
    if (agent.mesh != nullptr && !agent.is_on_link) {
        find_polygon(*agent.mesh, agent.excluded, agent.foothold);
    }
    return std::move(agent);
}

} // namespace wend::detail

#include "explain/culprits.hpp"

#include "surface/surface_data.hpp"

namespace wend::detail {
namespace {

// The furthest first.
Vector<std::size_t> by_distance(Stage& stage, std::span<const Vec3> way) {
    const Parameters& parameters = stage.world().surface().data()->parameters;
    Vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(stage.hindrances());
    for (std::size_t hindrance = 0; hindrance < stage.hindrances(); ++hindrance) {
        const std::optional<Vec3> place = stage.place_of(hindrance);
        double least = place ? infinity : 0;
        for (std::size_t leg = 0; place && leg < way.size(); ++leg) {
            const Vec2d at = plan_at(parameters, *place);
            least = std::min(
                least, length(nearest_on_segment(plan_at(parameters, way[leg]),
                                                 plan_at(parameters, way[std::min(leg + 1, way.size() - 1)]), at) -
                              at));
        }
        ranked.emplace_back(-least, hindrance);
    }
    std::sort(ranked.begin(), ranked.end());
    Vector<std::size_t> order;
    order.reserve(ranked.size());
    for (const auto& [nearness, hindrance] : ranked) {
        order.push_back(hindrance);
    }
    return order;
}

void enforce_all(Stage& stage, std::span<const std::size_t> hindrances, bool is_in_force) {
    for (const std::size_t hindrance : hindrances) {
        stage.enforce(hindrance, is_in_force);
    }
}

// Halving finds k culprits among n in about k log n tests.
Vector<std::size_t> enforce_harmless(Stage& stage, std::span<const std::size_t> order, FunctionRef<bool()> is_open) {
    Vector<std::size_t> culprits;
    Vector<std::span<const std::size_t>> groups{order};
    while (!groups.empty()) {
        const std::span<const std::size_t> group = groups.back();
        groups.pop_back();
        enforce_all(stage, group, true);
        if (group.empty() || is_open()) {
            continue;
        }
        enforce_all(stage, group, false);
        if (group.size() == 1) {
            culprits.push_back(group.front());
        } else {
            groups.push_back(group.subspan(group.size() / 2));
            groups.push_back(group.first(group.size() / 2));
        }
    }
    return culprits;
}

} // namespace

Vector<std::size_t> find_culprits(Stage& stage, std::span<const Vec3> way, FunctionRef<bool()> is_open) {
    constexpr std::size_t most_tried_alone = 500;
    const Vector<std::size_t> order = by_distance(stage, way);
    Vector<std::size_t> culprits = enforce_harmless(stage, order, is_open);
    if (culprits.size() < 2) {
        return culprits;
    }
    // Elsewhere a single one may do.
    enforce_all(stage, culprits, true);
    for (std::size_t tried = 0; tried < std::min(order.size(), most_tried_alone); ++tried) {
        const std::size_t alone = order[order.size() - 1 - tried];
        stage.enforce(alone, false);
        if (is_open()) {
            return {alone};
        }
        stage.enforce(alone, true);
    }
    enforce_all(stage, culprits, false);
    return culprits;
}

} // namespace wend::detail

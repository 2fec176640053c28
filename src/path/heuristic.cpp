#include "path/heuristic.hpp"

namespace wend::detail {

Point Heuristic::seen_from(Point start, Point target) const {
    return is_in_yard(start) || is_in_yard(target)
               ? rounded_within_lattice(frames_->in(frames_->of(to_vec2d(start)), to_vec2d(target), &Frame::planned))
               : target;
}

void Heuristic::set_goal(const Mesh& mesh, const AreaCostTable& area_costs, Point goal) {
    lowest_cost_ = area_costs.lowest();
    const Frames& frames = mesh.frames();
    frames_ = frames.empty() ? nullptr : &frames;
    const auto walk = [&](Point from, Point to) { return lowest_cost_ * frames.planned_distance(from, to); };
    const auto each_shortcut = [&](const auto& visit) {
        for (const Index number : mesh.lanes.with_own_cost()) {
            const Lane& lane = mesh.lanes[number];
            if (!area_costs.excluded()[lane.tag.area] && lane.weight < walk(lane.from.at, lane.to.at)) {
                visit(lane);
            }
        }
    };
    double from_last = infinity;
    each_shortcut([&](const Lane& lane) { from_last = std::min(from_last, lane.weight + walk(lane.to.at, goal)); });
    targets_.assign(1, {goal, 0});
    each_shortcut([&](const Lane& lane) {
        const double rest = lane.weight + std::min(walk(lane.to.at, goal), from_last);
        if (rest < walk(lane.from.at, goal)) {
            targets_.push_back({lane.from.at, rest});
        }
    });
    constexpr std::size_t most_targets = 6;
    rest_of_others_ = infinity;
    if (targets_.size() > most_targets) {
        std::nth_element(
            targets_.begin() + 1, targets_.begin() + most_targets, targets_.end(),
            [](const Target& a, const Target& b) { return a.rest != b.rest ? a.rest < b.rest : a.at < b.at; });
        rest_of_others_ = targets_[most_targets].rest;
        targets_.resize(most_targets);
    }
}

} // namespace wend::detail

#include "groups/open_floor.hpp"

namespace wend::detail {

Spot OpenFloor::beyond_post(Index wall, Vec2d from, Vec2d to) const {
    constexpr int most_sides = 40;
    Box bounds;
    Spot exit;
    double furthest = 0;
    double doubled_area = 0;
    Index edge = wall;
    for (int side = 0; side < most_sides && mesh_->edges[edge].twin == none; ++side) {
        const Vec2d a = to_vec2d(mesh_->edges[edge].from);
        const Vec2d b = to_vec2d(mesh_->to(edge));
        bounds.add(mesh_->edges[edge].from);
        if (std::max(bounds.size().x, bounds.size().y) > largest_post_) {
            break;
        }
        doubled_area += cross(a - from, b - from);
        const double before = cross(to - from, a - from);
        const double after = cross(to - from, b - from);
        if (before >= 0 && after < 0) {
            const Vec2d crossing = mix(a, b, before / (before - after));
            if (const double along = dot(crossing - from, to - from); along > furthest && along < squared(to - from)) {
                furthest = along;
                exit = snap_to_lattice(*mesh_, mesh_->edges[edge].polygon, crossing);
            }
        }
        for (edge = mesh_->edges[edge].next; mesh_->edges[edge].twin != none;) {
            edge = mesh_->edges[mesh_->edges[edge].twin].next;
        }
        if (edge == wall) { // Walls run clockwise round a hole.
            return doubled_area < 0 && exit.found() && !barred_(mesh_->polygons[exit.polygon]) ? exit : Spot{};
        }
    }
    return {};
}

Spot OpenFloor::reach(Spot from, Vec2d to) const {
    constexpr int most_posts = 8;
    Stop stop = raycast(*mesh_, from, rounded_within_lattice(to), barred_);
    for (int post = 0; post < most_posts && stop.wall != none; ++post) {
        const Spot beyond = beyond_post(stop.wall, to_vec2d(from.at), to);
        if (!beyond.found() || length(beyond.at - from.at) <= length(stop.spot.at - from.at)) {
            break;
        }
        stop = raycast(*mesh_, beyond, rounded_within_lattice(to), barred_);
    }
    return stop.spot;
}

} // namespace wend::detail

#include "links/anchors.hpp"

#include "links/lane_offsets.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {

Located AnchorFinder::find(Vec2d end, double height) {
    const Parameters& parameters = mesh_->parameters();
    const double reach = attachment_reach(*mesh_);
    Located best;
    std::pair<double, Point> best_rank{infinity, {}};
    mesh_->each_polygon(Box::around(end, reach), [&](Index polygon) {
        const Vec2d nearest = nearest_in(*mesh_, polygon, end);
        if (length(nearest - end) > reach) {
            return;
        }
        const Located place = located_at(*mesh_, snap_to_lattice(*mesh_, polygon, nearest));
        const double apart = length(to_vec2d(place.spot.at) - end);
        const double rise = std::abs(place.ground.height - height);
        const std::pair rank{length(Vec2d{apart, parameters.to_pitches(rise)}), place.spot.at};
        if (rank < best_rank && rise <= parameters.height / 2 && is_open(end, place)) {
            best_rank = rank;
            best = place;
        }
    });
    return best;
}

bool AnchorFinder::is_obstructed(HighPoint from, HighPoint to, std::int32_t radius, double arc_height) {
    const Box near = Box::of(from.at, to.at).grown(radius + cell_pitches);
    find_shapes(modifiers_->carvings, *mesh_->surface, near, carvings_);
    const double taller = mesh_->parameters().height - modifiers_->agent_height;
    return std::any_of(carvings_.begin(), carvings_.end(), [&](const Carving* carving) {
        return carving->obstructs(from, to, radius, arc_height + taller);
    });
}

// An end may lie just on the far side of its own ledge, so the way is tried from a little further in.
bool AnchorFinder::is_open(Vec2d end, const Located& place) {
    constexpr double rounding = 4;
    const Vec2d inward = to_vec2d(place.spot.at) - end;
    if (length(inward) <= rounding) {
        return true;
    }
    const HighPoint to = high_point_of(place);
    const HighPoint from{rounded(end + normalized(inward) * rounding), to.height};
    return !is_walled_off(*mesh_->surface, from, to) && !is_obstructed(from, to, 0, 0);
}

} // namespace wend::detail

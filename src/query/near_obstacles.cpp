#include "query/near_obstacles.hpp"

#include "surface/surface_walk.hpp"

namespace wend::detail {

NearObstacles::NearObstacles(const Mesh& mesh, HighPoint start, double reach)
    : mesh_(&mesh), box_(Box::around(to_vec2d(start.at), reach)) {
    bool is_inside = false;
    mesh.surface->tile_grid.each(box_, [&](Index tile) {
        for (const Carving& carving : mesh.tiles[tile].carvings) {
            const auto is_same = [&](const Carving* other) { return !(carving < *other) && !(*other < carving); };
            if (carving.bounds().meets(box_) && std::none_of(carvings_.begin(), carvings_.end(), is_same)) {
                carvings_.push_back(&carving);
                is_inside = is_inside || (start.height >= carving.low && start.height <= carving.high &&
                                          carving.depth_of(to_vec2d(start.at)) > -2);
            }
        }
    });
    carvings_.resize(is_inside ? 0 : carvings_.size());
}

bool NearObstacles::bar(HighPoint from, HighPoint to) const {
    const Box near = Box::of(from.at, to.at).grown(2);
    return std::any_of(carvings_.begin(), carvings_.end(), [&](const Carving* carving) {
        if (!carving->bounds().meets(near)) {
            return false;
        }
        const Passage passage = carving->grown(1, near).passage_of(to_vec2d(from.at), to_vec2d(to.at));
        const double middle = (passage.enter + passage.leave) / 2;
        const double height = from.height + (to.height - from.height) * middle;
        // The polygon round a curved shape is a little larger, and may hold the start.
        return !passage.empty() && (passage.leave - passage.enter) * length(to.at - from.at) > 1 && passage.leave < 1 &&
               height >= carving->low && height <= carving->high &&
               carving->depth_of(mix(to_vec2d(from.at), to_vec2d(to.at), middle)) > -2;
    });
}

void NearObstacles::add_turning_places(Vector<HighPoint>& places) const {
    for (const Carving* carving : carvings_) {
        const ConvexPolygon grown = carving->grown(cell_pitches / 2.0, box_);
        for (const Vec2d corner : grown.corners()) {
            if (const auto floor = floor_at(*mesh_->surface, rounded(corner), carving->low, carving->high)) {
                places.push_back({rounded(corner), *floor});
            }
        }
    }
}

bool is_crossing_obstructed(const Mesh& mesh, HighPoint from, HighPoint to, double arc_height, double graze) {
    const Box near = Box::of(from.at, to.at).grown(mesh.radius + cell_pitches);
    bool is_found = false;
    mesh.surface->tile_grid.each(near, [&](Index tile) {
        for (const Carving& carving : mesh.tiles[tile].carvings) {
            is_found = is_found || (carving.bounds().meets(near) &&
                                    carving.obstructs(from, to, std::max(0.0, mesh.radius - graze), arc_height));
        }
    });
    return is_found;
}

} // namespace wend::detail

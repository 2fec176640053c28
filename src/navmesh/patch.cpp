#include "navmesh/patch.hpp"

#include "base/assert.hpp"

#include <algorithm>

namespace wend::detail {

namespace {

// Widens each tile's reach to the surroundings of both ends of the slanting walls whose shapes may touch the tile.
Vector<Box> with_far_ends(const SurfaceData& surface, const Vector<Box>& boxes, std::int32_t radius) {
    Vector<Box> all;
    for (const Box& box : boxes) {
        const Box touched = box.grown(2 * radius + 2 - wall_reach(radius));
        Box& widened = all.emplace_back(box);
        surface.each_wall(touched, [&](const Layer&, Point from, Point to) {
            if (radius > 0 && is_slanting(to - from) && Box::of(from, to).meets(touched)) {
                widened.add(Box::of(from, to).grown(wall_reach(radius)));
            }
        });
    }
    return all;
}

} // namespace

Patch::Patch(const SurfaceData& surface, const MeshModifiers& modifiers, std::span<const Index> tiles,
             std::int32_t radius)
    : surface_(&surface), modifiers_(&modifiers) {
    WEND_ASSERT(std::is_sorted(tiles.begin(), tiles.end()));
    Vector<Index> read(tiles.begin(), tiles.end());
    if (tiles.size() < surface.tiles.size()) {
        Vector<Box> near;
        for (const Index tile : tiles) {
            near.push_back(surface.tile_grid.box(tile).grown(wall_reach(radius)));
        }
        read = surface.tiles_near(with_far_ends(surface, near, radius), 0);
        near_wanted_ = BoxGrid(std::move(near));
    }
    for (const Index tile : read) {
        const bool is_wanted = std::binary_search(tiles.begin(), tiles.end(), tile);
        for (const Layer& layer : surface.tiles[tile]->layers) {
            if (is_wanted) {
                wanted_.push_back(count(layers_));
            }
            layers_.push_back(&layer);
        }
    }
    boundary_ = join(layers_, surface.parameters);
}

bool Patch::is_near_wanted(const BoundaryEdge& wall) const {
    return wanted_.size() == layers_.size() || near_wanted_.first_meeting(Box::of(wall.from, wall.to)) != none;
}

Index Patch::number_of(const Layer* layer) const {
    const auto first_of_tile =
        std::lower_bound(layers_.begin(), layers_.end(), layer, [this](const Layer* a, const Layer* b) {
            return surface_->parameters.tile_of(a->box.min) < surface_->parameters.tile_of(b->box.min);
        });
    const auto number = static_cast<Index>((first_of_tile - layers_.begin()) + (layer - *first_of_tile));
    WEND_ASSERT(number < count(layers_) && layers_[number] == layer);
    return number;
}

} // namespace wend::detail

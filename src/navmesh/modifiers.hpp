// What a world lays over its surface, as the cut needs it.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/sort.hpp"
#include "navmesh/carving.hpp"
#include "navmesh/tile_index.hpp"
#include "navmesh/volume_shape.hpp"

#include <functional>

namespace wend::detail {

/// Each shape stays where it is in memory until it is removed.
struct MeshModifiers {
    TileIndex<const Carving*> carvings;
    TileIndex<const VolumeShape*> volume_shapes;
    /// Walls' corners whose mitres have closed a gap beside something that doesn't carve. The oldest is first.
    Vector<Point> round_corners;
    double agent_height = 0; ///< That the carvings were made for. Over a taller floor they reach further down.

    [[nodiscard]] bool is_round(Point corner) const {
        return std::find(round_corners.begin(), round_corners.end(), corner) != round_corners.end();
    }

    /// Without the shapes, which it only points to.
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(carvings, volume_shapes, round_corners); }
};

/// Those that meet the box, in an order that depends on their shapes alone. Two that are alike count as one.
template <class Shape>
void find_shapes(const TileIndex<const Shape*>& index, const SurfaceData& surface, const Box& box,
                 Vector<const Shape*>& found) {
    const auto is_before = [](const Shape* a, const Shape* b) { return *a < *b; };
    found.clear();
    index.find(surface, box, found);
    quicksort(found.begin(), found.end(), is_before);
    found.erase(std::unique(found.begin(), found.end(), std::not_fn(is_before)), found.end());
}

} // namespace wend::detail

// Tells whether a point is inside one of a placed surface's solids, from the triangles that it keeps for sight.
//
// Those have no front or back, so it counts how often the line up from the point meets each connected part. That
// holds for a part that is closed, or open only beneath the point.
#pragma once

#include "placing/patchwork.hpp"

#include <mutex>

namespace wend::detail {

class PrefabSolids {
public:
    /// The surface outlives it.
    explicit PrefabSolids(const SurfaceData& level) : level_(&level) {}

    /// On the surface's own lattice. Any number of threads may ask at once.
    [[nodiscard]] bool holds(Vec2d at, double height) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(parts_); }

private:
    struct Parts {
        Vector<HighPoint> corners; ///< Three for each triangle.
        Vector<Index> of_corner;
        Vector<float> rim_tops; ///< For each part, the height of its highest open edge.
        BoxGrid grid;           ///< Of the triangles.

        explicit Parts(const SurfaceData& level);
        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(corners, of_corner, rim_tops, grid); }
    };

    const SurfaceData* level_;
    mutable std::mutex mutex_;
    mutable Owned<Parts> parts_; ///< Made when it is first asked.
};

/// Whether a body that stands on the piece there is inside a solid of another of the surfaces.
bool is_buried(std::span<const PlacedFloor> floors, const FloorPiece& piece, Vec2d at, const Parameters& parameters);

} // namespace wend::detail

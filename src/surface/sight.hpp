// Lines of sight, judged from a surface's edges and heights.
#pragma once

#include "base/heap_bytes.hpp"
#include "surface/sight_crossings.hpp"

namespace wend::detail {

/// It indexes each tile when a ray first passes it, and again when the tile has been replaced.
class SurfaceSight {
public:
    /// The surface outlives it, and may change between calls.
    explicit SurfaceSight(const SurfaceData& surface) : surface_(&surface) {}

    [[nodiscard]] bool blocks(const SightRay& whole);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(tiles_, crossings_); }

private:
    const SightTile& tile(Index number);
    bool is_stopped_at(const SightTile& tile, const SightEdge& edge);

    const SurfaceData* surface_;
    Vector<Owned<SightTile>> tiles_;
    SightRay ray_;
    Vector<SightCrossing> crossings_;
};

} // namespace wend::detail

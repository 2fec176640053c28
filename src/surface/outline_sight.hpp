// Lines of sight on a surface that keeps no triangles, judged from its edges and heights.
//
// The ray visits the tiles under it. It is blocked at once if it pierces a floor, or crosses an edge whose note says
// that something stands at that height. Otherwise its crossings are sorted, and judged together in sight_crossings.
#pragma once

#include "base/heap_bytes.hpp"
#include "surface/sight_crossings.hpp"

namespace wend::detail {

/// It indexes each tile when a ray first passes it, and again when the tile has been replaced.
class OutlineSight {
public:
    /// The surface outlives it, and may change between calls.
    explicit OutlineSight(const SurfaceData& surface) : surface_(&surface) {}

    [[nodiscard]] bool blocks(const SightRay& whole);
    [[nodiscard]] std::optional<SightHit> first_hit(const SightRay& whole);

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

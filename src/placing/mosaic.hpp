// The floor of all pieces in a box, as triangles that know their neighbours.
//
// One Overlay arranges the edges of all storeys, so that each of its triangles lies wholly in some pieces. A triangle
// of one piece is floor unless another surface's floor lies on it or too low above it, or that one's triangles are in
// the way. Two that share an edge are joined if their own surface joins them, or if they are of two surfaces, within
// a step, and no wall stands between.
#pragma once

#include "geometry/triangulation.hpp"
#include "placing/patchwork.hpp"

namespace wend::detail {

inline std::array<Point, 3> corners_of(const Triangulation& mesh, Index triangle) {
    return {mesh.from(3 * triangle), mesh.from(3 * triangle + 1), mesh.from(3 * triangle + 2)};
}
inline Vec2d middle_of(const std::array<Point, 3>& corners) {
    return (to_vec2d(corners[0]) + to_vec2d(corners[1]) + to_vec2d(corners[2])) * (1.0 / 3);
}

struct Mosaic {
    static constexpr Index beyond = none - 1;

    /// A piece over one of the overlay's triangles.
    struct Floor {
        Index triangle = 0;
        Index piece = 0;
        Terrain terrain{};
        std::array<Index, 3> neighbours{none, none, none}; ///< Across each edge: none at a wall, `beyond` at a portal.
    };

    Triangulation triangulation;
    Vector<Floor> floors; ///< In the order of their triangles.
    /// Pieces that share more than a sliver, each pair both ways round.
    Vector<std::pair<Index, Index>> stacked;
};

/// The triangles of a piece that `is_divided` are each flat, and on one side of every limit in height. That costs many
/// more triangles, and matters only where pieces are stacked.
Mosaic lay_mosaic(const Patchwork& work, const Box& box, const Vector<bool>& is_divided, const Parameters& parameters);

} // namespace wend::detail

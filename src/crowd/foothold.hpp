// Where an agent stands on its mesh, and how it moves over it.
#pragma once

#include "query/spot.hpp"

namespace wend::detail {

/// The polygon follows from the first three members and the mesh, whatever led to them, so a restored world goes on
/// as the saved one does.
struct Foothold {
    Vec2d at{};
    double height = 0;
    Point inward{}; ///< If it is right on a wall, a few pitches toward its own side of it.

    Index polygon = none;  ///< None on cells, on a link, and where there is no floor.
    Index triangle = none; ///< Of the heights; a guess.
    const Layer* layer = nullptr;
    std::uint64_t revision = 0; ///< Of the mesh that the polygon is of.

    [[nodiscard]] Spot spot() const { return {polygon, rounded(at)}; }
};

/// Where a move ends.
struct Stride {
    Vec2d at{};
    Index polygon = none;
    Vec2d wall{}; ///< The unit normal of one that it met, or zero.
};

/// Finds the polygon afresh. It leaves none if the mesh has no floor there.
void find_polygon(const Mesh& mesh, const AreaSet& excluded, Foothold& foothold);
/// Does so if the mesh has changed under it.
void refresh_polygon(const Mesh& mesh, const AreaSet& excluded, Foothold& foothold);

/// One who stands on excluded ground may go anywhere, to get out.
inline AreaSet barred_from(const Mesh& mesh, Index polygon, const AreaSet& excluded) {
    return excluded[mesh.polygons[polygon].area] ? AreaSet{} : excluded;
}

Stride stride_along_walls(const Mesh& mesh, const AreaSet& excluded, const Stride& from, Vec2d to);
inline Stride stride(const Mesh& mesh, const AreaSet& excluded, const Stride& from, Vec2d to) {
    return mesh.holds(from.polygon, rounded_within_lattice(to)) ? Stride{to, from.polygon, from.wall}
                                                                : stride_along_walls(mesh, excluded, from, to);
}

void take_stride(const Mesh& mesh, const AreaSet& excluded, const Stride& stride, Foothold& foothold);

} // namespace wend::detail

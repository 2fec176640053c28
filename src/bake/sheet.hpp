// Floor that is given exactly, as triangles that know their neighbours, and its division into layers. It needs no
// samples: each connected part within a tile is clipped to it by an Overlay, and the box is halved wherever a part
// overlaps itself.
#pragma once

#include "bake/tiling.hpp"
#include "surface/layer.hpp"

#include <wend/surface.hpp>

namespace wend::detail {

struct Sheet {
    Vector<HighPoint> vertices;
    Vector<Corners> triangles; ///< Counter-clockwise, and not flat.
    Vector<Terrain> terrains;
    /// The triangle across edge i of triangle t, at 3t + i; none at a wall.
    Vector<Index> neighbours;
    /// Triangles that cover some of the same floor, and so are joined too. Each pair is there both ways round, sorted.
    Vector<std::pair<Index, Index>> overlaps{};

    [[nodiscard]] std::array<Point, 3> corners(Index triangle) const {
        const auto [a, b, c] = triangles[triangle];
        return {vertices[a].at, vertices[b].at, vertices[c].at};
    }
};

/// Triangles that are nearer than this in height are one floor, drawn untidily.
inline double greatest_overlap_gap(const Parameters& parameters) {
    return std::max(parameters.cell / 2, std::min(parameters.climb, parameters.height / 4));
}

/// Fills in `neighbours`: two triangles are joined where they share both vertices of an edge.
void find_neighbours(Sheet& sheet);

Vector<Layer> layers_within(const Sheet& sheet, const Box& tile, const Parameters& parameters);

Result<Surface> surface_from_sheet(const Sheet& sheet, const Parameters& parameters);

} // namespace wend::detail

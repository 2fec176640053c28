// Joins the polygons of all layers into one mesh, and labels its corners and islands.
#pragma once

#include "geometry/convex_partition.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

struct LayerPolygons {
    ConvexParts parts;
    BoxGrid grid;
};

/// Fills in all of `mesh` but its surface and radius.
void assemble(std::span<LayerPolygons> layers, Mesh& mesh);

/// Gives each edge the number of the vertex that it leaves, and returns how many there are.
Index number_vertices(const Mesh& mesh, std::vector<Index>& vertex_of_edge);

} // namespace wend::detail

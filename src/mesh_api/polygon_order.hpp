// The order in which a mesh's polygons are given out.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

/// Tile by tile, so that the order doesn't depend on the changes that led to this mesh.
inline Vector<Index> list_polygons(std::span<const MeshTile> tiles) {
    Vector<Index> polygons;
    for (const MeshTile& tile : tiles) {
        for (Index polygon = tile.polygons.first; polygon < tile.polygons.end; ++polygon) {
            polygons.push_back(polygon);
        }
    }
    return polygons;
}
inline Vector<Index> list_polygons(const Mesh& mesh) { return list_polygons(mesh.tiles); }

/// As NavMesh::ground, for some of them.
MeshGround ground_under(const Mesh& mesh, std::span<const Index> polygons);

} // namespace wend::detail

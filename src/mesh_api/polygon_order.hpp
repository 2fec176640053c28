// The order in which a mesh's polygons are given out.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

/// Tile by tile, so that the order doesn't depend on the changes that led to this mesh.
inline Vector<Index> list_polygons(const Mesh& mesh) {
    Vector<Index> polygons;
    for (const MeshTile& tile : mesh.tiles) {
        for (Index polygon = tile.polygons.first; polygon < tile.polygons.end; ++polygon) {
            polygons.push_back(polygon);
        }
    }
    return polygons;
}

} // namespace wend::detail

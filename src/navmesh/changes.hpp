// Which tiles of a mesh a change affects.
#pragma once

#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

namespace wend::detail {

/// Where a mesh's ground has changed, on the lattice.
struct Changes {
    Vector<Box> floor; ///< Every tile that was replaced meets one of these.
    Vector<Box> carvings;
    Vector<Box> volume_shapes;

    [[nodiscard]] bool empty() const { return floor.empty() && carvings.empty() && volume_shapes.empty(); }
};

/// Those that must be cut bare again, in ascending order. A carving affects them only by the bevels that it gives.
Vector<Index> affected_tiles(const Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes);

/// Whether one of the present carvings may bevel it.
bool is_near_carving(const Mesh& mesh, const MeshModifiers& modifiers, const Mitre& mitre);

} // namespace wend::detail

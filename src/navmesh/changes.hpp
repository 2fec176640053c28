// Which tiles of a mesh a change affects. Each kind of change has a reach: floor that of a grown wall, a volume that of
// rounding, and a carving that of the wall corners whose bevels it may alter.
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

/// Appends the corners whose tips may close a gap that is wide enough, between them and the shape.
void list_tight_corners(const Mesh& mesh, const Carving& shape, Vector<Point>& corners);

/// Whether it is to be round, or one of the present carvings may bevel it.
bool is_modified(const Mesh& mesh, const MeshModifiers& modifiers, const Mitre& mitre);

} // namespace wend::detail

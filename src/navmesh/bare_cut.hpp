// The first half of the cut: from the surface to polygons that know of walls and areas, but not yet of carvings.
#pragma once

#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// Gives a new draft to each layer of the tiles, and of any more that it must add to them to make the borders fit.
/// They are in ascending order. It returns the tiles that their old carvings may have affected.
Vector<Index> cut_bare(Mesh& mesh, const MeshModifiers& modifiers, Vector<Index>& tiles, const Scheduler& scheduler);

} // namespace wend::detail

// The second half of the cut: takes the carvings out of the bare polygons.
#pragma once

#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// Brings the drafts up to date in the tiles that have just been cut bare, and where carvings have `changed`.
/// Returns the tiles that this affects, in no order and some more than once.
Vector<Index> carve(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> bare_tiles,
                    std::span<const Box> changed, const Scheduler& scheduler);

} // namespace wend::detail

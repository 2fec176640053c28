// Attaches an off-mesh link to one mesh, as a row of lanes.
//
//     from  o    o    o      A lane is a one-way connection between two points of the mesh. A link with a width has
//           |    |    |      several side by side, spread over that width less the agent's radius. Each end is snapped
//     to    o    o    o      to the nearest mesh that no wall or obstacle parts from it, or else the lane is dropped.
#pragma once

#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

namespace wend::detail {

/// Where a change can bear on the link: round each of its ends or, if the bake made it, all along it.
std::array<Box, 2> bounds_of(const MeshLink& link, const Parameters& parameters);

/// Adds the link's lanes to the mesh, and appends their numbers. `baked` is null unless the bake made it.
void attach(Mesh& mesh, const MeshModifiers& modifiers, const MeshLink& link, const BakedLink* baked,
            Vector<Index>& lanes);

} // namespace wend::detail

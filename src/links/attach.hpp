// Attaches an off-mesh link to one mesh, as a row of lanes.
//
//     from  o    o    o      A lane is a one-way connection between two points of the mesh. A link with a width has
//           |    |    |      several side by side, spread over that width less the agent's radius. Each end is snapped
//     to    o    o    o      to the nearest mesh that no wall or obstacle parts from it, or else the lane is dropped.
#pragma once

#include "links/link_span.hpp"
#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

namespace wend::detail {

/// A link as a mesh is given it.
struct LinkSource : MeshLink {
    LinkSpan span{};
    std::optional<BakedLink> baked{};
};

/// Where a change can bear on the link: round each of its ends or, if the bake made it, all along it.
std::array<Box, 2> bounds_of(const LinkSource& link, const Parameters& parameters);

/// Adds the link's lanes to the mesh, and appends their numbers.
void attach(Mesh& mesh, const MeshModifiers& modifiers, const LinkSource& link, Vector<Index>& lanes);

} // namespace wend::detail

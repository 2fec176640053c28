// From a surface to the mesh for one radius.
#pragma once

#include "navmesh/changes.hpp"
#include "navmesh/modifiers.hpp"
#include "settings/agent.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// Checks a radius and rounds it up, to a quarter of a cell. The result is in pitches.
Result<std::int32_t> round_radius(double radius, const Parameters& parameters);

Mesh cut_mesh(std::shared_ptr<const SurfaceData> surface, const MeshModifiers& modifiers, std::int32_t radius,
              const Scheduler& scheduler);

/// Returns the tiles that the changes affect, in ascending order. The lanes that end on them are the caller's to
/// rebuild.
Vector<Index> recut_mesh(Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes,
                         const Scheduler& scheduler);

} // namespace wend::detail

// The cut: from a surface to the navmesh for one agent radius. Where Recast erodes voxels, this offsets the walls by
// the radius and subtracts them from the floor as polygons.
//
// The first cut and a recut are the same code, for all tiles or for a few. Carving always starts from the bare
// polygons, so a mesh has the same polygons whatever edits led to it. cut_stages.hpp lists the stages.
#pragma once

#include "navmesh/changes.hpp"
#include "navmesh/modifiers.hpp"
#include "settings/agent.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// Checks a radius and rounds it up, to a quarter of a cell. The result is in pitches.
Result<std::int32_t> round_radius(double radius, const Parameters& parameters);

Mesh cut_mesh(std::shared_ptr<const SurfaceData> surface, const MeshModifiers& modifiers, std::int32_t radius,
              const Scheduler& scheduler, std::shared_ptr<const Mesh> upright = nullptr);

/// Any upright mesh has been recut first. Returns the tiles that the changes affect, in ascending order. The lanes that
/// end on them are the caller's to rebuild.
Vector<Index> recut_mesh(Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes,
                         const Scheduler& scheduler);

} // namespace wend::detail

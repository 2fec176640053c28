// Where a point that stands on the surface, but no longer on the mesh, gets back onto it.
//
// This happens when an obstacle is carved round an agent. The nearest point of the mesh may then be behind a thin wall,
// so the polygons nearby are tried in order of distance.
#pragma once

#include "query/locate.hpp"

namespace wend::detail {

/// Whether the line leaves the surface by a wall or a ledge, on the storey of its two ends.
bool is_walled_off(const Mesh& mesh, HighPoint from, HighPoint to);

/// Whether the surface has floor at the point, whatever has been carved out of its meshes.
bool is_on_surface(const SurfaceData& surface, const Vec3& point);

/// The nearest point of the mesh that a straight walk reaches without passing a wall of the surface, if there is one
/// not much further than the nearest of all; or else that. The mesh isn't empty.
Located find_way_out(const Mesh& mesh, const Vec3& point);

} // namespace wend::detail

// Whether a change has spoilt a path on a mesh.
#pragma once

#include "crowd/navigator.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

class MeshJob;

/// Whether a change within one of the boxes may bear on the line.
bool passes_near(const Mesh& mesh, const Vec3& from, const Vec3& to, const BoxGrid& boxes);

/// Whether all of the path can be walked, and all its links crossed.
bool is_open(const Mesh& mesh, const AreaSet& excluded, const PathData& path);

/// Whether what remains of the path meets a wall or excluded ground, has lost a link, or may cost something else now.
bool is_cut(const Mesh& mesh, FilterView filter, const PathData& path, Progress progress, const GroundChange& change);

/// A job that follows a coarse route starts again if the change has cut what it has found so far.
void check_itinerary(MeshJob& job, const GroundChange& change);

} // namespace wend::detail

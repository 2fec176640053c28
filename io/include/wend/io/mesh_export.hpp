// Navigation meshes as files that modelling tools open.
#pragma once

#include <wend/navmesh.hpp>

#include <string>

namespace wend::io {

/// The convex polygons as OBJ, with shared vertices and a group for each island.
std::string polygons_as_obj(const NavMesh& mesh);
/// The same ground as triangles that follow its heights.
std::string ground_as_obj(const NavMesh& mesh);

} // namespace wend::io

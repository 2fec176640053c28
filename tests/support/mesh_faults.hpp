// What must hold for every NavMesh, whatever it was made from.
#pragma once

#include <wend/navmesh.hpp>

#include <string>

namespace wend::test {

/// The first few faults, a line each; empty for a valid mesh. A valid mesh has convex polygons with area, covered
/// by their ground; mutual neighbours with equal ends; islands that match them; no overlap on one storey; and no
/// wall along a tile border where the floor goes on.
std::string mesh_faults(const NavMesh& mesh);

} // namespace wend::test

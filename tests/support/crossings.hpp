// Takes a body along the arcs of a mesh's links, and measures how far the level's triangles come into it.
#pragma once

#include "support/shapes.hpp"

#include <wend/wend.hpp>

namespace wend::test {

/// Those that paths take from a few random places at each attached link, to the other side.
std::vector<Crossing> draw_crossings(const NavMesh& mesh, Random& random);

/// The least horizontal distance, up to `limit`, from the axis of a body to the triangles, between the agent's climb
/// and its height above its feet. Ground that only slopes up beside it doesn't count. The level is Y-up.
double room_along(std::span<const Vec3> feet, std::span<const Triangle> level, const SurfaceInfo& agent, double limit);

/// How much further triangles come into the body than where it stands at the two ends, as beside the rail of a stair.
double intrusion_in_the_air(std::span<const Vec3> feet, std::span<const Triangle> level, const SurfaceInfo& agent,
                            double radius);

std::vector<Vec3> points_of(const Crossing& crossing, int parts = 40);

} // namespace wend::test

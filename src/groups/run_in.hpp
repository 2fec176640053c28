// Vehicles can't turn in their places, and those that are parked would bar the others from driving in the right way
// round. So a group with vehicles wheels as a whole, and comes to its destination already facing as it should.
#pragma once

#include "groups/group.hpp"

namespace wend::detail {

/// Bends the end of the group's path, on curves of this radius, into a straight run along `facing`. It leaves a path as
/// it is that has no room for that.
void bend_into_run_in(PathData& path, const Agent& pilot, Vec2d facing, double radius, double run);

} // namespace wend::detail

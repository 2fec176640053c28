// The shortest drive forward to a pose by a turn, a straight line and a turn (Dubins, 1957).
#pragma once

#include "driving/arc.hpp"

#include <array>

namespace wend::detail {

/// The arcs may turn by up to a full circle.
std::array<DrivenArc, 3> drive_to_pose(const VehiclePose& from, const VehiclePose& to, double radius);

} // namespace wend::detail

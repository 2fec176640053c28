// A crack between two walls is too narrow to have any floor in the surface. Only the level's triangles tell a point in
// one from a point inside a wall.
#pragma once

#include "surface/surface_data.hpp"

#include <optional>

namespace wend::detail {

/// If a wall parts the point from `nearest`: the first floor that it comes to along that wall, within `reach`. Between
/// two walls it looks much further.
std::optional<HighPoint> find_end_of_crack(const SurfaceData& surface, HighPoint point, Point nearest, double reach);

} // namespace wend::detail

// What an exact floor means, worked out from its polygons alone.
#pragma once

#include "support/shapes.hpp"

#include <wend/bake.hpp>

#include <span>
#include <vector>

namespace wend::test {

/// Undefined on the boundary itself.
bool on_floor(const Floor& floor, Vec2 point);

/// The floor's boundary, as walls that meet only at their ends.
std::vector<Segment> walls_of(const Floor& floor);

/// Whether a corner comes within `gap` of a wall without touching it, so that rounding could decide what is open.
bool has_hairline(std::span<const Segment> walls, double gap);

} // namespace wend::test

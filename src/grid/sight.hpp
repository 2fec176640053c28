// Whether the direct way between two cells is open.
//
// On squares it steps through every cell that the line between the centres crosses, in integers. On hexagons it samples
// the line once for each step.
#pragma once

#include "grid/tessellation.hpp"

namespace wend::detail {

/// Both ends are open.
bool is_in_sight(const BitPlane& open, Tessellation tessellation, StepRule rule, Point from, Point to);

/// Whether a unit on an open cell can go to another by Stepping::bend.
bool is_clear_by_bend(const BitPlane& open, const Stepping& stepping, Point from, Point to);

} // namespace wend::detail

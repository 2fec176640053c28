// Whether the ground between samples rises in steps that can be climbed, measured on the triangles. The samples' own
// heights can't tell a bevel from a higher riser, or a tread from a trim on a wall.
#pragma once

#include "bake/tile_triangles.hpp"

namespace wend::detail {

/// From a sample at the lower height, over so many cells, to one at the higher.
bool is_climbed_in_steps(const TileTriangles& triangles, Point sample, Direction direction, std::int32_t cells,
                         HeightRange heights, const Rules& rules);

} // namespace wend::detail

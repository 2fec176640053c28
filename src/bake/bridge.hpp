// Adds floor where an agent would stride over its absence: on cracks under a cell wide, and on steep faces that
// are no more than a step.
#pragma once

#include "bake/tile_ground.hpp"

namespace wend::detail {

/// True if any was added; the floors must then be connected again.
bool bridge_gaps(TileGround& ground);

} // namespace wend::detail

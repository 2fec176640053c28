// Sews surfaces that were baked apart into one tile of a world. The result depends on nothing but its arguments.
#pragma once

#include "placing/patchwork.hpp"

namespace wend::detail {

/// Its layers and links. The first floor is the world's own. Null if the others change nothing there.
std::shared_ptr<Tile> sew_tile(Point place, std::span<const PlacedFloor> floors, const Parameters& parameters);

} // namespace wend::detail

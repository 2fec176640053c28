// Makes layers of the pieces in a tile: one for each connected part of their Mosaic. The box is halved wherever a part
// overlaps itself.
#pragma once

#include "placing/patchwork.hpp"

namespace wend::detail {

/// They have no notes yet. Parts that are inside another surface's solid are left out.
Vector<Layer> merge_pieces(const Patchwork& work, std::span<const PlacedFloor> floors, const Box& tile,
                           const Parameters& parameters);

} // namespace wend::detail

// Makes one Sheet of the pieces in a tile.
//
// One Overlay arranges the edges of all storeys, so that each of its triangles lies wholly in some pieces. A triangle
// of one piece is floor unless another surface's floor lies on it, or too low above it. Two that share an edge are
// joined if their own surface joins them, or if they are of two surfaces, within a step, and no wall stands between.
#pragma once

#include "bake/sheet.hpp"
#include "placing/patchwork.hpp"

namespace wend::detail {

Sheet merge_pieces(const Patchwork& work, const Box& tile, const Parameters& parameters);

} // namespace wend::detail

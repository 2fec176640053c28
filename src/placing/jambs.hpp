// Mends the ends of seams in doorways.
//
// A room's bake knows where its threshold ends only to about a cell, since the floor there may be thinner than that.
// So round each such end, the outlines' walls give way to a strip of floor, which the triangles themselves then cut.
#pragma once

#include "placing/patchwork.hpp"

namespace wend::detail {

/// After `fill_seams`. It fills `work.jambs`.
void open_jambs(Patchwork& work, std::span<const PlacedFloor> floors, const Box& tile, const Parameters& parameters);

} // namespace wend::detail

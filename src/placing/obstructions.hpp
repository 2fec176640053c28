// Finds where the triangles of one surface stand in the way on the floor of another, as a house's walls do on terrain.
#pragma once

#include "placing/patchwork.hpp"

namespace wend::detail {

/// Fills `work.obstructions`. The floors are its sources.
void find_obstructions(Patchwork& work, std::span<const PlacedFloor> floors, const Box& tile,
                       const Parameters& parameters);

} // namespace wend::detail

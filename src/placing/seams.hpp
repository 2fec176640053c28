// Fills the gaps between the open edges of different surfaces that face each other within a step.
#pragma once

#include "placing/patchwork.hpp"

namespace wend::detail {

/// Adds strips, which reach a little way into the floor on both sides.
void fill_seams(Patchwork& work, const Box& tile, const Parameters& parameters);

} // namespace wend::detail

// Breaks the deadlocks that nothing else prevents. A stalled agent shoves those in front of it, who pass its rank on,
// and those among them who want the other way back off. This is the priority inheritance of PIBT (Okumura, Machida,
// Défago and Tamura, 2019), without its grid.
#pragma once

#include "crowd/neighbours.hpp"

namespace wend::detail {

/// Sets the shove of a body that walks or rests, and whether it yields.
void pass_on_shove(const StepContext& context, Index slot, std::span<Neighbour> neighbours, AvoidanceState& avoidance);

} // namespace wend::detail

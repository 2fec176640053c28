// Stairs whose steps are too high, and decks whose gaps are too wide, leave no trace where each tread or plank is a
// speck. Only the triangles can show them.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

/// The step or the gap that is the true cause of what looks like a cliff or a chasm, if there is one.
std::optional<Barrier> find_lost_floor(const Barrier& barrier, const SurfaceData& baked, double radius,
                                       const TrialBake& trial);

} // namespace wend::detail

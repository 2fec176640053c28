// Stairs whose steps are too high leave no trace where each tread is a speck, and only the triangles can show them.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

/// For a barrier that no setting seemed to open: the step that keeps an agent from a flight near it, if there is one.
std::optional<Barrier> find_lost_stairs(const Barrier& barrier, const SurfaceData& baked, double radius,
                                        const TrialBake& trial);

} // namespace wend::detail

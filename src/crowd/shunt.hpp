// Nothing pushes a vehicle, so a jam that has one in it has no slack. One that is stuck makes some: it draws back a
// little from whatever holds it up, and waits there a moment.
#pragma once

#include "crowd/throng.hpp"

namespace wend::detail {

/// From its start to the next plan.
inline constexpr double seconds_of_shunt = 1.9;

/// Gives the vehicle such a manoeuvre if one is due and there is room for it.
bool shunt_if_stuck(const Throng& throng, Index slot, Vector<Index>& room);

} // namespace wend::detail

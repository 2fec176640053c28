// How an agent bends its way for others before they are close: stepping aside, keeping right, making way.
#pragma once

#include "crowd/neighbours.hpp"

namespace wend::detail {

/// The velocity that a walking body would like. It updates what the move remembers, and whether it joins others at its
/// goal.
Vec2d walk_courteously(const StepContext& context, Index slot, Neighbourhood& near, Move& move);

/// The same for one that rests.
Vec2d make_way(const StepContext& context, Index slot, Neighbourhood& near, Move& move);

} // namespace wend::detail

// The chain of breaches from one node to another that asks for the least change.
#pragma once

#include "explain/breach.hpp"

namespace wend::detail {

/// The steps up and down the ladder and along links, which have the remedies `radius` and `nothing`.
Vector<Breach> ladder_steps(const Ladder& ladder);

/// Places in `steps`, from the start on. Empty if there is no chain.
Vector<Index> find_easiest_way(std::span<const Breach> steps, Index nodes, Index start, Index goal);

} // namespace wend::detail

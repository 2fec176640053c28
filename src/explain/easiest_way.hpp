// The chain of breaches from one node to another that asks for the least change.
//
// It is Dijkstra's search over the nodes of a RadiusLadder. Raising a setting opens every milder breach of its kind
// too, so a path pays for each setting only once, at its greatest change. That search is exact for a single setting, so
// it is run for each alone and for all together, and the cheapest result wins.
#pragma once

#include "explain/breach.hpp"

namespace wend::detail {

/// The steps up and down the ladder and along links, which have the remedies `radius` and `nothing`.
Vector<Breach> ladder_steps(const RadiusLadder& ladder);

/// Places in `steps`, from the start on. Empty if there is no chain.
Vector<Index> find_easiest_way(std::span<const Breach> steps, Index nodes, Index start, Index goal);

} // namespace wend::detail

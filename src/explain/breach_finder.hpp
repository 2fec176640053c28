// Pairs the floor's edges with those that face them, and with the floor beneath.
#pragma once

#include "explain/breach.hpp"

namespace wend::detail {

struct BreachSearch {
    const Ladder* ladder;
    std::span<const Rim> rims;
    Vec3 start; ///< Of equal breaches, it keeps those that are least out of the way from here to the goal.
    Vec3 goal;
    bool is_grid;
};

/// For each two nodes and each remedy, the few least breaches that are at most `widest` across.
Vector<Breach> find_breaches(const BreachSearch& search, double widest);

} // namespace wend::detail

// Pairs the floor's edges with those that face them, and with the floor beneath.
#pragma once

#include "explain/breach.hpp"
#include "explain/radius_ladder.hpp"

namespace wend::detail {

/// A short stretch of the floor's edge, with the place from which an agent would cross it.
struct Rim {
    OutlineEdge edge{};
    Vec2d inward{};
    Stand stand{}; ///< Before its middle, on a rung for which all the edge that has this cause is wide enough.
};

Vector<Rim> find_rims(const Ladder& ladder);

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

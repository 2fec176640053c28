// Pairs the floor's edges with those that face them, and with the floor beneath.
//
// The outline is cut into short stretches, and a grid finds those that lie near each other. Each pair that joins two
// different nodes of the RadiusLadder gives a Breach in each direction.
#pragma once

#include "explain/breach.hpp"
#include "explain/radius_ladder.hpp"

namespace wend::detail {

/// A short stretch of the floor's edge, with the place from which an agent would cross it.
struct FloorEdge {
    OutlineEdge edge{};
    Vec2d inward{};
    Standpoint stand{}; ///< Before its middle, on a rung for which all the edge that has this cause is wide enough.
};

Vector<FloorEdge> find_floor_edges(const RadiusLadder& ladder);

struct BreachSearch {
    const RadiusLadder* ladder;
    std::span<const FloorEdge> floor_edges;
    Vec3 start; ///< Of equal breaches, it keeps those that are least out of the way from here to the goal.
    Vec3 goal;
    bool is_grid;
};

/// For each two nodes and each remedy, the few least breaches that are at most `widest` across.
Vector<Breach> find_breaches(const BreachSearch& search, double widest);

} // namespace wend::detail

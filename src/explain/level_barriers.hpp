// The barriers that the level itself has, whatever has been put on it.
//
// 1. Cut the RadiusLadder, and find the breaches between its nodes.
// 2. Find the easiest way through them, and measure the narrow openings on it.
// 3. Bake the tiles round each chain of breaches with the advised settings. One that stays shut counts from then on as
//    needing a link, and the search goes again.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

struct LevelFindings {
    std::vector<Barrier> barriers{};
    double radius = 0;      ///< That passes them all.
    Vector<Link> bridges{}; ///< They stand in for the other mends.
};

/// `from` and `to` are on the bare world's mesh for `radius`, and not connected.
LevelFindings explain_level(World& bare, double radius, const PathEnds& ends, const TrialBake& trial, bool is_grid);

} // namespace wend::detail

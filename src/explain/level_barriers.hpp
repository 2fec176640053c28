// The barriers that the level itself has, whatever has been put on it.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

struct TerrainFindings {
    std::vector<Barrier> barriers{};
    double radius = 0;      ///< That passes them all.
    Vector<Link> bridges{}; ///< They stand in for the other mends.
};

/// `from` and `to` are on the bare world's mesh for `radius`, and not connected.
TerrainFindings explain_terrain(World& bare, double radius, const PathEnds& ends, const Trial& trial, bool is_grid);

} // namespace wend::detail

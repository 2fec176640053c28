// Notes at each sample which rims of floors face it from within a cell, and at about what heights. A gap has rims on
// two opposite sides, so few samples need to be measured for one.
#pragma once

#include "bake/tile_ground.hpp"

namespace wend::detail {

/// A sample between opposed rims, neither of which has other floor going on from it.
struct BetweenRims {
    Index sample;
    HeightRange heights{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()}; ///< Of all such.
};

/// Also fills the ground's `rims_facing`.
Vector<BetweenRims> find_opposed_rims(TileGround& ground);

/// Whether a rim in the range may face the sample from that direction.
bool has_rim_against(const TileGround& ground, Index sample, Direction direction, HeightRange range);

} // namespace wend::detail

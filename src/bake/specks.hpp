// Finds the small islands that span layers; those within one are gone from a raw tile already.
#pragma once

#include "bake/raw_tiles.hpp"

namespace wend::detail {

/// The most that a small island measures along a horizontal axis, in pitches. A sliver that is longer stays however
/// thin it is, so that no tile depends on others far away.
std::int32_t longest_small_island(const Parameters& parameters);

/// An island that is too small to keep, as far as the tiles that were looked at show.
struct SmallIsland {
    Vector<Index> tiles;
    Vector<Point> exits; ///< The places that its portals lead to.
};

/// `tiles` are in ascending order.
Vector<SmallIsland> find_small_islands(const RawTiles& raw, std::span<const Index> tiles);

/// Among the tiles that are baked.
void drop_small_islands(RawTiles& raw);

} // namespace wend::detail

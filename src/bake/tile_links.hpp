// Makes the drops, jumps and climbs square by square, and deals them out to the tiles.
#pragma once

#include "bake/raw_tiles.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

using TileLinks = Vector<Vector<BakedLink>>;

/// For each of `wanted`, as `finish_tiles` has them.
Result<TileLinks> find_links(const RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around);

} // namespace wend::detail

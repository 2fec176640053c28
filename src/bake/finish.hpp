// The last stage of a bake: adds the drops and jumps to tiles whose small islands are gone.
#pragma once

#include "bake/raw_tiles.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

using Tiles = Vector<std::shared_ptr<const Tile>>;

/// Takes the layers out of those of `wanted` that have any. `around` has those tiles and all within their links' reach.
/// Both are in ascending order.
Result<Tiles> finish_tiles(RawTiles& raw, Vector<Index> wanted, std::span<const Index> around);

} // namespace wend::detail

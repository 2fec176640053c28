// The last stage of a bake: adds the links and the triangles for sight to tiles whose small islands are gone.
#pragma once

#include "bake/raw_tiles.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

using Tiles = Vector<std::shared_ptr<const Tile>>;

/// Takes the layers out of `wanted`, and leaves out those that are empty. `around` has those tiles and all within their
/// links' reach. Both are in ascending order.
Result<Tiles> finish_tiles(RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around);

} // namespace wend::detail

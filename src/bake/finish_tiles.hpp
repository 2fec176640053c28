// The last stage of a bake: drops the small islands, adds the links and the triangles for sight, and puts the floors of
// all heights together.
#pragma once

#include "bake/raw_tiles.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

using Tiles = Vector<std::shared_ptr<const Tile>>;

/// Takes the layers out of `wanted`, and leaves out those that are empty. `around` has those tiles and all within their
/// links' reach. Both are in ascending order.
Result<Tiles> finish_tiles(RawLevel& level, std::span<const Index> wanted, std::span<const Index> around);

} // namespace wend::detail

// Bakes the tiles that a change affects, and as few others as it takes to finish them. A box of places holds columns
// and rows of tiles.
#pragma once

#include "bake/finish.hpp"

namespace wend::detail {

inline Box places_under(const Box& box, const Parameters& parameters) {
    return {parameters.tile_of(box.min), parameters.tile_of(box.max)};
}

/// How many tiles away a tile's links look.
std::int32_t link_rings(const Parameters& parameters);

/// `core` has the places whose raw tiles may have changed.
Result<Surface> bake_changed_tiles(RawTiles raw, const Box& core);

} // namespace wend::detail

// Tells whether a tile that has been baked for one height would have the same floor for a taller agent. Outdoors most
// do, so further heights cost little there.
#pragma once

#include "bake/tile_ground.hpp"

namespace wend::detail {

/// No more than the least headroom over the floor, or `enough` if that is less.
float least_headroom(const TileGround& ground, float enough);

} // namespace wend::detail

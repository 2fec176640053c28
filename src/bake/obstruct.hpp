// Breaks the connections that something stands in, however thin it is.
#pragma once

#include "bake/tile_ground.hpp"

namespace wend::detail {

/// Afterwards, every cell with an obstruction in it lacks a connection, so an outline passes through it.
void break_obstructed_connections(TileGround& ground);

} // namespace wend::detail

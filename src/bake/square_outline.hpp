// The layers of one tile of a grid of squares, found by walking round its open cells.
#pragma once

#include "grid/cell_store.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

/// `box` is the tile's, on the lattice. The layers are level.
Vector<Layer> outline_squares(const CellStore& cells, Point tile, const Box& box);

} // namespace wend::detail

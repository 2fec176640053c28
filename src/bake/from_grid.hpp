// A surface from the open cells of a grid, made and rebuilt a tile at a time.
#pragma once

#include "grid/cell_store.hpp"
#include "surface/layer.hpp"
#include "surface/surface_data.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// A radius rounds up to a quarter of a surface's cell, and a gap needs one to spare. With a fifth of the grid's cell,
/// a radius of 0.4 is exact and fits a corridor one cell wide.
inline constexpr std::int32_t surface_cells_per_cell = 5;
inline constexpr std::int32_t grid_cell_pitches = surface_cells_per_cell * cell_pitches;
inline constexpr std::int32_t grid_tile_cells = 32;

/// From a position of the grid's Tessellation.
inline Point to_grid_lattice(Vec2d position) { return rounded(position * grid_cell_pitches); }

/// Bounds of the cells on the lattice.
Box lattice_bounds(const CellStore& cells, const Box& some_cells);
/// The cells that meet a box of the lattice, and perhaps some next to those.
Box cells_under(const CellStore& cells, const Box& lattice_box);

/// It has every tile that a cell lies on, even those with no floor yet.
std::shared_ptr<SurfaceData> outline_grid(const CellStore& cells, const Scheduler& scheduler);

/// The bounds on the lattice of all that an edit to these cells may change: a neighbour's sides and heights too.
Box bounds_of_edit(const CellStore& cells, const Box& edited);
void rebuild_tiles(const CellStore& cells, std::span<const Index> tiles, const Scheduler& scheduler,
                   SurfaceData& surface);

inline Terrain terrain_of(const CellStore& cells, Point cell) {
    return Terrain(cells.area(cell), to_own_cost(cells.cost(cell)));
}

/// The layers of one tile of a grid of squares. `box` is the tile's, on the lattice. The layers are level.
Vector<Layer> outline_squares(const CellStore& cells, Point tile, const Box& box);

/// The heights under the layer's outline.
HeightField heights_of_cells(const CellStore& cells, const Layer& layer);

} // namespace wend::detail

#include "bake/from_grid.hpp"

#include "bake/sheet.hpp"
#include "bake/weld.hpp"
#include "base/parallel.hpp"
#include "grid/grid_data.hpp"

#include <wend/grid_bake.hpp>

namespace wend {
namespace detail {
namespace {

Parameters parameters_for(const GridLayout& layout) {
    Parameters parameters{.up = layout.up,
                          .unit = layout.unit,
                          .height = 2 * layout.cell_size, // Nothing hangs over a grid; this is how far points snap.
                          .climb = 0.4 * layout.cell_size,
                          .slope = 45,
                          .cell = layout.cell_size / surface_cells_per_cell,
                          .tile_cells = grid_tile_cells * surface_cells_per_cell,
                          .origin = {}};
    parameters.origin = parameters.to_lattice(layout.origin);
    parameters.base_height = parameters.up_of(layout.origin);
    return parameters;
}

// Hexagons lie across the borders of tiles, so they are cut up as any other exact floor is.
Vector<Layer> outline_hexagons(const CellStore& cells, const Box& tile, const Parameters& parameters) {
    Sheet sheet;
    each_cell(cells_under(cells, tile), [&](Point cell) {
        if (!cells.open().at(cell)) {
            return;
        }
        const Index first = count(sheet.vertices);
        for (const Vec2d corner : cells.tessellation().corners(cell)) {
            sheet.vertices.push_back({to_grid_lattice(corner), 0});
        }
        for (Index last = first + 2; last < count(sheet.vertices); ++last) {
            sheet.triangles.push_back({first, last - 1, last});
            sheet.terrains.push_back(terrain_of(cells, cell));
        }
    });
    const Vector<Index> firsts = weld(sheet.vertices);
    for (Corners& triangle : sheet.triangles) {
        triangle = {firsts[triangle[0]], firsts[triangle[1]], firsts[triangle[2]]};
    }
    find_neighbours(sheet);
    return layers_within(sheet, tile, parameters);
}

std::shared_ptr<const Tile> outline_tile(const CellStore& cells, Point place, const Parameters& parameters) {
    const Box box = parameters.tile_box(place);
    Vector<Layer> layers =
        cells.tessellation().is_hex() ? outline_hexagons(cells, box, parameters) : outline_squares(cells, place, box);
    if (cells.has_heights()) {
        for (Layer& layer : layers) {
            layer.heights = heights_of_cells(cells, layer);
        }
    }
    return make_shared_object<Tile>(place, std::move(layers));
}

} // namespace

Box lattice_bounds(const CellStore& cells, const Box& some_cells) {
    // Two rows and two columns at each end, for hexagons are pushed on in every second one.
    Box bounds;
    for (const Point corner : some_cells.corners()) {
        each_cell(Box{corner, corner}.grown(1).within(some_cells), [&](Point cell) {
            for (const Vec2d point : cells.tessellation().corners(cell)) {
                bounds.add(to_grid_lattice(point));
            }
        });
    }
    return bounds;
}

Box cells_under(const CellStore& cells, const Box& lattice_box) {
    const auto cell_at = [&](Point at) {
        return cells.tessellation().cell_at(to_vec2d(at) * (1.0 / grid_cell_pitches));
    };
    return Box{cell_at(lattice_box.min), cell_at(lattice_box.max)}
        .grown(cells.tessellation().is_hex() ? 2 : 1)
        .within(cells.box());
}

std::shared_ptr<SurfaceData> outline_grid(const CellStore& cells, const Scheduler& scheduler) {
    const Parameters parameters = parameters_for(cells.layout());
    const Point size = parameters.tile_of(lattice_bounds(cells, cells.box()).max - Point{1, 1}) + Point{1, 1};
    Vector<std::shared_ptr<const Tile>> tiles(static_cast<std::size_t>(size.x) * size.y);
    parallel_for(scheduler, count(tiles), [&](Index tile) {
        const auto number = static_cast<std::int32_t>(tile);
        tiles[tile] = outline_tile(cells, {number / size.y, number % size.y}, parameters);
    });
    return make_surface_data(parameters, std::move(tiles));
}

Box bounds_of_edit(const CellStore& cells, const Box& edited) {
    const bool reaches_neighbours = cells.has_heights();
    return lattice_bounds(cells, edited.grown(reaches_neighbours ? 1 : 0).within(cells.box()));
}

void rebuild_tiles(const CellStore& cells, std::span<const Index> tiles, const Scheduler& scheduler,
                   SurfaceData& surface) {
    Vector<std::shared_ptr<const Tile>> rebuilt(tiles.size());
    parallel_for(scheduler, count(tiles),
                 [&](Index i) { rebuilt[i] = outline_tile(cells, surface.tiles[tiles[i]]->at, surface.parameters); });
    for (Index i = 0; i < count(tiles); ++i) {
        surface.replace(tiles[i], std::move(rebuilt[i]));
    }
}

} // namespace detail

Surface surface_from_grid(const Grid& grid, const Scheduler& scheduler) {
    return Surface(detail::outline_grid(grid.data().cells, scheduler));
}

double default_radius(const GridLayout& layout) {
    return layout.cell_size * (layout.shape == CellShape::square ? 0.4 : 0.2);
}

} // namespace wend

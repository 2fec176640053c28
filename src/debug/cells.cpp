// A grid's cells, and those that a search opened.
#include "debug/sketch.hpp"
#include "grid/grid_data.hpp"

namespace wend {

using namespace detail;

namespace {

/// In cell sizes, as a Tessellation gives them.
Sketch sketch_on(const Grid& grid, DebugTag tag, DebugGeometry& geometry) {
    return {&geometry, tag, grid.layout().up, grid.layout().origin, {grid.layout().cell_size, 0}};
}

DebugTag tag_of_cell(const CellData& data) {
    if (!data.open) {
        return {DebugKind::blocked_cell};
    }
    return data.cost == 1 ? tag_of(DebugKind::open_cell, data.area)
                          : tag_of(DebugKind::costly_cell, std::llround(100.0 * data.cost));
}

/// Calls `visit(first, end, value)` for each stretch of the numbers below `limit` for which `value_at` is equal.
template <class ValueAt, class Visit> void each_run(std::int32_t limit, const ValueAt& value_at, const Visit& visit) {
    for (std::int32_t first = 0, end = 0; first < limit; first = end) {
        const auto value = value_at(first);
        for (end = first + 1; end < limit && value_at(end) == value; ++end) {
        }
        visit(first, end, value);
    }
}

void add_squares(const Sketch& sketch, Cell first, std::int32_t number, double height) {
    const Vec2d low = to_vec2d({first.x, first.y});
    const Vec2d high = low + to_vec2d({number, 1});
    sketch.quad({low, height}, {{high.x, low.y}, height}, {high, height}, {{low.x, high.y}, height});
}

void add_hexagon(const Sketch& sketch, std::span<const Vec2d> corners, double height) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sketch.triangle({corners[0], height}, {corners[i - 1], height}, {corners[i], height});
    }
}

void add_row(const Grid& grid, std::int32_t row, DebugGeometry& geometry) {
    const CellStore& cells = grid.data().cells;
    const auto look_of = [&](std::int32_t column) {
        const CellData data = cells.at({column, row});
        return std::pair{tag_of_cell(data), data.height};
    };
    each_run(grid.layout().columns, look_of, [&](std::int32_t first, std::int32_t end, const auto& look) {
        add_squares(sketch_on(grid, look.first, geometry), {first, row}, end - first, look.second);
    });
}

/// An edge between two cells of one height is drawn by just one of them.
bool shares_edge(const CellStore& cells, Point cell, Point beyond) {
    return cells.box().holds(beyond) && cells.height(beyond) == cells.height(cell);
}

/// The edges on the low side, 0, or the high side, 1, of one row or column.
void add_square_edges(const CellStore& cells, const Sketch& sketch, bool is_row, std::int32_t number,
                      std::int32_t side) {
    const auto at = [&](std::int32_t along, std::int32_t across) {
        return is_row ? Point{along, across} : Point{across, along};
    };
    const auto height_at = [&](std::int32_t along) {
        const bool is_drawn = side == 0 || !shares_edge(cells, at(along, number), at(along, number + 1));
        return is_drawn ? std::optional(cells.height(at(along, number))) : std::nullopt;
    };
    const auto add = [&](std::int32_t first, std::int32_t end, std::optional<float> height) {
        if (height) {
            sketch.line({to_vec2d(at(first, number + side)), *height}, {to_vec2d(at(end, number + side)), *height});
        }
    };
    each_run(is_row ? cells.layout().columns : cells.layout().rows, height_at, add);
}

void draw_squares(const Grid& grid, DebugGeometry& geometry) {
    for (std::int32_t row = 0; row < grid.layout().rows; ++row) {
        add_row(grid, row, geometry);
    }
    const Sketch edges = sketch_on(grid, {DebugKind::cell_edge}, geometry);
    for (const bool is_row : {true, false}) {
        for (std::int32_t number = 0; number < (is_row ? grid.layout().rows : grid.layout().columns); ++number) {
            add_square_edges(grid.data().cells, edges, is_row, number, 0);
            add_square_edges(grid.data().cells, edges, is_row, number, 1);
        }
    }
}

void draw_hexagon(const Grid& grid, Cell cell, DebugGeometry& geometry) {
    const Tessellation tessellation(grid.layout().shape);
    const CellData data = grid.at(cell);
    const Vector<Vec2d> corners = tessellation.corners({cell.x, cell.y});
    add_hexagon(sketch_on(grid, tag_of_cell(data), geometry), corners, data.height);
    const Sketch edges = sketch_on(grid, {DebugKind::cell_edge}, geometry);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2d next = corners[(i + 1) % corners.size()];
        const Point beyond = tessellation.cell_at(corners[i] + next - tessellation.centre({cell.x, cell.y}));
        if (i < corners.size() / 2 || !shares_edge(grid.data().cells, {cell.x, cell.y}, beyond)) {
            edges.line({corners[i], data.height}, {next, data.height});
        }
    }
}

} // namespace

void draw_cells(const Grid& grid, DebugGeometry& geometry) {
    if (grid.layout().shape == CellShape::square) {
        draw_squares(grid, geometry);
        return;
    }
    for (std::int32_t row = 0; row < grid.layout().rows; ++row) {
        for (std::int32_t column = 0; column < grid.layout().columns; ++column) {
            draw_hexagon(grid, {column, row}, geometry);
        }
    }
}

void draw_search(const Grid& grid, std::span<const SearchedCell> searched, DebugGeometry& geometry) {
    const Tessellation tessellation(grid.layout().shape);
    for (const SearchedCell& seen : searched) {
        const Sketch sketch = sketch_on(grid, tag_of(DebugKind::searched_cell, seen.expanded), geometry);
        const double height = grid.at(seen.cell).height;
        if (tessellation.is_hex()) {
            add_hexagon(sketch, tessellation.corners({seen.cell.x, seen.cell.y}), height);
        } else {
            add_squares(sketch, seen.cell, 1, height);
        }
    }
}

} // namespace wend

// Making and editing a Grid, and translating between its cells and the world.
#include "base/checks.hpp"
#include "grid/grid_data.hpp"

namespace wend {

using namespace detail;

namespace {

// Asks `data_of(cell, its number)` row by row, and stores each run of equal cells at once.
template <class DataOf> Result<Grid> make_grid(const GridLayout& layout, const DataOf& data_of) {
    CellStore cells(layout);
    Vector<CellData> row(static_cast<std::size_t>(layout.columns));
    for (std::int32_t y = 0; y < layout.rows; ++y) {
        for (std::int32_t x = 0; x < layout.columns; ++x) {
            row[x] = data_of(Point{x, y}, cells.index_of({x, y}));
        }
        for (std::int32_t first = 0, end = 1; first < layout.columns; first = end++) {
            if (!is_valid(row[first])) {
                return invalid_cell({first, y}, row[first]);
            }
            while (end < layout.columns && row[end] == row[first]) {
                ++end;
            }
            cells.fill({{first, y}, {end - 1, y}}, row[first]);
        }
    }
    return Grid(make_owned<GridData>(std::move(cells)));
}

Result<> check_count(const GridLayout& layout, std::size_t given, const char* name) {
    auto checked = check_layout(layout);
    if (checked && given != static_cast<std::size_t>(layout.columns) * layout.rows) {
        return Error{ErrorCode::invalid_argument, text("the grid is ", layout.columns, " by ", layout.rows,
                                                       " cells, but there are ", given, " ", name)};
    }
    return checked;
}

Vec2d offset_of_centre(std::int32_t size) { return Vec2d{0.5, 0.5} * (size - 1.0); }

} // namespace

Result<Grid> Grid::filled(const GridLayout& layout, const CellData& data) {
    if (auto checked = check_layout(layout); !checked) {
        return checked.error();
    }
    Grid grid(make_owned<GridData>(CellStore(layout)));
    const auto filled = grid.fill({}, {layout.columns - 1, layout.rows - 1}, data);
    return filled ? Result<Grid>(std::move(grid)) : filled.error();
}

Result<Grid> Grid::from_cells(const GridLayout& layout, std::span<const CellData> cells) {
    const auto checked = check_count(layout, cells.size(), "cells");
    return checked ? make_grid(layout, [&](Point, std::size_t i) { return cells[i]; }) : checked.error();
}

Result<Grid> Grid::from_costs(const GridLayout& layout, std::span<const float> costs) {
    const auto data_of = [&](Point, std::size_t i) {
        return costs[i] <= 0 || std::isinf(costs[i]) ? CellData{.open = false} : CellData{.cost = costs[i]};
    };
    const auto checked = check_count(layout, costs.size(), "costs");
    return checked ? make_grid(layout, data_of) : checked.error();
}

Result<Grid> Grid::from_test(const GridLayout& layout, const std::function<CellData(Cell, Vec3)>& test) {
    const auto data_of = [&, tessellation = Tessellation(layout.shape)](Point cell, std::size_t) {
        return test(cell_of(cell), to_world(layout, tessellation.centre(cell), 0));
    };
    const auto checked = test ? check_layout(layout) : Error{ErrorCode::invalid_argument, "the test is empty"};
    return checked ? make_grid(layout, data_of) : checked.error();
}

Grid::Grid(Owned<GridData> data) : data_(std::move(data)) {}
Grid::Grid(const Grid& other) : data_(make_owned<GridData>(other.data_->cells)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid& Grid::operator=(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Grid& Grid::operator=(const Grid& other) {
    if (this != &other) {
        *this = Grid(other);
    }
    return *this;
}

const GridLayout& Grid::layout() const { return data_->cells.layout(); }

bool Grid::contains(Cell cell) const { return data_->cells.box().holds(point_of(cell)); }

CellData Grid::at(Cell cell) const {
    return contains(cell) ? data_->cells.at(point_of(cell)) : CellData{.open = false};
}

Result<> Grid::set(Cell cell, const CellData& data) { return fill(cell, cell, data); }

Result<> Grid::fill(Cell first, Cell last, const CellData& data) {
    for (const Cell cell : {first, last}) {
        if (!contains(cell)) {
            return Error{ErrorCode::invalid_argument, text("cell (", cell.x, ", ", cell.y, ") is outside the grid of ",
                                                           layout().columns, " by ", layout().rows)};
        }
    }
    const Box box = Box::of(point_of(first), point_of(last));
    if (!is_valid(data)) {
        return invalid_cell(box.min, data);
    }
    data_->cells.fill(box, data);
    data_->update(box);
    return {};
}

Result<Cell> Grid::cell_at(Vec3 point, std::int32_t size) const {
    const auto checked =
        is_usable(point) ? check_movement(Movement{.size = size}, layout()) : unusable_point("the point", point);
    if (!checked) {
        return checked.error();
    }
    return cell_of(data_->cells.tessellation().cell_at(to_position(layout(), point) - offset_of_centre(size)));
}

Cell Grid::clamped(Cell cell) const {
    return {std::clamp(cell.x, 0, layout().columns - 1), std::clamp(cell.y, 0, layout().rows - 1)};
}

// The centre of a unit of even size is on a corner, and takes the mean of the four cells there.
Vec3 Grid::centre(Cell cell, std::int32_t size) const {
    size = std::clamp(size, 1, Movement::max_size);
    double height = 0;
    if (contains(cell)) {
        for (const Point under : Box{{(size - 1) / 2, (size - 1) / 2}, {size / 2, size / 2}}.corners()) {
            height += at(cell_of(point_of(cell) + under)).height / 4.0;
        }
    }
    return to_world(layout(), data_->cells.tessellation().centre(point_of(cell)) + offset_of_centre(size), height);
}

std::vector<Vec3> Grid::centres(std::span<const Cell> cells, std::int32_t size) const {
    std::vector<Vec3> points(cells.size());
    std::transform(cells.begin(), cells.end(), points.begin(), [&](Cell cell) { return centre(cell, size); });
    return points;
}

std::vector<Vec3> Grid::corners(Cell cell) const {
    std::vector<Vec3> points;
    for (const Vec2d corner : data_->cells.tessellation().corners(point_of(cell))) {
        points.push_back(to_world(layout(), corner, at(cell).height));
    }
    return points;
}

} // namespace wend

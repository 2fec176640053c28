#include "grid/tessellation.hpp"

#include "base/checks.hpp"

#include <numbers>

namespace wend {
namespace detail {
namespace {

// A hexagon's corners lie on multiples of half a cell along its row, and of this across it.
constexpr double hex_rise = std::numbers::inv_sqrt3 / 2;
constexpr double row_spacing = 3 * hex_rise;
constexpr std::array<Point, 6> hex_corners{{{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}}};

// Keeps the outline's lattice, which has 6,000 pitches to a cell, within what doubles resolve.
constexpr double max_cells_from_origin = 1e9;

std::int32_t floor_within_range(double value) { return floor_to_int(std::clamp(value, -1e9, 1e9)); }

Result<> check_size(double columns, double rows) {
    if (std::max(columns, rows) > GridLayout::max_side || columns * rows > GridLayout::max_cells) {
        return Error{ErrorCode::limit_exceeded,
                     text("the grid is ", columns, " by ", rows, " cells; the limits are ", GridLayout::max_side,
                          " along a side and ", GridLayout::max_cells, " in all"),
                     {"cell_size"}};
    }
    return check_ranges({{"columns", columns, 1, infinity}, {"rows", rows, 1, infinity}});
}

Result<> check_scale(const GridLayout& layout) {
    if (layout.shape > CellShape::hex_even_columns || layout.up > Up::z) {
        return Error{ErrorCode::invalid_argument, "shape or up is none of its named values"};
    }
    return check_ranges({{"cell_size", layout.cell_size, 1e-6, 1e6}, {"unit", layout.unit, 1e-6, 1e6}});
}

} // namespace

Vec2d Tessellation::centre(Point cell) const {
    if (!is_hex_) {
        return to_vec2d(cell) + Vec2d{0.5, 0.5};
    }
    const Point at = upright(cell);
    return upright(Vec2d{at.x + 0.5 + 0.5 * is_pushed(at.y), (3.0 * at.y + 2) * hex_rise});
}

Point Tessellation::cell_at(Vec2d position) const {
    if (!is_hex_) {
        // A point on a border belongs to the cell that begins there, though 0.3 / 0.1 falls just short of 3.
        constexpr double noise = 1e-6;
        return {floor_within_range(position.x + noise), floor_within_range(position.y + noise)};
    }
    const Vec2d at = upright(position);
    const auto nearest_in_row = [&](std::int32_t row) {
        return upright(Point{floor_within_range(at.x - 0.5 * is_pushed(row)), row});
    };
    const std::int32_t row = floor_within_range((at.y - 2 * hex_rise) / row_spacing);
    const Point low = nearest_in_row(row);
    const Point high = nearest_in_row(row + 1);
    return squared(centre(low) - position) < squared(centre(high) - position) ? low : high;
}

Vector<Vec2d> Tessellation::corners(Point cell) const {
    if (!is_hex_) {
        return {to_vec2d(cell), to_vec2d(cell) + Vec2d{1, 0}, to_vec2d(cell) + Vec2d{1, 1},
                to_vec2d(cell) + Vec2d{0, 1}};
    }
    const Point at = upright(cell);
    Vector<Vec2d> points;
    points.reserve(hex_corners.size());
    for (const Point corner : hex_corners) {
        points.push_back(
            upright(Vec2d{at.x + 0.5 * (1 + is_pushed(at.y) + corner.x), (3.0 * at.y + 2 + corner.y) * hex_rise}));
    }
    if (in_columns_) {
        std::reverse(points.begin(), points.end());
    }
    return points;
}

Vec2d Tessellation::extent(Point cells) const {
    const Point size = upright(cells);
    return is_hex_ ? upright(Vec2d{size.x + 0.5, size.y * row_spacing + hex_rise}) : to_vec2d(cells);
}

Vec2d Tessellation::cells_to_span(Vec2d size) const {
    if (is_hex_) {
        size = upright(Vec2d{upright(size).x - 0.5, (upright(size).y - hex_rise) / row_spacing});
    }
    // Enough to absorb a size that has been through a float.
    constexpr double noise = 1e-6;
    return {std::max(1.0, std::ceil(size.x * (1 - noise))), std::max(1.0, std::ceil(size.y * (1 - noise)))};
}

double Tessellation::squared_distance(Point a, Point b) const {
    if (!is_hex_) {
        return squared(to_vec2d(b) - to_vec2d(a));
    }
    const Vec2d offset = upright(to_vec2d(b) - to_vec2d(a));
    const double along = offset.x + 0.5 * (is_pushed(upright(b).y) - is_pushed(upright(a).y));
    return along * along + 0.75 * offset.y * offset.y;
}

Vec3 to_world(const GridLayout& layout, Vec2d position, double height) {
    const Vec2d plan = position * layout.cell_size;
    const Vec3 offset = layout.up == Up::y ? Vec3{plan.x, height, plan.y} : Vec3{plan.x, plan.y, height};
    return {layout.origin.x + offset.x, layout.origin.y + offset.y, layout.origin.z + offset.z};
}

Vec2d to_position(const GridLayout& layout, const Vec3& point) {
    const double across = layout.up == Up::y ? point.z - layout.origin.z : point.y - layout.origin.y;
    return {(point.x - layout.origin.x) / layout.cell_size, across / layout.cell_size};
}

} // namespace detail

using namespace detail;

Result<> check_layout(const GridLayout& layout) {
    auto checked = check_size(layout.columns, layout.rows);
    checked = checked ? check_scale(layout) : checked;
    if (!checked) {
        return checked;
    }
    if (!is_usable(layout.origin)) {
        return unusable_point("the origin", layout.origin);
    }
    if (const Vec2d away = to_position(layout, {});
        std::max(std::abs(away.x), std::abs(away.y)) > max_cells_from_origin) {
        return Error{ErrorCode::limit_exceeded,
                     text("the grid at ", layout.origin, " is more than ", max_cells_from_origin,
                          " cells from the world's origin"),
                     {"origin"}};
    }
    return {};
}

Result<GridLayout> centred_layout(Vec3 centre, Vec2 size, GridLayout layout) {
    auto checked = is_usable(centre) ? check_scale(layout) : unusable_point("the centre", centre);
    checked = checked ? check_ranges({{"size", size.x, 1e-9, max_coordinate}, {"size", size.y, 1e-9, max_coordinate}})
                      : checked;
    if (!checked) {
        return checked.error();
    }
    const Tessellation tessellation(layout.shape);
    const Vec2d cells = tessellation.cells_to_span({size.x / layout.cell_size, size.y / layout.cell_size});
    if (checked = check_size(cells.x, cells.y); !checked) {
        return checked.error();
    }
    layout.columns = static_cast<std::int32_t>(cells.x);
    layout.rows = static_cast<std::int32_t>(cells.y);
    layout.origin = centre;
    layout.origin = to_world(layout, tessellation.extent({layout.columns, layout.rows}) * -0.5, 0);
    checked = check_layout(layout);
    return checked ? Result<GridLayout>(layout) : checked.error();
}

} // namespace wend

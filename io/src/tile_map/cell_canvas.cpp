// The cells of a grid while tiles and figures are painted on them.
#include "tile_map/map_painter.hpp"

#include "tile_map/map_limits.hpp"

#include <wend/io/failure.hpp>

#include <array>
#include <span>

namespace wend::io {
namespace {

/// A figure that only touches a cell's side stays out of it, despite rounding.
constexpr double graze = 1e-6;
/// Decides for whatever lies exactly on a border or a centre. A line along a border takes the cell that begins there.
constexpr Vec2 tie_break{2 * graze, 7 * graze};
/// What a row or a cell of an outline takes, beside a cell that is filled.
constexpr std::size_t outline_steps = 8;

constexpr std::uint8_t mark_of(Ink::Kind kind) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind)); }

std::int32_t first_index_from(double position, std::int32_t count) {
    return static_cast<std::int32_t>(std::ceil(std::clamp(position, 0.0, 1.0 * count)));
}

double x_at_height(Vec2 from, Vec2 to, double y) {
    return from.x + (to.x - from.x) * std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
}

} // namespace

CellCanvas::CellCanvas(const GridLayout& layout, bool all_ground, bool all_walkable)
    : layout_(layout), hexagons_(layout.shape != CellShape::square),
      turned_(layout.shape >= CellShape::hex_odd_columns),
      size_(turned_ ? Cell{layout.rows, layout.columns} : Cell{layout.columns, layout.rows}),
      from_world_(Affine::shift({-layout.origin.x, -layout.origin.y})
                      .then(Affine::scale({1 / layout.cell_size, 1 / layout.cell_size}))
                      .then(turned_ ? Affine::swap_axes() : Affine{})),
      marks_(std::size_t{1} * size_.x * size_.y,
             static_cast<std::uint8_t>((all_ground ? mark_of(Ink::Kind::ground) : 0) |
                                       (all_walkable ? mark_of(Ink::Kind::walkable) : 0))) {}

void CellCanvas::paint_tile(Vec2 centre, Vec2 size, Ink ink) {
    const Vec2 at = from_world_(centre) + tie_break;
    if (hexagons_) {
        stroke(at, at, ink);
        return;
    }
    const Vec2 half{std::max(size.x / layout_.cell_size, 1.0) / 2, std::max(size.y / layout_.cell_size, 1.0) / 2};
    const Run rows = rows_between(at.y - half.y, at.y + half.y);
    for (std::int32_t row = rows.first; row < rows.end && !exhausted(); ++row) {
        paint_run(row, columns_between(row, at.x - half.x, at.x + half.x), ink);
    }
}

void CellCanvas::paint_figure(const Figure& figure, const Affine& to_world, Ink ink) {
    if (exhausted()) {
        return;
    }
    const bool outlined = figure.filled && ink.kind == Ink::Kind::block;
    const Vec2 nudge = figure.filled ? tie_break * -1 : tie_break;
    const auto points = moved(figure, to_world.then(from_world_).then(Affine::shift(outlined ? Vec2{} : nudge))).points;
    steps_ += outline_steps * (points.size() + 1);
    if (figure.filled) {
        fill(points, ink);
    }
    if (outlined || !figure.filled) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const std::size_t after_last = outlined ? 0 : i;
            stroke(points[i], points[i + 1 < points.size() ? i + 1 : after_last], ink);
        }
    }
}

bool CellCanvas::exhausted() const { return steps_ > map_limits::painting_steps; }

Grid CellCanvas::to_grid() const {
    return or_throw(Grid::from_test(layout_, [&](Cell cell, Vec3 /*centre*/) {
        const Cell at = turned_ ? Cell{cell.y, cell.x} : cell;
        const std::size_t index = std::size_t{1} * at.y * size_.x + at.x;
        const bool open = marks_[index] == (mark_of(Ink::Kind::ground) | mark_of(Ink::Kind::walkable));
        return CellData{.open = open, .cost = open && !costs_.empty() ? costs_[index] : 1};
    }));
}

Vec2 CellCanvas::centre_of(std::int32_t column, std::int32_t row) const {
    if (!hexagons_) {
        return {column + 0.5, row + 0.5};
    }
    const bool even = layout_.shape == CellShape::hex_even_rows || layout_.shape == CellShape::hex_even_columns;
    return {column + ((row % 2 == 0) == even ? 1 : 0.5), row * hex_row_pitch + hex_reach};
}

CellCanvas::Run CellCanvas::rows_between(double low, double high) const {
    const double top = centre_of(0, 0).y;
    const double pitch = hexagons_ ? hex_row_pitch : 1;
    return {first_index_from((low - top) / pitch, size_.y), first_index_from((high - top) / pitch, size_.y)};
}

CellCanvas::Run CellCanvas::columns_between(std::int32_t row, double low, double high) const {
    const double left = centre_of(0, row).x;
    return {first_index_from(low - left, size_.x), first_index_from(high - left, size_.x)};
}

/// Whether the segment enters the cell whose centre is the origin. It is cut by each pair of opposite sides in turn.
bool CellCanvas::enters(Vec2 from, Vec2 to) const {
    static constexpr std::array<Vec2, 2> square{{{1, 0}, {0, 1}}};
    static constexpr std::array<Vec2, 3> hexagon{{{1, 0}, {0.5, hex_row_pitch}, {-0.5, hex_row_pitch}}};
    constexpr double half = 0.5 - graze;
    double first = 0;
    double last = 1;
    for (const Vec2 normal : hexagons_ ? std::span<const Vec2>{hexagon} : std::span<const Vec2>{square}) {
        const double start = dot(from, normal);
        const double change = dot(to - from, normal);
        if (change != 0) {
            const double side = std::copysign(half, change);
            first = std::max(first, (-side - start) / change);
            last = std::min(last, (side - start) / change);
        } else if (std::abs(start) > half) {
            return false;
        }
    }
    return first <= last;
}

/// By the even-odd rule, as Tiled draws. A row at a time, so that memory stays in line with the polygon.
void CellCanvas::fill(const std::vector<Vec2>& polygon, Ink ink) {
    struct Side {
        Run rows;
        Vec2 from;
        Vec2 to;
    };
    std::vector<Side> waiting;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        if (const Run rows = rows_between(std::min(from.y, to.y), std::max(from.y, to.y)); rows.first < rows.end) {
            waiting.push_back({rows, from, to});
            steps_ += outline_steps * static_cast<std::size_t>(rows.end - rows.first);
        }
    }
    std::ranges::sort(waiting, std::greater{}, [](const Side& side) { return side.rows.first; });
    std::vector<Side> active;
    std::vector<double> crossings;
    for (auto row = waiting.empty() ? 0 : waiting.back().rows.first;
         !(waiting.empty() && active.empty()) && !exhausted(); ++row) {
        for (; !waiting.empty() && waiting.back().rows.first == row; waiting.pop_back()) {
            active.push_back(waiting.back());
        }
        crossings.resize(active.size());
        std::ranges::transform(active, crossings.begin(),
                               [&](const Side& side) { return x_at_height(side.from, side.to, centre_of(0, row).y); });
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            paint_run(row, columns_between(row, crossings[i - 1], crossings[i]), ink);
        }
        std::erase_if(active, [&](const Side& side) { return side.rows.end == row + 1; });
    }
}

void CellCanvas::stroke(Vec2 from, Vec2 to, Ink ink) {
    const double reach = hexagons_ ? hex_reach : 0.5;
    const Run rows = rows_between(std::min(from.y, to.y) - reach, std::max(from.y, to.y) + reach);
    for (std::int32_t row = rows.first; row < rows.end && !exhausted(); ++row) {
        const double y = centre_of(0, row).y;
        const double above = from.y == to.y ? from.x : x_at_height(from, to, y - reach);
        const double below = from.y == to.y ? to.x : x_at_height(from, to, y + reach);
        const Run columns = columns_between(row, std::min(above, below) - 0.5, std::max(above, below) + 0.5);
        steps_ += outline_steps / 2 * static_cast<std::size_t>(1 + columns.end - columns.first);
        for (std::int32_t column = columns.first; column < columns.end; ++column) {
            if (const Vec2 centre = centre_of(column, row); enters(from - centre, to - centre)) {
                paint_run(row, {column, column + 1}, ink);
            }
        }
    }
}

void CellCanvas::paint_run(std::int32_t row, Run columns, Ink ink) {
    const std::size_t first = std::size_t{1} * row * size_.x + columns.first;
    const auto count = static_cast<std::size_t>(std::max(columns.end - columns.first, 0));
    steps_ += count + 1;
    if (ink.kind == Ink::Kind::price) {
        costs_.resize(marks_.size(), 1);
        std::ranges::fill(std::span{costs_}.subspan(first, count), ink.cost);
        return;
    }
    for (std::uint8_t& mark : std::span{marks_}.subspan(first, count)) {
        mark |= mark_of(ink.kind);
    }
}

} // namespace wend::io

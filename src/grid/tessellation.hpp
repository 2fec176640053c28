// The geometry of squares and hexagons: where cells lie, and which are neighbours.
#pragma once

#include "grid/steps.hpp"

#include <wend/cells.hpp>

namespace wend::detail {

/// Positions are in cell sizes from the grid's origin.
class Tessellation {
public:
    explicit Tessellation(CellShape shape)
        : is_hex_(shape != CellShape::square), in_columns_(shape >= CellShape::hex_odd_columns),
          even_pushed_(shape == CellShape::hex_even_rows || shape == CellShape::hex_even_columns ? 1 : 0) {}

    [[nodiscard]] bool is_hex() const { return is_hex_; }
    [[nodiscard]] Vec2d centre(Point cell) const;
    /// Far positions give a cell that is merely far.
    [[nodiscard]] Point cell_at(Vec2d position) const;
    /// Counter-clockwise. Cells that share a corner give it the same bits.
    [[nodiscard]] Vector<Vec2d> corners(Point cell) const;
    /// The size of the rectangle round so many columns and rows.
    [[nodiscard]] Vec2d extent(Point cells) const;
    /// The fewest columns and rows whose extent is at least `size`.
    [[nodiscard]] Vec2d cells_to_span(Vec2d size) const;
    /// The square of the distance between two centres. Equal distances give equal bits.
    [[nodiscard]] double squared_distance(Point a, Point b) const;

    /// The headings to the cells that share a side with this one.
    [[nodiscard]] Headings sides(Point cell) const {
        if (!is_hex_) {
            return straight_headings;
        }
        if (is_pushed(upright(cell).y) != 0) {
            return straight_headings | only(1) | only(in_columns_ ? 3 : 7);
        }
        return straight_headings | only(5) | only(in_columns_ ? 7 : 3);
    }

    /// Coordinates in which equal steps are equal differences.
    [[nodiscard]] Point to_axial(Point cell) const {
        const Point at = upright(cell);
        return is_hex_ ? Point{at.x - floor_divide(at.y + even_pushed_, 2), at.y} : cell;
    }
    [[nodiscard]] std::int32_t hex_steps(Point from, Point to) const {
        const Point offset = to_axial(to) - to_axial(from);
        return std::max(steps_in(offset), std::abs(offset.x + offset.y));
    }

private:
    /// Swaps the axes where that makes the hexagons lie in rows.
    template <class Pair> [[nodiscard]] Pair upright(Pair v) const { return in_columns_ ? Pair{v.y, v.x} : v; }
    [[nodiscard]] std::int32_t is_pushed(std::int32_t row) const { return (row & 1) ^ even_pushed_; }

    bool is_hex_;
    bool in_columns_;
    std::int32_t even_pushed_;
};

/// A position of the tessellation, at a height above the origin, in the game's coordinates.
Vec3 to_world(const GridLayout& layout, Vec2d position, double height);
Vec2d to_position(const GridLayout& layout, const Vec3& point);

} // namespace wend::detail

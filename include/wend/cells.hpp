// The cells of a grid: what each holds, and where they lie in the world.
#pragma once

#include <wend/result.hpp>
#include <wend/types.hpp>

#include <cstdint>

namespace wend {

/// A column and a row. Columns count along the first plan axis, and rows along the second.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;
    friend bool operator==(const Cell&, const Cell&) = default;
};

struct CellData {
    bool open = true;
    Area area = 0;
    float cost = 1;   ///< Multiplies the area's cost. 1e-6 to 1e6.
    float height = 0; ///< Of the ground at the cell's centre, above the grid's origin. It never blocks a step.
    friend bool operator==(const CellData&, const CellData&) = default;
};

/// Hexagons are regular. Each name says which rows or columns are pushed on by half a cell.
enum class CellShape : std::uint8_t { square, hex_odd_rows, hex_even_rows, hex_odd_columns, hex_even_columns };

struct GridLayout {
    static constexpr std::int32_t max_side = 65'000;
    static constexpr std::int64_t max_cells = std::int64_t{1} << 30; ///< 32,768 by 32,768.

    std::int32_t columns = 0;
    std::int32_t rows = 0;
    double cell_size = 1; ///< Between the centres of two cells that share a side. 1e-6 to 1e6.
    Vec3 origin{};        ///< The lowest corner of the rectangle round the first two rows and columns.
    CellShape shape = CellShape::square;
    Up up = Up::y;
    double unit = 1; ///< Metres per unit, which scales the defaults of agents.
    friend bool operator==(const GridLayout&, const GridLayout&) = default;
};

/// Whether a grid can be made with this layout. It allocates nothing.
Result<> check_layout(const GridLayout& layout);

/// `layout` with the fewest columns and rows that span `size` in plan, and the origin that centres them on `centre`.
Result<GridLayout> centred_layout(Vec3 centre, Vec2 size, GridLayout layout = {});

} // namespace wend

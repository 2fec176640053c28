// The cells of a grid while tiles and figures are painted on them.
#pragma once

#include "tile_map/editor_map.hpp"

#include <wend/grid.hpp>

#include <cstdint>

namespace wend::io {

struct Ink {
    /// `block` takes every cell that a figure reaches into, and the others those whose centres it covers.
    enum class Kind : std::uint8_t { ground, walkable, block, price };

    Kind kind = Kind::block;
    float cost = 1;
};

/// Positions are in the grid's world.
class CellCanvas {
public:
    /// `layout` is valid. A cell is open if it has ground and is walkable, and isn't blocked.
    CellCanvas(const GridLayout& layout, bool all_ground, bool all_walkable);

    /// On hexagons, the one that holds the centre.
    void paint_tile(Vec2 centre, Vec2 size, Ink ink);
    void paint_figure(const Figure& figure, const Affine& to_world, Ink ink);

    /// Whether painting has stopped, at the limit of its work.
    [[nodiscard]] bool exhausted() const;
    [[nodiscard]] Result<Grid> to_grid() const;

private:
    /// From `first` up to but not including `end`.
    struct Run {
        std::int32_t first = 0;
        std::int32_t end = 0;
    };

    // Within, a cell is one unit wide, and staggered columns are turned into rows.
    [[nodiscard]] Vec2 centre_of(std::int32_t column, std::int32_t row) const;
    /// Those whose centres are at least `low`, and below `high`.
    [[nodiscard]] Run rows_between(double low, double high) const;
    [[nodiscard]] Run columns_between(std::int32_t row, double low, double high) const;
    [[nodiscard]] bool enters(Vec2 from, Vec2 to) const;
    void fill(const std::vector<Vec2>& polygon, Ink ink);
    void stroke(Vec2 from, Vec2 to, Ink ink);
    void paint_run(std::int32_t row, Run columns, Ink ink);

    GridLayout layout_;
    bool hexagons_;
    bool turned_;
    Cell size_;
    Affine from_world_;
    std::vector<std::uint8_t> marks_; ///< A bit for each kind of ink.
    std::vector<float> costs_;        ///< Empty until there is one.
    std::uint64_t steps_ = 0;
};

} // namespace wend::io

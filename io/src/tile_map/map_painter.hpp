// Lays a grid over a map, and paints what is chosen on its cells.
#pragma once

#include "tile_map/choice.hpp"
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
    [[nodiscard]] Grid to_grid() const;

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

GridLayout layout_for(const EditorMap& map, std::int32_t subdivide, double unit);

class MapPainter {
public:
    MapPainter(const EditorMap& map, const GridLayout& layout, bool all_walkable);

    void paint(Choice& choice, Ink ink);
    [[nodiscard]] const CellCanvas& canvas() const { return canvas_; }

private:
    [[nodiscard]] Vec2 tile_centre(const MapLayer& layer, Cell at) const;
    void paint_tiles(const MapLayer& layer, Choice* choice, Ink ink);
    void paint_whole_tile(const MapLayer& layer, Cell at, std::uint32_t tile, Ink ink);
    void paint_tile_shapes(const MapLayer& layer, Cell at, std::uint32_t tile, Ink ink);
    void paint_objects(const MapLayer& layer, Choice& choice, bool all, Ink ink);
    void paint_shapes(const TileKind& kind, const Affine& to_screen, Ink ink);

    const EditorMap* map_;
    Affine to_plane_;
    CellCanvas canvas_;
};

} // namespace wend::io

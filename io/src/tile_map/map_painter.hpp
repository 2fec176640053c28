// Lays a grid over a map, and paints what is chosen on its cells.
#pragma once

#include "tile_map/cell_canvas.hpp"
#include "tile_map/choice.hpp"

namespace wend::io {

Result<GridLayout> layout_for(const EditorMap& map, std::int32_t subdivide, double unit);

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

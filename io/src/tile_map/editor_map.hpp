// What a map holds, whichever editor made it.
#pragma once

#include "tile_map/affine.hpp"

#include <wend/cells.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace wend::io {

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

/// The screen is measured in pixels. The plane is the grid's world, in which a tile is one unit.
struct Projection {
    Orientation orientation = Orientation::orthogonal;
    Vec2 tile{1, 1}; ///< In pixels.
    double hex_side = 0;
    bool staggers_columns = false;
    bool staggers_even = false;
    Affine shear{}; ///< Of an oblique map, which is otherwise orthogonal.

    [[nodiscard]] CellShape cell_shape() const;
    [[nodiscard]] Vec2 centre_on_screen(Cell at) const;
    /// An isometric map measures its objects along the diamonds' sides.
    [[nodiscard]] Affine objects_to_screen() const;
    [[nodiscard]] Affine screen_to_plane() const;
};

/// Of regular hexagons one unit wide: from row to row, and from a centre to a corner.
inline constexpr double hex_row_pitch = std::numbers::sqrt3 / 2;
inline constexpr double hex_reach = std::numbers::inv_sqrt3;

/// The words by which something can be chosen.
struct Labels {
    std::vector<std::string> names{}; ///< A layer's begin with its whole path, and include those of its groups.
    std::vector<std::string> classes{};
    std::map<std::string, std::string> properties{}; ///< Names and values are in lower case.
};

/// A polygon, or else a line, which may be a single point.
struct Figure {
    std::vector<Vec2> points{};
    bool filled = true;
};

struct TileKind {
    Labels labels{};
    Vec2 size{};
    std::vector<Figure> shapes{}; ///< For collisions, in the pixels of its image.
};

struct Tileset {
    TileKind plain{}; ///< Every tile that isn't listed.
    std::map<std::uint32_t, TileKind> tiles{};
    Vec2 offset{};
    std::optional<Vec2> anchor{}; ///< Of tile objects, as shares of the image's size.
    bool fits_grid = false;       ///< Images are drawn at the size of the map's tiles.
    bool keeps_aspect = false;

    /// The scale at which an image is drawn, in the middle of a rectangle of this size.
    [[nodiscard]] Vec2 stretch(Vec2 image, Vec2 size) const {
        const Vec2 scale{size.x / std::max(image.x, 1.0), size.y / std::max(image.y, 1.0)};
        return keeps_aspect ? Vec2{1, 1} * std::min(scale.x, scale.y) : scale;
    }
};

/// A tile is its number, 0 for none, under these flags.
namespace tile_bits {
inline constexpr std::uint32_t flip_x = 1U << 31U;
inline constexpr std::uint32_t flip_y = 1U << 30U;
inline constexpr std::uint32_t swap_axes = 1U << 29U; ///< On hexagons, a sixth of a turn.
inline constexpr std::uint32_t third_turn = 1U << 28U;
inline constexpr std::uint32_t number = third_turn - 1;
} // namespace tile_bits

struct FoundTile {
    const Tileset* tileset = nullptr;
    const TileKind* kind = nullptr;
};

/// Tilesets, by the number of their first tile.
struct Palette {
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> tilesets{};

    /// A tile of no tileset is a plain one.
    [[nodiscard]] FoundTile find(std::uint32_t tile) const;
};

struct TileBlock {
    Cell first{};
    std::int32_t columns = 1;
    std::vector<std::uint32_t> tiles{};
};

struct MapObject {
    Labels labels{};
    Figure outline{}; ///< On the screen.
    std::uint32_t tile = 0;
    Affine image_to_screen{}; ///< If it is a tile.
};

struct MapLayer {
    enum class Kind : std::uint8_t { tiles, values, objects };

    Kind kind = Kind::tiles;
    Labels labels{};
    bool visible = true;
    bool is_art = false; ///< The tiles that LDtk draws for an IntGrid. They share its name, but count only one by one.
    Vec2 offset{};
    double scale = 1; ///< The size of its tiles, in the map's.
    std::shared_ptr<const Palette> palette{};
    std::uint32_t first_id = 1; ///< What the editor calls tile number 1.
    std::vector<TileBlock> blocks{};
    std::vector<MapObject> objects{};

    [[nodiscard]] const std::string& path() const { return labels.names.front(); }

    template <class Visit> void for_each_tile(Visit visit) const {
        for (const TileBlock& block : blocks) {
            Cell at = block.first;
            for (const std::uint32_t tile : block.tiles) {
                if ((tile & tile_bits::number) != 0) {
                    visit(at, tile);
                }
                at = at.x + 1 - block.first.x == block.columns ? Cell{block.first.x, at.y + 1} : Cell{at.x + 1, at.y};
            }
        }
    }
};

struct EditorMap {
    Projection projection{};
    Cell first{};
    Cell last{};
    std::vector<MapLayer> layers{};
};

/// From an image of `size` to the same image as the tile's flags turn it, with its centre at the origin.
Affine flipped_about_centre(std::uint32_t tile, Vec2 size, Orientation orientation);
Figure rectangle_figure(Vec2 size);
Figure moved(Figure figure, const Affine& by);

} // namespace wend::io

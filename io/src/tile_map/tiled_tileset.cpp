// Tiled's tilesets: what each tile is called, and its collision shapes.
#include "tile_map/readers.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <array>

namespace wend::io {
namespace {

std::optional<Vec2> read_tile_anchor(const Field& alignment) {
    constexpr std::array<std::string_view, 9> places{"topleft", "top",        "topright", "left",       "center",
                                                     "right",   "bottomleft", "bottom",   "bottomright"};
    const auto* place = find_equal_row(places, alignment.text_or_empty());
    if (place == nullptr) {
        return std::nullopt;
    }
    const auto [row, column] = std::div(static_cast<int>(place - places.data()), 3);
    return Vec2{column / 2.0, row / 2.0};
}

/// The grid on which the tileset's collision shapes were drawn.
Projection read_shape_grid(const Field& grid) {
    if (grid["orientation"].text_or_empty() != "isometric") {
        return {};
    }
    return {.orientation = Orientation::isometric,
            .tile = {1.0 * read_size(grid["width"]), 1.0 * read_size(grid["height"])}};
}

TileKind read_tile_kind(const Field& tile, const Projection& grid, Vec2 usual_size, MapFiles& files) {

    TileKind kind{.size = tile["imagewidth"] ? read_pixels(tile, "imagewidth", "imageheight") : usual_size};
    if (tile["width"]) { // It is a part of its image.
        kind.size = read_pixels(tile, "width", "height");
    }
    add_label(kind.labels.classes, tile["type"]);
    add_label(kind.labels.classes, tile["class"]);
    read_tiled_properties(tile["properties"], kind.labels);
    const bool isometric = grid.orientation == Orientation::isometric;
    const Affine to_image = Affine::shift(isometric ? Vec2{grid.tile.x / 2, kind.size.y - grid.tile.y} : Vec2{});
    for (const Field& object : tile["objectgroup"]["objects"].items()) {
        Figure shape = moved(TiledObject{object, files}.outline(grid), to_image);
        files.afford({}, shape.points.size(), tile);
        // A point marks a place on the tile, such as where a torch hangs.
        if (std::ranges::any_of(shape.points, [&](Vec2 point) { return length(point - shape.points[0]) > 0; })) {
            kind.shapes.push_back(std::move(shape));
        }
    }
    return kind;
}

/// Before Tiled 1.2, JSON had tiles under their numbers as keys.
std::vector<std::pair<std::uint32_t, Field>> numbered_tiles(const Field& tiles) {
    std::vector<std::pair<std::uint32_t, Field>> numbered;
    if (tiles.is_object()) {
        for (const auto& [key, tile] : tiles.members()) {
            numbered.emplace_back(static_cast<std::uint32_t>(parse_integer(key).value_or(-1)), tile);
        }
    } else {
        for (const Field& tile : tiles.items()) {
            numbered.emplace_back(read_tile_number(tile.required("id")), tile);
        }
    }
    return numbered;
}

} // namespace

Tileset read_tiled_tileset(const Field& set, MapFiles& files) {
    const Vec2 size{read_pixels(set.required("tilewidth")), read_pixels(set.required("tileheight"))};
    Tileset tileset{.plain = {.size = size},
                    .offset = read_pixels(set["tileoffset"], "x", "y"),
                    .anchor = read_tile_anchor(set["objectalignment"]),
                    .fits_grid = set["tilerendersize"].text_or_empty() == "grid",
                    .keeps_aspect = set["fillmode"].text_or_empty() == "preserve-aspect-fit"};
    const Projection grid = read_shape_grid(set["grid"]);
    for (const auto& [id, tile] : numbered_tiles(set["tiles"])) {
        tileset.tiles[id] = read_tile_kind(tile, grid, size, files);
    }
    for (const auto& [id, properties] : numbered_tiles(set["tileproperties"])) {
        read_tiled_properties(properties, tileset.tiles.try_emplace(id, tileset.plain).first->second.labels);
    }
    return tileset;
}

} // namespace wend::io

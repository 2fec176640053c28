// A map of the Tiled editor.
#include "tile_map/readers.hpp"

#include "tile_map/map_limits.hpp"

#include <wend/io/words.hpp>

namespace wend::io {
namespace {

/// The index of the word. The first stands for an absent one.
std::size_t read_one_of(const Field& field, std::initializer_list<std::string_view> words, std::string_view expected) {
    const auto index_of = [&](std::string_view word) {
        const auto* found = std::ranges::find(words, word);
        return found == words.end() ? std::nullopt : std::optional{static_cast<std::size_t>(found - words.begin())};
    };
    return field.word(index_of, expected).value_or(0);
}

Projection read_projection(const Field& map) {
    const std::size_t orientation =
        read_one_of(map["orientation"], {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"},
                    "orthogonal, isometric, staggered, hexagonal or oblique");
    const bool is_oblique = orientation == 4;
    Projection projection{
        .orientation = static_cast<Orientation>(is_oblique ? 0 : orientation),
        .tile = {1.0 * read_size(map.required("tilewidth")), 1.0 * read_size(map.required("tileheight"))},
        .hex_side = orientation == 3 ? map["hexsidelength"].number({.most = map_limits::coordinate}).value_or(0) : 0,
        .staggers_columns = read_one_of(map["staggeraxis"], {"y", "x"}, "x or y") == 1,
        .staggers_even = read_one_of(map["staggerindex"], {"odd", "even"}, "odd or even") == 1};
    Vec2& tile = projection.tile;
    if (const Vec2 skew = read_pixels(map, "skewx", "skewy"); is_oblique && skew.x * skew.y != tile.x * tile.y) {
        projection.shear = {{1, skew.y / tile.x}, {skew.x / tile.y, 1}};
    } else if (!is_oblique && projection.orientation >= Orientation::staggered) {
        // Tiled gives each slanting side a whole number of pixels, so an odd one is lost.
        const auto drawn = [](double size, double side) {
            return std::max(side + 2 * std::trunc((size - side) / 2), 1.0);
        };
        tile = {drawn(tile.x, projection.staggers_columns ? projection.hex_side : 0),
                drawn(tile.y, projection.staggers_columns ? 0 : projection.hex_side)};
    }
    return projection;
}

/// A layer with nothing in it yet, but all that it takes from its group.
MapLayer read_layer_heading(const Field& field, const MapLayer& group) {
    MapLayer layer = group;
    const std::string name{field["name"].text_or_empty()};
    auto& names = layer.labels.names;
    if (!names.empty()) {
        names.insert(names.begin(), group.path() + '/' + name);
    }
    names.push_back(name);
    add_label(layer.labels.classes, field["class"]);
    read_tiled_properties(field["properties"], layer.labels);
    layer.visible = field["visible"].boolean().value_or(true) && group.visible;
    layer.offset = group.offset + read_pixels(field, "offsetx", "offsety");
    return layer;
}

/// The size that an infinite map states says nothing of where its tiles are.
void fit_to_tiles(EditorMap& map) {
    bool any = false;
    for (const MapLayer& layer : map.layers) {
        layer.for_each_tile([&](Cell at, std::uint32_t /*tile*/) {
            map.first = any ? Cell{std::min(map.first.x, at.x), std::min(map.first.y, at.y)} : at;
            map.last = any ? Cell{std::max(map.last.x, at.x), std::max(map.last.y, at.y)} : at;
            any = true;
        });
    }
}

class TiledReader {
public:
    explicit TiledReader(MapFiles& files) : files_(&files) {}

    EditorMap read(const Field& map) {

        infinite_ = map["infinite"].boolean().value_or(false);
        map_.projection = read_projection(map);
        for (const Field& entry : map["tilesets"].items()) {
            add_tileset(entry);
        }
        add_layers(map, {.palette = palette_});
        const auto side = [&](std::string_view key) {
            return infinite_ ? static_cast<std::int32_t>(std::max(read_pixels(map[key]), 1.0))
                             : read_size(map.required(key));
        };
        map_.last = {side("width") - 1, side("height") - 1};
        if (infinite_) {
            fit_to_tiles(map_);
        }
        return std::move(map_);
    }

private:
    std::optional<Field> follow_tileset(const Field& link) {
        return files_->follow(link, "tileset", "so its tiles have no properties or shapes");
    }

    void add_tileset(const Field& entry) {
        const std::uint32_t first = read_tile_number(entry.required("firstgid"));
        auto& tileset = palette_->tilesets[first];
        if (!entry["source"]) {
            tileset = std::make_shared<Tileset>(read_tiled_tileset(entry, *files_));
        } else if (const auto file = follow_tileset(entry["source"])) {
            const auto [known, is_new] = external_.try_emplace(file->file(), first);
            tileset = is_new ? std::make_shared<Tileset>(read_tiled_tileset(*file, *files_))
                             : palette_->tilesets[known->second];
        } else {
            tileset = std::make_shared<Tileset>(Tileset{.plain = {.size = map_.projection.tile}});
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): the depth of the file is limited.
    void add_layers(const Field& owner, const MapLayer& group) {
        for (const Field& field : owner["layers"].items()) {
            MapLayer layer = read_layer_heading(field, group);
            files_->afford(layer.labels, 0, field);
            const std::string_view type = field.required("type").text_or_empty();
            if (type == "group") {
                add_layers(field, layer);
            } else if (type == "tilelayer") {
                map_.layers.push_back(with_tiles(std::move(layer), field));
            } else if (type == "objectgroup") {
                map_.layers.push_back(with_objects(std::move(layer), field));
            }
        }
    }

    MapLayer with_tiles(MapLayer layer, const Field& field) {
        const bool empty = infinite_ && trimmed(field["data"].text_or_empty()).empty();
        const std::string_view encoding = field["encoding"].text_or_empty();
        const std::string_view compression = field["compression"].text_or_empty();
        for (const Field& block : field["chunks"] || empty ? field["chunks"].items() : std::vector{field}) {
            const std::int32_t columns = read_size(block.required("width"));
            const std::uint64_t count = std::uint64_t{1} * columns * read_size(block.required("height"));
            files_->afford_tiles(count, block);
            const Vec2 first = read_pixels(block, "x", "y");
            layer.blocks.push_back(
                {{static_cast<std::int32_t>(first.x), static_cast<std::int32_t>(first.y)},
                 columns,
                 read_tile_data(block.required("data"), static_cast<std::size_t>(count), encoding, compression)});
        }
        return layer;
    }

    MapLayer with_objects(MapLayer layer, const Field& field) {
        layer.kind = MapLayer::Kind::objects;
        for (const Field& item : field["objects"].items()) {
            const TiledObject source{item, *files_};
            const auto& pattern = source.pattern();
            const std::uint32_t tile = pattern && !item["gid"] ? tile_of(*pattern) : read_tile_number(item["gid"]);
            MapObject object = source.read(map_.projection, *palette_, tile);
            files_->afford(object.labels, object.outline.points.size(), item);
            layer.objects.push_back(std::move(object));
        }
        return layer;
    }

    /// A template numbers its tile in its own way.
    std::uint32_t tile_of(const Field& pattern) {
        const std::uint32_t tile = read_tile_number(pattern["object"]["gid"]);
        if (tile == 0) {
            return 0;
        }
        const Field entry = pattern.required("tileset");
        const auto file = follow_tileset(entry.required("source"));
        const auto known = file ? external_.find(file->file()) : external_.end();
        return known == external_.end() ? tile_bits::number
                                        : tile - read_tile_number(entry.required("firstgid")) + known->second;
    }

    MapFiles* files_;
    EditorMap map_;
    bool infinite_ = false;
    std::shared_ptr<Palette> palette_ = std::make_shared<Palette>();
    std::map<std::filesystem::path, std::uint32_t> external_; ///< The first tile of each tileset in a file of its own.
};

} // namespace

EditorMap read_tiled_map(const Field& source, MapFiles& files) { return TiledReader{files}.read(source); }

} // namespace wend::io

// The layers of one LDtk level.
#include "tile_map/readers.hpp"

#include "tile_map/map_limits.hpp"

#include <wend/io/words.hpp>

namespace wend::io {
namespace {

/// By the number of the layer or tileset that defines each.
using Palettes = std::map<std::uint32_t, std::shared_ptr<const Palette>>;

/// One name may go to any number of tiles, so each copy counts toward the limit.
void add_shared_class(Labels& labels, const Field& name, MapFiles& files) {
    files.afford_text(name);
    add_label(labels.classes, name);
}

Tileset read_int_grid_values(const Field& definition, MapFiles& files) {
    std::map<std::uint32_t, Field> groups;
    for (const Field& group : definition["intGridValuesGroups"].items()) {
        groups.emplace(read_tile_number(group["uid"]), group["identifier"]);
    }
    Tileset values;
    for (const Field& value : definition["intGridValues"].items()) {
        Labels& labels = values.tiles[read_tile_number(value["value"]) - 1].labels;
        add_label(labels.names, value["identifier"]);
        if (const auto group = groups.find(read_tile_number(value["groupUid"])); group != groups.end()) {
            add_shared_class(labels, group->second, files);
        }
    }
    return values;
}

Tileset read_tagged_tiles(const Field& source, MapFiles& files) {
    Tileset tileset;
    for (const Field& tag : source["enumTags"].items()) {
        const Field name = tag["enumValueId"];
        for (const Field& id : tag["tileIds"].items()) {
            add_shared_class(tileset.tiles[read_tile_number(id)].labels, name, files);
        }
    }
    return tileset;
}

Palettes read_palettes(const Field& definitions, Tileset (*read)(const Field&, MapFiles&), MapFiles& files) {
    Palettes palettes;
    for (const Field& definition : definitions.items()) {
        palettes[read_tile_number(definition["uid"])] =
            std::make_shared<Palette>(Palette{{{1, std::make_shared<Tileset>(read(definition, files))}}});
    }
    return palettes;
}

std::shared_ptr<const Palette> palette_for(const Palettes& palettes, const Field& uid) {
    const auto found = uid ? palettes.find(read_tile_number(uid)) : palettes.end();
    return found == palettes.end() ? std::make_shared<Palette>() : found->second;
}

/// The list has been packed into text.
Vec2 read_ldtk_position(const Field& field) {
    const std::string_view text = field.text_or_empty();
    const std::size_t comma = text.find(',');
    const auto x = parse_number(text.substr(0, comma));
    const auto y = parse_number(text.substr(comma + 1));
    if (!x || !y || comma == std::string_view::npos || std::max(std::abs(*x), std::abs(*y)) > map_limits::coordinate) {
        field.complain("must be two numbers, a position in pixels");
    }
    return {x.value_or(0), y.value_or(0)};
}

MapObject read_entity(const Field& entity) {
    MapObject object;
    add_label(object.labels.names, entity["__identifier"]);
    for (const Field& tag : entity["__tags"].items()) {
        add_label(object.labels.classes, tag);
    }
    for (const Field& field : entity["fieldInstances"].items()) {
        object.labels.properties[lower_case(field["__identifier"].text_or_empty())] =
            read_property_value(field["__value"]);
    }
    const Vec2 size = read_pixels(entity, "width", "height");
    const Vec2 pivot = entity["__pivot"].plan_point().value_or(Vec2{});
    const Vec2 within = Affine::scale(size)({std::clamp(pivot.x, -1e3, 1e3), std::clamp(pivot.y, -1e3, 1e3)});
    object.outline = moved(rectangle_figure(size), Affine::shift(read_ldtk_position(entity.required("px")) - within));
    return object;
}

void add_int_grid(MapLayer& layer, const Field& source, MapFiles& files) {
    const std::int32_t columns = read_size(source.required("__cWid"));
    const std::uint64_t count = std::uint64_t{1} * columns * read_size(source.required("__cHei"));
    files.afford_tiles(count, source);
    layer.blocks.push_back(
        {{}, columns, read_tile_data(source.required("intGridCsv"), static_cast<std::size_t>(count))});
}

void add_placed_tiles(MapLayer& layer, const Field& tiles, double pixels) {
    for (const Field& tile : tiles.items()) {
        const Vec2 at = read_ldtk_position(tile.required("px")) * (1 / pixels);
        const Cell cell{static_cast<std::int32_t>(std::lround(at.x)), static_cast<std::int32_t>(std::lround(at.y))};
        layer.blocks.push_back({cell, 1, {(read_tile_number(tile["t"]) + 1) & tile_bits::number}});
    }
}

/// Layers may differ. That of the finest IntGrid is taken, since games keep their collisions there.
double tile_pixels(const std::vector<Field>& layers) {
    std::pair finest{true, static_cast<std::int32_t>(map_limits::coordinate)};
    for (const Field& layer : layers) {
        finest = std::min(finest, {layer["__type"].text_or_empty() != "IntGrid", read_size(layer["__gridSize"])});
    }
    return finest.second;
}

} // namespace

EditorMap read_ldtk_level(const Field& level, const Field& project, MapFiles& files) {
    const Field definitions = project["defs"];
    const Palettes values = read_palettes(definitions["layers"], read_int_grid_values, files);
    const Palettes tilesets = read_palettes(definitions["tilesets"], read_tagged_tiles, files);
    const std::vector<Field> fields = level.required("layerInstances").items();
    const double pixels = tile_pixels(fields);
    const auto last = [&](std::string_view key) {
        return static_cast<std::int32_t>(std::ceil(read_size(level.required(key)) / pixels)) - 1;
    };
    EditorMap map{.projection = {.tile = {pixels, pixels}}, .last = {last("pxWid"), last("pxHei")}};
    for (const Field& field : fields) {
        const std::string_view type = field.required("__type").text_or_empty();
        const double own_pixels = read_size(field.required("__gridSize"));
        MapLayer layer{.labels = {.names = {std::string{field["__identifier"].text_or_empty()}}},
                       .visible = field["visible"].boolean().value_or(true),
                       .offset = read_pixels(field, "__pxTotalOffsetX", "__pxTotalOffsetY"),
                       .scale = own_pixels / pixels,
                       .palette = palette_for(tilesets, field["__tilesetDefUid"])};
        if (type == "IntGrid") {
            if (!field["autoLayerTiles"].items().empty()) {
                MapLayer& art = map.layers.emplace_back(layer);
                art.is_art = true;
                art.first_id = 0;
                add_placed_tiles(art, field["autoLayerTiles"], own_pixels);
            }
            layer.kind = MapLayer::Kind::values;
            layer.palette = palette_for(values, field["layerDefUid"]);
            add_int_grid(layer, field, files);
        } else if (type == "Entities") {
            layer.kind = MapLayer::Kind::objects;
            std::ranges::transform(field["entityInstances"].items(), std::back_inserter(layer.objects), read_entity);
        } else {
            layer.first_id = 0;
            add_placed_tiles(layer, field[type == "Tiles" ? "gridTiles" : "autoLayerTiles"], own_pixels);
        }
        map.layers.push_back(std::move(layer));
    }
    return map;
}

} // namespace wend::io

// The readers of Tiled's and LDtk's files.
#pragma once

#include "tile_map/map_files.hpp"
#include "json/field.hpp"
#include "json/json.hpp"

namespace wend::io {

/// Adds to `labels`. A property replaces one of the same name. A member of a class goes by its own name, and by that
/// after its `owner`'s.
void read_tiled_properties(const Field& properties, Labels& labels, const std::string& owner = {});

/// An object, whose template gives what it leaves out.
class TiledObject {
public:
    TiledObject(const Field& object, MapFiles& files);

    [[nodiscard]] const std::optional<Field>& pattern() const { return template_; }
    /// On the screen. Text has no points.
    [[nodiscard]] Figure outline(const Projection& projection) const;
    /// `tile` is 0 unless the object is one of the palette's tiles.
    [[nodiscard]] MapObject read(const Projection& projection, const Palette& palette, std::uint32_t tile) const;

private:
    Field operator[](std::string_view key) const;
    [[nodiscard]] Vec2 size() const;
    /// From the screen, with the object's position at the origin and before it is turned.
    [[nodiscard]] Affine placement(const Projection& projection) const;
    [[nodiscard]] Affine image_to_screen(const Projection& projection, std::uint32_t tile, FoundTile found) const;

    Field own_;
    std::optional<Field> template_;
    Field inherited_;
};

/// Exactly `count` tiles, or none and a complaint. An absent `encoding` is numbers with commas.
std::vector<std::uint32_t> read_tile_data(const Field& data, std::size_t count, std::string_view encoding = {},
                                          std::string_view compression = {});

/// A map, a tileset or a template. Tiles that are listed one by one become text with commas.
Json parse_tiled_xml(const std::string& text, const std::filesystem::path& file);

Tileset read_tiled_tileset(const Field& set, MapFiles& files);

/// Groups are flattened.
EditorMap read_tiled_map(const Field& source, MapFiles& files);

/// The project's definitions, if it has any, name the values and tag the tiles.
EditorMap read_ldtk_level(const Field& level, const Field& project, MapFiles& files);

bool is_ldtk(const Field& top);

/// By default the first level.
EditorMap read_ldtk_project(const Field& project, const std::optional<std::string>& level, MapFiles& files);

} // namespace wend::io

// The readers of Tiled's and LDtk's files.
#pragma once

#include "tile_map/map_files.hpp"
#include "json/field.hpp"
#include "json/json.hpp"

namespace wend::io {

/// Exactly `count` tiles, or none and a complaint. An absent `encoding` is numbers with commas.
std::vector<std::uint32_t> read_tile_data(const Field& data, std::size_t count, std::string_view encoding = {},
                                          std::string_view compression = {});

/// A map, a tileset or a template. Tiles that are listed one by one become text with commas.
Json parse_tiled_xml(const std::string& text, const std::filesystem::path& file);

Tileset read_tiled_tileset(const Field& source, MapFiles& files);

/// Groups are flattened.
EditorMap read_tiled_map(const Field& source, MapFiles& files);

/// The project's definitions, if it has any, name the values and tag the tiles.
EditorMap read_ldtk_level(const Field& level, const Field& project, MapFiles& files);

bool is_ldtk(const Field& top);

/// By default the first level.
EditorMap read_ldtk_project(const Field& project, const std::optional<std::string>& level, MapFiles& files);

} // namespace wend::io

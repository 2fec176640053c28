#include <wend/io/tile_map.hpp>

#include "text/text_file.hpp"
#include "text/unicode.hpp"
#include "tile_map/choice.hpp"
#include "tile_map/readers.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <fstream>

namespace wend::io {
namespace {

/// Both editors write a telling key long before this much.
std::string opening_of(const std::filesystem::path& file) {
    std::string bytes(std::size_t{1} << 16U, '\0');
    std::ifstream stream{file, std::ios::binary};
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return to_utf8(bytes);
}

bool has_editors_keys(const std::filesystem::path& file) {
    const std::vector<std::string> keys = top_level_keys(opening_of(file));
    const auto has = [&](std::initializer_list<std::string_view> any) {
        return std::ranges::find_first_of(keys, any) != keys.end();
    };
    return has({"layers", "tilesets", "tilewidth", "tiledversion", "__header__", "jsonVersion", "defs"}) &&
           !has({"level", "floor"});
}

EditorMap read_editor_map(const Field& top, const MapOptions& options, MapFiles& files) {
    if (is_ldtk(top)) {
        return read_ldtk_project(top, options.level, files);
    }
    const std::string_view type = top["type"].text_or_empty();
    if (type == "tileset" || type == "template") {
        throw file_error(top.file(), 0, fmt::format("this is a {}, not a map; give a map that uses it", type));
    }
    if (type != "map" && !top["layers"]) {
        throw file_error(top.file(), 0, "this is neither a Tiled map nor an LDtk project");
    }
    if (options.level) {
        throw file_error(top.file(), 0, "a Tiled map has no levels to choose from; leave that setting out",
                         ErrorCode::invalid_argument);
    }
    return read_tiled_map(top, files);
}

/// A missing tileset may be why nothing was found.
Error with_warnings(Error error, const std::filesystem::path& file, const std::vector<Warning>& warnings) {
    if (!warnings.empty()) {
        error.message.append(". Note that ").append(warnings[0].message);
    }
    return located(std::move(error), file);
}

} // namespace

bool is_tile_map(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".json") {
        // What is read from a pipe would be lost to the reader.
        std::error_code absent;
        return std::filesystem::is_regular_file(file, absent) && has_editors_keys(file);
    }
    // A tileset is let in so that it can be refused by name.
    return extension == ".tmx" || extension == ".tmj" || extension == ".ldtk" || extension == ".ldtkl" ||
           extension == ".tsx" || extension == ".tsj";
}

TileMap read_tile_map(const std::filesystem::path& file, const MapOptions& options, double unit) {
    MapFiles files;
    const EditorMap map = read_editor_map(files.open(file, "map"), options, files);
    TileMap chosen = reworded([&] { return choose_cells(map, options, unit); },
                              [&](const Error& error) { return with_warnings(error, file, files.warnings); });
    chosen.warnings = std::move(files.warnings);
    chosen.notes = std::move(files.notes);
    return chosen;
}

} // namespace wend::io

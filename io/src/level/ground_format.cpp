// The families of files that hold ground, and the options that each takes.
#include "level/ground_readers.hpp"

#include "image/bitmap.hpp"

#include <wend/io/source_keys.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace wend::io {
namespace {

struct OptionFamily {
    bool given = false;
    bool applies = false;
    std::string_view purpose{};
};

constexpr auto image_extensions =
    std::to_array<std::string_view>({".png", ".pgm", ".ppm", ".pnm", ".bmp", ".jpg", ".jpeg", ".tga", ".yaml", ".yml"});

} // namespace

GroundFormat ground_format(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (std::ranges::count(image_extensions, extension) > 0 || is_raw_terrain(file)) {
        return GroundFormat::image;
    }
    if (extension == ".csv" || extension == ".tsv" || extension == ".txt") {
        return GroundFormat::text_grid;
    }
    if (extension == ".mesh" || extension == ".map") {
        return extension == ".map" ? GroundFormat::grid_map : GroundFormat::polygon_mesh;
    }
    if (is_model_extension(extension)) {
        return GroundFormat::model;
    }
    if (is_tile_map(file)) {
        return GroundFormat::tile_map;
    }
    return GroundFormat::stored;
}

std::string_view description_of(GroundFormat format) {
    constexpr std::array<std::string_view, 8> descriptions{"a 3D model",    "a polygon map", "a Moving AI map",
                                                           "a tile map",    "an image",      "a text grid",
                                                           "already baked", "an exact floor"};
    return descriptions[static_cast<std::size_t>(format)];
}

void check_format_options(GroundFormat format, const BakeOptions& options) {
    std::set<std::string_view> given;
    each_source_key(
        [&](const SourceKey& key, const auto& setting) { given.insert(is_given(setting) ? key.section : ""); },
        options);
    const bool of_editor = format == GroundFormat::tile_map;
    const std::array<OptionFamily, 5> families{
        {{given.contains("model"), format == GroundFormat::model,
          "choosing objects, their areas or bounds is for 3D models"},
         {options.map.level || options.map.subdivide, of_editor,
          "choosing a level or subdividing is for Tiled and LDtk maps"},
         {options.map.any(), of_editor || format == GroundFormat::image || format == GroundFormat::text_grid,
          "naming blocked, walkable or costly cells is for tile maps, images and text grids"},
         {given.contains("image"), format == GroundFormat::image, "the settings for pixels and terrain are for images"},
         {given.contains("text_grid"), format == GroundFormat::text_grid,
          "skipping rows or columns and reading values as costs are for text grids"}}};
    for (const OptionFamily& family : families) {
        if (family.given && !family.applies) {
            throw Error{.message = fmt::format("it is {}, and {}; leave that setting out", description_of(format),
                                               family.purpose)};
        }
    }
}

} // namespace wend::io

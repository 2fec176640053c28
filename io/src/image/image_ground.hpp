// An image or a ROS map as ground: a map or terrain, whichever the options or else the pixels call for.
#pragma once

#include "image/bitmap.hpp"

#include <wend/cells.hpp>
#include <wend/io/bake_options.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace wend::io {

/// One colour, such as "#ff8000", or a family, such as "red", which takes in every shade that people would call so.
class ColourName {
public:
    static std::optional<ColourName> parse(std::string_view text);
    /// The forms that `parse` takes, for a message.
    static std::string forms();

    [[nodiscard]] bool names(const Pixel& pixel) const;

private:
    std::optional<std::uint32_t> exact_;
    std::string_view family_;
};

/// Such as: #ffffff (white), #ed1c24 (red).
std::string commonest_colours(const Bitmap& bitmap);

struct RosMap {
    enum class Mode : std::uint8_t { trinary, scale, raw };

    std::filesystem::path file{};
    std::filesystem::path image{};
    double resolution = 1;
    Vec2 origin{}; ///< Of the bottom left corner.
    double yaw = 0;
    bool negate = false;
    double occupied_above = 0.65;
    double free_below = 0.196;
    Mode mode = Mode::trinary;

    /// Empty for ground that is unexplored.
    [[nodiscard]] std::optional<CellData> cell_of(const Pixel& pixel) const;
};

bool is_yaml_file(const std::filesystem::path& file);

RosMap parse_ros_map(const std::string& text, const std::filesystem::path& file);
RosMap read_ros_map(const std::filesystem::path& file);
/// From the YAML file of the same name, if there is one that speaks of a resolution.
std::optional<RosMap> ros_map_beside(const std::filesystem::path& image);

struct TerrainScale {
    double pixel_size = 1;
    double height = 0; ///< Of white above black.
};

enum class Shading : std::uint8_t {
    drawn,   ///< In colours, or in two shades.
    stepped, ///< In greys that are few, or change abruptly.
    smooth,
};

Shading shading_of(const Bitmap& bitmap);

TerrainScale terrain_scale(const Bitmap& bitmap, const BakeOptions& options);

/// Seen from above, it is the image, not its mirror. Errors don't name the file.
Triangles image_as_terrain(const Bitmap& bitmap, const BakeOptions& options);

/// Row 0 is the image's top row, or with `ros` its bottom row. Errors don't name the file.
TileMap image_as_map(const Bitmap& bitmap, const BakeOptions& options, const std::optional<RosMap>& ros);

struct ImageGround {
    std::optional<TileMap> map{};
    Triangles terrain{}; ///< If there is no map.
    std::string description{};
    std::vector<Warning> notes{};
    std::filesystem::path side_file{}; ///< The other half of a ROS map. Empty for any other image.
};

ImageGround read_image_ground(const std::filesystem::path& file, const BakeOptions& options);

} // namespace wend::io

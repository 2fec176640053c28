#include "image/image_ground.hpp"

#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

bool has_map_options(const BakeOptions& options) { return options.map.any() || options.image.threshold; }
bool has_terrain_options(const ImageOptions& image) { return image.terrain_width || image.terrain_height; }

std::optional<ImageUse> asked_use(const BakeOptions& options) {
    if (options.image.image_as) {
        return options.image.image_as;
    }
    if (has_terrain_options(options.image)) {
        return ImageUse::terrain;
    }
    return has_map_options(options) ? std::optional{ImageUse::map} : std::nullopt;
}

void check_image_options(const BakeOptions& options) {
    const std::optional<ImageUse> use = asked_use(options);
    if (use == ImageUse::terrain && has_map_options(options)) {
        throw Error{.message = "it is read as terrain, and a threshold or naming colours is for maps; leave that "
                               "setting out"};
    }
    if (use == ImageUse::map && has_terrain_options(options.image)) {
        throw Error{.message = "it is read as a map, which has no terrain width or height; leave that setting out"};
    }
    if (options.image.pixel_size && options.image.terrain_width) {
        throw Error{.message = "the pixel size and the terrain's width both give the scale; leave one out"};
    }
}

std::string pixels_text(const Bitmap& bitmap) {
    return fmt::format("{} by {} pixels of {} bits", bitmap.width, bitmap.height, 8 * bitmap.sample_bytes());
}

ImageGround terrain_ground(const Bitmap& bitmap, const BakeOptions& options) {
    auto terrain = image_as_terrain(bitmap, options);
    const auto [pixel_size, height] = terrain_scale(bitmap, options);
    const double width = pixel_size * (bitmap.width - 1);
    ImageGround ground{.terrain = std::move(terrain),
                       .description =
                           fmt::format("a heightmap, {}, as terrain {:g} by {:g} and up to {:g} high",
                                       pixels_text(bitmap), width, pixel_size * (bitmap.height - 1), height)};
    if (!asked_use(options)) {
        ground.notes.push_back({"the image is in smooth greys, so it was taken as terrain", {"image_as", "map"}});
    }
    if (!options.image.pixel_size && !options.image.terrain_width) {
        ground.notes.push_back({fmt::format("the terrain was taken to be {:g} wide", width), {"terrain_width"}});
    }
    if (!options.image.terrain_height) {
        ground.notes.push_back({fmt::format("its heights were taken to span {:g}", height), {"terrain_height"}});
    }
    return ground;
}

ImageGround plain_image_ground(const Bitmap& bitmap, const BakeOptions& options) {
    const std::optional<ImageUse> use = asked_use(options);
    const Shading shading = use ? Shading::drawn : shading_of(bitmap);
    if (use == ImageUse::terrain || shading == Shading::smooth) {
        return terrain_ground(bitmap, options);
    }
    auto map = image_as_map(bitmap, options, std::nullopt);
    ImageGround ground{.map = std::move(map),
                       .description = fmt::format("an image, {}, as a map", pixels_text(bitmap))};
    if (shading == Shading::stepped) {
        ground.notes.push_back(
            {"the image's greys are few or change abruptly, so it was taken as a map", {"image_as", "terrain"}});
    }
    return ground;
}

ImageGround ros_ground(const RosMap& ros, const std::filesystem::path& file, const BakeOptions& options) {
    if (options.unit.value_or(1) != 1) {
        throw located({.message = "a ROS map is in metres", .mend = {"unit", "m"}}, file);
    }
    if (std::error_code absent; !std::filesystem::is_regular_file(ros.image, absent)) {
        throw file_error(ros.file, 0, "its image is missing: " + printable(ros.image.string()), ErrorCode::file_access);
    }
    const auto bitmap = read_bitmap(ros.image);
    auto map = image_as_map(bitmap, options, ros);
    if (ros.yaw != 0) {
        map.warnings.push_back({fmt::format("the origin's yaw of {:g} was ignored: a grid can't be turned", ros.yaw)});
    }
    return ImageGround{.map = std::move(map),
                       .description = fmt::format("a ROS map: {} and {}, {}", ros.file.filename().string(),
                                                  ros.image.filename().string(), pixels_text(bitmap)),
                       .side_file = file == ros.file ? ros.image : ros.file};
}

} // namespace

ImageGround read_image_ground(const std::filesystem::path& file, const BakeOptions& options) {
    check_image_options(options);
    const std::optional<ImageUse> use = asked_use(options);
    if (is_raw_terrain(file) && !use) {
        return plain_image_ground(read_bitmap(file), merged(options, {.image = {.image_as = ImageUse::terrain}}));
    }
    if (is_yaml_file(file) && use == ImageUse::terrain) {
        throw Error{.message = "a ROS map isn't terrain; leave that setting out, or name the image itself"};
    }
    if (is_yaml_file(file)) {
        return ros_ground(read_ros_map(file), file, options);
    }
    const std::optional<RosMap> ros = use == ImageUse::terrain ? std::nullopt : ros_map_beside(file);
    if (std::error_code absent; ros && std::filesystem::equivalent(ros->image, file, absent)) {
        return ros_ground(*ros, file, options);
    }
    ImageGround ground = plain_image_ground(read_bitmap(file), options);
    if (ros) {
        ground.notes.push_back({file_error(ros->file, 0, "it names another image, so it wasn't used").message});
    }
    return ground;
}

} // namespace wend::io

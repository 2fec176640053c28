// An image as terrain, with a vertex for each pixel.
#include "image/image_ground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace wend::io {
namespace {

constexpr std::int64_t max_terrain_pixels = std::int64_t{4097} * 4097;

/// Of an image's pixels, and of the changes in brightness between neighbours.
struct ShadeCensus {
    std::vector<bool> is_used = std::vector<bool>(65536);
    std::int64_t coloured = 0;
    double gentle = 0;
    double abrupt = 0;

    void add(const Pixel& pixel) {
        const auto [least, most] = std::minmax({pixel.red, pixel.green, pixel.blue});
        coloured += 16 * (most - least) > pixel.full ? 1 : 0;
        is_used[pixel.green] = true;
    }

    void add_change(const Pixel& from, const Pixel& to) {
        const double change = std::abs(static_cast<double>(from.green) - to.green);
        (4 * change < from.full ? gentle : abrupt) += to.is_transparent() ? 0 : change;
    }
};

void check_terrain_size(const Bitmap& bitmap) {
    const std::string size = fmt::format("the image is {} by {} pixels", bitmap.width, bitmap.height);
    if (bitmap.width < 2 || bitmap.height < 2) {
        throw Error{.message = size + ", and terrain needs at least 2 by 2"};
    }
    if (std::int64_t{bitmap.width} * bitmap.height > max_terrain_pixels) {
        throw Error{ErrorCode::limit_exceeded, size + "; the limit for terrain is 4097 by 4097 in all. Scale it down"};
    }
}

std::vector<Vec3> terrain_vertices(const Bitmap& bitmap, const BakeOptions& options) {
    const TerrainScale scale = terrain_scale(bitmap, options);
    std::vector<Vec3> vertices;
    vertices.reserve(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    for (std::int32_t y = 0; y < bitmap.height; ++y) {
        for (std::int32_t x = 0; x < bitmap.width; ++x) {
            const double brightness = bitmap.at(x, y).brightness();
            const double height = scale.height * (options.image.invert.value_or(false) ? 1 - brightness : brightness);
            const double across = x * scale.pixel_size;
            vertices.push_back(options.up == Up::z ? Vec3{across, (bitmap.height - 1 - y) * scale.pixel_size, height}
                                                   : Vec3{across, height, y * scale.pixel_size});
        }
    }
    return vertices;
}

bool touches_hole(const Bitmap& bitmap, std::int32_t x, std::int32_t y) {
    return bitmap.at(x, y).is_transparent() || bitmap.at(x + 1, y).is_transparent() ||
           bitmap.at(x, y + 1).is_transparent() || bitmap.at(x + 1, y + 1).is_transparent();
}

} // namespace

Shading shading_of(const Bitmap& bitmap) {
    constexpr std::ptrdiff_t fewest_smooth_shades = 8;
    ShadeCensus census;
    for (std::int32_t y = 0; y < bitmap.height; ++y) {
        for (std::int32_t x = 0; x < bitmap.width; ++x) {
            if (const Pixel pixel = bitmap.at(x, y); !pixel.is_transparent()) {
                census.add(pixel);
                census.add_change(pixel, bitmap.at(std::max(x - 1, 0), y));
                census.add_change(pixel, bitmap.at(x, std::max(y - 1, 0)));
            }
        }
    }
    const std::ptrdiff_t shades = std::count(census.is_used.begin(), census.is_used.end(), true);
    if (shades <= 2 || 100 * census.coloured > std::int64_t{bitmap.width} * bitmap.height) {
        return Shading::drawn;
    }
    // Softened edges and JPEG's noise give a map many shades, but its walls still make most of the change.
    return shades >= fewest_smooth_shades && census.gentle > 2 * census.abrupt ? Shading::smooth : Shading::stepped;
}

TerrainScale terrain_scale(const Bitmap& bitmap, const BakeOptions& options) {
    const ImageOptions& image = options.image;
    const double pixel_size = image.terrain_width ? *image.terrain_width / std::max(bitmap.width - 1, 1)
                                                  : image.pixel_size.value_or(1 / options.unit.value_or(1));
    return {pixel_size, image.terrain_height.value_or(pixel_size * (std::max(bitmap.width, bitmap.height) - 1) / 10)};
}

Triangles image_as_terrain(const Bitmap& bitmap, const BakeOptions& options) {
    check_terrain_size(bitmap);
    Triangles terrain{.vertices = terrain_vertices(bitmap, options)};
    terrain.indices.reserve(2 * terrain.vertices.size());
    for (std::int32_t y = 0; y + 1 < bitmap.height; ++y) {
        for (std::int32_t x = 0; x + 1 < bitmap.width; ++x) {
            if (options.image.unknown_cells == UnknownCells::open || !touches_hole(bitmap, x, y)) {
                const auto corner = static_cast<std::uint32_t>(y * bitmap.width + x);
                const std::uint32_t below = corner + bitmap.width;
                terrain.indices.push_back({corner, below, below + 1});
                terrain.indices.push_back({corner, below + 1, corner + 1});
            }
        }
    }
    if (terrain.indices.empty()) {
        throw Error{.message = "transparent pixels are holes, and they leave no terrain",
                    .mend = {"unknown_cells", "open"}};
    }
    return terrain;
}

} // namespace wend::io

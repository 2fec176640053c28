// An image's samples, exactly as its file holds them: no gamma or colour profile is applied.
#pragma once

#include <wend/io/failure.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace wend::io {

/// Each channel is from 0 to `full`.
struct Pixel {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t alpha = 0;
    std::uint32_t full = 0;
    friend bool operator==(const Pixel&, const Pixel&) = default;

    [[nodiscard]] bool is_transparent() const { return 2 * alpha < full; }
    /// From 0 to 1, by the weights of ITU-R BT.601.
    [[nodiscard]] double brightness() const { return (299.0 * red + 587.0 * green + 114.0 * blue) / (1000.0 * full); }
};

struct Bitmap {
    static constexpr std::size_t max_bytes = std::size_t{1} << 30U; ///< Of the file, and of the samples.
    static constexpr std::int64_t max_pixels = std::int64_t{1} << 28U;

    std::int32_t width = 0;
    std::int32_t height = 0;
    std::size_t channels = 1;            ///< Grey, grey and alpha, RGB or RGBA.
    std::uint32_t full = 255;            ///< Above 255, a sample is two bytes, the high one first.
    std::vector<std::uint8_t> samples{}; ///< From the top row.

    [[nodiscard]] std::size_t sample_bytes() const { return full > 255 ? 2 : 1; }
    [[nodiscard]] std::size_t row_bytes() const { return channels * sample_bytes() * width; }

    [[nodiscard]] std::uint32_t sample(std::size_t index) const {
        return full > 255 ? samples[2 * index] * 256U + samples[2 * index + 1] : samples[index];
    }

    [[nodiscard]] Pixel at(std::int32_t x, std::int32_t y) const {
        const std::size_t first = (static_cast<std::size_t>(y) * width + x) * channels;
        const std::size_t step = channels < 3 ? 0 : 1;
        return {sample(first), sample(first + step), sample(first + 2 * step),
                channels % 2 == 0 ? sample(first + channels - 1) : full, full};
    }
};

bool is_raw_terrain(const std::filesystem::path& file);

/// Goes by the bytes, whatever the extension says, except for TGA and raw terrain, which have no signature.
Bitmap read_bitmap(const std::filesystem::path& file);

Bitmap decode_png(std::string_view bytes);
/// PGM and PPM, as text or binary.
Bitmap decode_netpbm(std::string_view bytes);
/// BMP, JPEG and TGA.
Bitmap decode_with_stb(std::string_view bytes);

/// Judges a header before any room is made for its samples. `most_pixels` is what a file of this size could hold.
void check_header(const Bitmap& header, std::uint64_t most_pixels);

Error damaged_image(std::string_view cause);
inline constexpr std::string_view image_cut_off = "it is cut off before its last pixel";

} // namespace wend::io

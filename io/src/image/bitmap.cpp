#include "image/bitmap.hpp"

#include "text/text_file.hpp"

#include <wend/cells.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <utility>

namespace wend::io {
namespace {

bool is_netpbm(std::string_view bytes) {
    return bytes.starts_with("P2") || bytes.starts_with("P3") || bytes.starts_with("P5") || bytes.starts_with("P6");
}

/// A TGA's second byte says whether it has a palette.
bool may_be_tga(std::string_view bytes, const std::filesystem::path& file) {
    return extension_of(file) == ".tga" && bytes.size() > 1 && (bytes[1] == 0 || bytes[1] == 1);
}

/// Unity's and Unreal's terrain: a square of samples with no header. Unity may write the high byte first.
Bitmap decode_raw(std::string_view bytes) {
    // Wider samples may happen to fill a square of bytes, but then a byte is unlike its neighbour.
    const auto roughness = [&](std::size_t step) {
        std::int64_t sum = 0;
        for (std::size_t i = step; i < bytes.size(); ++i) {
            sum += std::abs(static_cast<std::uint8_t>(bytes[i]) - static_cast<std::uint8_t>(bytes[i - step]));
        }
        return sum;
    };
    for (const std::size_t sample_bytes : {2, 1}) {
        const auto side = static_cast<std::size_t>(
            std::lround(std::sqrt(static_cast<double>(bytes.size()) / static_cast<double>(sample_bytes))));
        if (side < 2 || side * side * sample_bytes != bytes.size() ||
            (sample_bytes == 1 && 4 * roughness(1) > 5 * roughness(4))) {
            continue;
        }
        Bitmap bitmap{static_cast<std::int32_t>(side),
                      static_cast<std::int32_t>(side),
                      1,
                      sample_bytes == 2 ? 65535U : 255U,
                      {bytes.begin(), bytes.end()}};
        // Of ground, the high byte changes less.
        std::array<std::int64_t, 2> changes{};
        for (std::size_t i = 2; i < bytes.size(); ++i) {
            changes[i % 2] += std::abs(bitmap.samples[i] - bitmap.samples[i - 2]);
        }
        for (std::size_t i = 0;
             sample_bytes == 2 && (changes[0] == 0 || 4 * changes[0] >= changes[1]) && i < bytes.size(); i += 2) {
            std::swap(bitmap.samples[i], bitmap.samples[i + 1]);
        }
        return bitmap;
    }
    throw damaged_image(
        fmt::format("raw terrain is a square of 8 or 16 bits a sample, which these {} bytes aren't; export it as PNG",
                    bytes.size()));
}

Bitmap decode_any(std::string_view bytes, const std::filesystem::path& file) {
    constexpr std::size_t bmp_compression_at = 30;
    if (is_raw_terrain(file)) {
        return decode_raw(bytes);
    }
    if (bytes.starts_with("BM") && bytes.size() > bmp_compression_at && bytes[14] >= 40 &&
        (bytes[bmp_compression_at] == 1 || bytes[bmp_compression_at] == 2)) {
        throw damaged_image("it is a BMP with RLE compression; save it without, or as PNG");
    }
    if (bytes.starts_with("\x89PNG")) {
        return decode_png(bytes);
    }
    if (is_netpbm(bytes)) {
        return decode_netpbm(bytes);
    }
    if (bytes.starts_with("BM") || bytes.starts_with("\xFF\xD8") || may_be_tga(bytes, file)) {
        return decode_with_stb(bytes);
    }
    // An editor may have saved a PGM of text with a byte-order mark, or as UTF-16.
    if (const auto text = attempt([&] { return decode_text(bytes, file); }); text && is_netpbm(trimmed(*text))) {
        return decode_netpbm(trimmed(*text));
    }
    throw Error{ErrorCode::invalid_file,
                bytes.empty() ? "the file is empty" : "this is not a PNG, PGM, PPM, BMP, JPEG or TGA image"};
}

} // namespace

bool is_raw_terrain(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".raw" || extension == ".r16" || extension == ".r8";
}

Error damaged_image(std::string_view cause) {
    return {ErrorCode::invalid_file, fmt::format("the image can't be read: {}", cause)};
}

void check_header(const Bitmap& header, std::uint64_t most_pixels) {
    if (header.width < 1 || header.height < 1) {
        throw damaged_image("it has no pixels");
    }
    const std::int64_t pixels = std::int64_t{header.width} * header.height;
    if (header.width > GridLayout::max_side || header.height > GridLayout::max_side || pixels > Bitmap::max_pixels ||
        std::uint64_t{header.row_bytes()} * header.height > Bitmap::max_bytes) {
        throw Error{ErrorCode::limit_exceeded,
                    fmt::format("the image is {} by {} pixels; the limits are {} a side, {} in all and {} MiB when "
                                "unpacked. Scale it down",
                                header.width, header.height, GridLayout::max_side, Bitmap::max_pixels,
                                Bitmap::max_bytes >> 20U)};
    }
    if (std::cmp_greater(pixels, most_pixels)) {
        throw damaged_image(image_cut_off);
    }
}

Bitmap read_bitmap(const std::filesystem::path& file) {
    return in_file(file, [&] { return decode_any(read_binary_file(file, Bitmap::max_bytes), file); });
}

} // namespace wend::io

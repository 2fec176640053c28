#include "image/bitmap.hpp"

#include "image/decoders.hpp"
#include "text/text_file.hpp"

#include <wend/cells.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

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

Result<Bitmap> decode_any(std::string_view bytes, const std::filesystem::path& file) {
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
    if (const auto text = decode_text(bytes, file); text && is_netpbm(trimmed(*text))) {
        return decode_netpbm(trimmed(*text));
    }
    return Error{ErrorCode::invalid_file,
                 bytes.empty() ? "the file is empty" : "this is not a PNG, PGM, PPM, BMP, JPEG or TGA image"};
}

} // namespace

Error damaged_image(std::string_view cause) {
    return {ErrorCode::invalid_file, fmt::format("the image can't be read: {}", cause)};
}

Result<> check_header(const Bitmap& header, std::uint64_t most_pixels) {
    if (header.width < 1 || header.height < 1) {
        return damaged_image("it has no pixels");
    }
    const std::int64_t pixels = std::int64_t{header.width} * header.height;
    if (header.width > GridLayout::max_side || header.height > GridLayout::max_side || pixels > Bitmap::max_pixels ||
        std::uint64_t{header.row_bytes()} * header.height > Bitmap::max_bytes) {
        return Error{ErrorCode::limit_exceeded,
                     fmt::format("the image is {} by {} pixels; the limits are {} a side, {} in all and {} MiB when "
                                 "unpacked. Scale it down",
                                 header.width, header.height, GridLayout::max_side, Bitmap::max_pixels,
                                 Bitmap::max_bytes >> 20U)};
    }
    return std::cmp_greater(pixels, most_pixels) ? damaged_image(image_cut_off) : Result<>{};
}

Result<Bitmap> decode_bitmap(std::string_view bytes, const std::filesystem::path& file) {
    auto bitmap = decode_any(bytes, file);
    if (!bitmap) {
        return located(bitmap.error(), file);
    }
    return bitmap;
}

Result<Bitmap> read_bitmap(const std::filesystem::path& file) {
    const auto bytes = read_binary_file(file, Bitmap::max_bytes);
    return bytes ? decode_bitmap(*bytes, file) : bytes.error();
}

} // namespace wend::io

// A decoder for each family of image formats. Their errors don't name the file.
#pragma once

#include "image/bitmap.hpp"

#include <cstdint>

namespace wend::io {

Result<Bitmap> decode_png(std::string_view bytes);
/// PGM and PPM, as text or binary.
Result<Bitmap> decode_netpbm(std::string_view bytes);
/// BMP, JPEG and TGA.
Result<Bitmap> decode_with_stb(std::string_view bytes);

/// Judges a header before any room is made for its samples. `most_pixels` is what a file of this size could hold.
Result<> check_header(const Bitmap& header, std::uint64_t most_pixels);

Error damaged_image(std::string_view cause);
inline constexpr std::string_view image_cut_off = "it is cut off before its last pixel";

} // namespace wend::io

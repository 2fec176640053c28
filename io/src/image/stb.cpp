#include "image/bitmap.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace wend::io {
namespace {

/// A JPEG spends at least a bit on each block of 64. BMP and TGA pack fewer.
constexpr std::size_t stb_pixels_per_byte = 512;

/// stb takes missing bytes for zeros, so only its source can tell that a file is cut off.
struct StbSource {
    std::string_view rest{};
    const char* buffer = nullptr; ///< stb's own, which it fills first and which the file's end need not fill.
    bool ran_out = false;

    static int read(void* user, char* to, int size) {
        StbSource& source = *static_cast<StbSource*>(user);
        source.buffer = source.buffer == nullptr ? to : source.buffer;
        const auto given = static_cast<int>(source.rest.copy(to, size));
        source.rest.remove_prefix(given);
        source.ran_out = source.ran_out || (to == source.buffer ? given == 0 : given < size);
        return given;
    }

    static void skip(void* user, int count) {
        std::string_view& rest = static_cast<StbSource*>(user)->rest;
        rest.remove_prefix(std::min<std::size_t>(std::max(count, 0), rest.size()));
    }

    static int is_at_end(void* user) { return static_cast<StbSource*>(user)->rest.empty() ? 1 : 0; }
};

Error stb_fault() {
    const char* reason = stbi_failure_reason();
    return damaged_image(reason == nullptr ? "it is damaged" : reason);
}

} // namespace

Bitmap decode_with_stb(std::string_view bytes) {
    Bitmap bitmap;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &bitmap.width, &bitmap.height, &channels) == 0) {
        throw stb_fault();
    }
    // A BMP that is stored from the top has a negative height.
    bitmap.height = std::abs(std::max(bitmap.height, -INT32_MAX));
    bitmap.channels = channels;
    check_header(bitmap, std::uint64_t{bytes.size()} * stb_pixels_per_byte);
    StbSource source{bytes};
    const stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::is_at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> samples{
        stbi_load_from_callbacks(&callbacks, &source, &bitmap.width, &bitmap.height, &channels, channels),
        stbi_image_free};
    if (!samples || source.ran_out) {
        throw source.ran_out ? damaged_image(image_cut_off) : stb_fault();
    }
    bitmap.samples.assign(samples.get(), samples.get() + bitmap.row_bytes() * bitmap.height);
    return bitmap;
}

} // namespace wend::io

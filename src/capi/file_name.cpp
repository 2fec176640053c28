#include "capi/file_name.hpp"

#include <array>
#include <bit>

namespace wend::capi {
namespace {

bool is_utf8(std::string_view bytes) {
    constexpr std::array<std::uint32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<std::uint8_t>(bytes[i++]);
        const auto length = static_cast<std::size_t>(std::countl_one(lead));
        if (length == 1 || length > 4) {
            return false;
        }
        std::uint32_t letter = lead & (0x7FU >> length);
        for (std::size_t read = 1; read < length; ++read, ++i) {
            if (i == bytes.size() || std::countl_one(static_cast<std::uint8_t>(bytes[i])) != 1) {
                return false;
            }
            letter = (letter << 6U) | (static_cast<std::uint8_t>(bytes[i]) & 0x3FU);
        }
        if (letter < least_of_length[length] || letter > 0x10FFFF || (letter >= 0xD800 && letter <= 0xDFFF)) {
            return false;
        }
    }
    return true;
}

} // namespace

// On Windows, a path that is made of anything but UTF-8 throws.
FilePath take(Reader& reader, FileName file) {
    if (file.text == nullptr || !is_utf8(file.text)) {
        reader.fail({.message = file.text == nullptr ? "the file's name is null" : "the file's name isn't UTF-8"});
        return "";
    }
    const std::string_view name{file.text};
    return std::u8string{name.begin(), name.end()};
}

} // namespace wend::capi

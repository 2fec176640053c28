// stb reads neither the text forms nor a maximum other than 255 correctly.
#include "image/bitmap.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace wend::io {
namespace {

bool is_netpbm_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

void skip_netpbm_comment(std::string_view& rest) {
    if (rest.starts_with('#')) {
        rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    }
}

std::string_view take_netpbm_word(std::string_view& rest) {
    for (skip_netpbm_comment(rest); !rest.empty() && is_netpbm_space(rest[0]); skip_netpbm_comment(rest)) {
        rest.remove_prefix(1);
    }
    const auto ends_word = [](char letter) { return is_netpbm_space(letter) || letter == '#'; };
    const std::string_view word{rest.begin(), std::ranges::find_if(rest, ends_word)};
    rest.remove_prefix(word.size());
    return word;
}

std::int32_t take_netpbm_number(std::string_view& rest, std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string_view word = take_netpbm_word(rest);
    const std::int64_t number = parse_integer(word).value_or(-1);
    if (word.empty()) {
        throw damaged_image(image_cut_off);
    }
    if (number < least || number > most) {
        throw damaged_image(
            fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, in_quotes(word)));
    }
    return static_cast<std::int32_t>(number);
}

Bitmap take_netpbm_header(std::string_view& rest, std::size_t channels) {
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    const auto width = take_netpbm_number(rest, "its width", 1, most);
    const auto height = take_netpbm_number(rest, "its height", 1, most);
    const auto full = take_netpbm_number(rest, "its maximum value", 1, 65535);
    Bitmap header{.width = width, .height = height, .channels = channels, .full = static_cast<std::uint32_t>(full)};
    check_header(header, rest.size() / channels);
    return header;
}

void read_text_samples(std::string_view rest, Bitmap& bitmap) {
    const std::size_t size = bitmap.row_bytes() * bitmap.height;
    bitmap.samples.reserve(size);
    while (bitmap.samples.size() < size) {
        const auto value = take_netpbm_number(rest, "a pixel's value", 0, bitmap.full);
        if (bitmap.sample_bytes() == 2) {
            bitmap.samples.push_back(static_cast<std::uint8_t>(value / 256));
        }
        bitmap.samples.push_back(static_cast<std::uint8_t>(value % 256));
    }
    if (!take_netpbm_word(rest).empty()) {
        throw damaged_image("it has more pixels than its header says");
    }
}

void read_binary_samples(std::string_view rest, Bitmap& bitmap) {
    const std::size_t size = bitmap.row_bytes() * bitmap.height;
    skip_netpbm_comment(rest);
    // One blank ends the header, but some programs on Windows write two.
    const std::size_t start = rest.starts_with("\r\n") && rest.size() >= size + 2 ? 2 : 1;
    if (rest.size() < start + size) {
        throw damaged_image(image_cut_off);
    }
    const std::string_view samples = rest.substr(start, size);
    bitmap.samples.assign(samples.begin(), samples.end());
    for (std::size_t i = 0; i < size / bitmap.sample_bytes(); ++i) {
        if (bitmap.sample(i) > bitmap.full) {
            throw damaged_image(
                fmt::format("a pixel's value is {}, above its maximum of {}", bitmap.sample(i), bitmap.full));
        }
    }
}

} // namespace

Bitmap decode_netpbm(std::string_view bytes) {
    const char form = bytes[1];
    std::string_view rest = bytes.substr(2);
    auto bitmap = take_netpbm_header(rest, form == '3' || form == '6' ? 3 : 1);
    form < '4' ? read_text_samples(rest, bitmap) : read_binary_samples(rest, bitmap);
    return bitmap;
}

} // namespace wend::io

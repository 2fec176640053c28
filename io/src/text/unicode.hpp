// Unicode, through ICU.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wend::io {

constexpr std::string_view replacement_character = "\uFFFD";

/// From the encoding that a byte-order mark names, or else UTF-8. What isn't valid becomes `replacement_character`.
std::string to_utf8(std::string_view bytes);

struct Letter {
    std::string_view text{};
    std::int32_t code = 0; ///< Negative if the bytes are no UTF-8.
};

/// Removes one character from `text`, which isn't empty.
Letter take_letter(std::string_view& text);

bool is_one_character(std::string_view text);

/// Whether it has three different letters in a row, as words do and drawings seldom.
bool has_word(std::string_view text);

} // namespace wend::io

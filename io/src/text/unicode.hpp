// The encodings that editors and spreadsheets save text in.
#pragma once

#include <string>
#include <string_view>

namespace wend::io {

constexpr char32_t replacement_character = 0xFFFD;

void append_utf8(std::string& text, char32_t code);
/// Removes one character from `text`, which isn't empty. A byte that begins none gives `replacement_character`.
char32_t take_utf8(std::string_view& text);

/// UTF-8 without a byte-order mark, from UTF-8, UTF-16 or UTF-32 of either byte order, or else Windows-1252.
std::string to_utf8(std::string bytes);

} // namespace wend::io

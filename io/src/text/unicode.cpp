#include "text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace wend::io {

std::string to_utf8(std::string_view bytes) {
    const auto size = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), INT32_MAX));
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size.
    const char* const marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    const auto convert_into = [&](std::string& text) {
        status = U_ZERO_ERROR;
        text.resize(static_cast<std::size_t>(ucnv_convert("UTF-8", marked != nullptr ? marked : "UTF-8", text.data(),
                                                          static_cast<std::int32_t>(text.size()), bytes.data() + mark,
                                                          size - mark, &status)));
    };
    std::string text(static_cast<std::size_t>(size), '\0');
    convert_into(text);
    if (status == U_BUFFER_OVERFLOW_ERROR) { // It now has the size that it needs.
        convert_into(text);
    }
    return text;
}

Letter take_letter(std::string_view& text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto most = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    std::int32_t size = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, size, most, code); // NOLINT(bugprone-inc-dec-in-conditions): in ICU's macro.
    const Letter letter{text.substr(0, static_cast<std::size_t>(size)), code};
    text.remove_prefix(letter.text.size());
    return letter;
}

bool is_one_character(std::string_view text) {
    if (!text.empty()) {
        take_letter(text);
    }
    return text.empty();
}

bool has_word(std::string_view text) {
    std::int32_t first = 0;
    std::int32_t second = 0;
    while (!text.empty()) {
        const std::int32_t code = take_letter(text).code;
        const std::int32_t third = u_isalpha(code) != 0 ? code : 0;
        if (std::min({first, second, third}) > 0 && first != second && second != third && first != third) {
            return true;
        }
        first = second;
        second = third;
    }
    return false;
}

} // namespace wend::io

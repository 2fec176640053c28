#include <wend/io/vocabulary.hpp>

#include "settings/bake.hpp"

#include <wend/io/words.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace wend::io {

constinit const Vocabulary<Up> up_axes{detail::choices<Up>};
constinit const Vocabulary<Faces> face_sides{detail::choices<Faces>};
constinit const Vocabulary<CellShape> cell_shapes{detail::choices<CellShape>};

std::optional<std::size_t> find_word(std::span<const std::string_view> words, std::string_view text) {
    const std::string wanted = lower_case(trimmed(text));
    const auto dashed = [](char letter) { return letter == '_' ? '-' : letter; };
    const auto found = std::ranges::find_if(
        words, [&](std::string_view word) { return std::ranges::equal(word, wanted, {}, dashed, dashed); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>{found - words.begin()};
}

std::string list_of(std::span<const std::string_view> words, std::string_view quote) {
    const std::string between = fmt::format("{0}, {0}", quote);
    return fmt::format("{0}{1}{0} or {0}{2}{0}", quote, fmt::join(words.first(words.size() - 1), between),
                       words.back());
}

} // namespace wend::io

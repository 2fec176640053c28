// The words for settings with a few choices, which options and scenes share.
#pragma once

#include <wend/bake.hpp>
#include <wend/grid.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace wend::io {

/// The place of `text` among `words`. Case doesn't matter, and `_` is the same as `-`.
std::optional<std::size_t> find_word(std::span<const std::string_view> words, std::string_view text);
/// "a, b or c", with `quote` on both sides of each word.
std::string list_of(std::span<const std::string_view> words, std::string_view quote = {});

/// A word for each value of an enumeration, in its order. Without a `Count`, it refers to words that are kept
/// elsewhere.
template <class Enum, std::size_t Count = 0> struct Vocabulary {
    std::conditional_t<Count == 0, std::span<const std::string_view>, std::array<std::string_view, Count>> words;

    std::optional<Enum> operator()(std::string_view text) const {
        const auto place = find_word(words, text);
        return place ? std::optional{static_cast<Enum>(*place)} : std::nullopt;
    }
    [[nodiscard]] std::string_view name_of(Enum value) const { return words[static_cast<std::size_t>(value)]; }
    [[nodiscard]] std::string listed() const { return list_of(words); }
};

/// The core's own words.
extern const Vocabulary<Up> up_axes;
extern const Vocabulary<Faces> face_sides;
extern const Vocabulary<CellShape> cell_shapes;

} // namespace wend::io

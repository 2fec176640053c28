// A set of heights in one word, which tells at once that most storeys have nothing to do with each other.
#pragma once

#include "bake/rules.hpp"

#include <bit>

namespace wend::detail {

/// Heights are divided into `bands_per_unit` bands for each unit, and the word's bits stand for them in turn, over and
/// over. Ranges that meet share a bit, and others may. The range is not upside down.
template <class Word> WEND_INLINE Word height_bits(HeightRange range, float bands_per_unit) {
    constexpr int width = std::numeric_limits<Word>::digits;
    constexpr auto all = std::numeric_limits<Word>::max();
    const auto band = [&](float height) { return floor_to_int(std::clamp(height * bands_per_unit, -1e9F, 1e9F)); };
    const std::int32_t first = band(range.bottom);
    const std::int32_t more = std::min(band(range.top) - first, width - 1);
    return std::rotl(static_cast<Word>(all >> (width - 1 - more)), static_cast<int>(static_cast<Index>(first) % width));
}

} // namespace wend::detail

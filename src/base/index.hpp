// 32-bit indices, which keep the hot arrays small.
#pragma once

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "base/sort.hpp"

#include <algorithm>
#include <cstdint>

namespace wend::detail {

using Index = std::uint32_t;
inline constexpr Index none = 0xFFFFFFFF;
/// More work than any search does.
inline constexpr std::uint64_t never = ~std::uint64_t{0};

template <class Container> Index count(const Container& items) { return static_cast<Index>(items.size()); }

inline void sort_distinct(Vector<Index>& indices) {
    quicksort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

/// Leaves them sorted and distinct.
inline void unite(Vector<Index>& indices, const Vector<Index>& more) {
    indices.insert(indices.end(), more.begin(), more.end());
    sort_distinct(indices);
}

} // namespace wend::detail

// 32-bit indices, which keep the hot arrays small.
#pragma once

#include <cstdint>

namespace wend::detail {

using Index = std::uint32_t;
inline constexpr Index none = 0xFFFFFFFF;

template <class Container> Index count(const Container& items) { return static_cast<Index>(items.size()); }

} // namespace wend::detail

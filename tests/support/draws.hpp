// Seeded random values. Draw inside braces or in separate statements: function arguments have no fixed order.
#pragma once

#include <wend/random.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <iterator>

namespace wend::test {

inline double draw(Random& random, double low, double high) { return low + ((high - low) * random.fraction()); }

inline std::size_t draw_index(Random& random, std::size_t count) { return random.next() % count; }

inline Vec2 draw_point(Random& random, double low, double high) {
    return {draw(random, low, high), draw(random, low, high)};
}

template <class Items> const auto& draw_from(Random& random, const Items& items) {
    return items[draw_index(random, std::size(items))];
}

} // namespace wend::test

// Shapes that share a side have it twice, once each way. Such pairs add nothing to any winding number.
#pragma once

#include "geometry/snap_round.hpp"

#include <bit>

namespace wend::detail {

/// Removes the pairs, and any segment of no length. `table` is working memory.
inline void cancel_opposites(Vector<Segment>& segments, Vector<Index>& table) {
    const auto hash = [](const Segment& segment) { // The same for its reverse.
        const Point sum = segment.from + segment.to;
        const std::uint64_t key = static_cast<Index>(sum.x) * 0x9E3779B1ULL + static_cast<Index>(sum.y);
        return static_cast<std::size_t>((key * 0x9E3779B97F4A7C15ULL) >> 36U);
    };
    table.assign(std::bit_ceil(2 * segments.size() + 1), none);
    for (Index index = 0; index < count(segments); ++index) {
        Segment& segment = segments[index];
        for (std::size_t slot = hash(segment);; ++slot) {
            Index& entry = table[slot & (table.size() - 1)];
            if (entry == none) {
                entry = index;
                break;
            }
            if (Segment& other = segments[entry]; other.from == segment.to && other.to == segment.from) {
                other.to = other.from;
                segment.to = segment.from;
                break;
            }
        }
    }
    std::erase_if(segments, [](const Segment& segment) { return segment.from == segment.to; });
}

} // namespace wend::detail

// Finds vertices that stand in the same place, which exporters duplicate at every seam.
#pragma once

#include "base/index.hpp"
#include "geometry/point.hpp"

#include <wend/random.hpp>

#include <bit>
#include <span>

namespace wend::detail {

/// For each vertex, the first that equals it.
inline Vector<Index> weld(std::span<const HighPoint> vertices) {
    Vector<Index> table(std::bit_ceil(2 * vertices.size() + 1), none);
    Vector<Index> firsts(vertices.size());
    for (Index vertex = 0; vertex < count(vertices); ++vertex) {
        const auto [at, height] = vertices[vertex];
        const std::uint64_t horizontal = std::uint64_t{static_cast<Index>(at.x)} << 32U | static_cast<Index>(at.y);
        std::size_t slot = Random{horizontal + std::bit_cast<Index>(height + 0.0F) * 0x9E3779B1ULL}.next();
        for (;; ++slot) {
            Index& entry = table[slot & (table.size() - 1)];
            entry = entry == none ? vertex : entry;
            if (vertices[entry].at == at && vertices[entry].height == height) {
                firsts[vertex] = entry;
                break;
            }
        }
    }
    return firsts;
}

} // namespace wend::detail

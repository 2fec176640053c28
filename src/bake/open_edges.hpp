// Finds the edges that only one triangle has. A mesh is closed at a vertex if every edge into it also leads out of it,
// which one sum for each vertex shows.
#pragma once

#include "bake/soup.hpp"

namespace wend::detail {

class RimSums {
public:
    explicit RimSums(std::size_t vertices) : sums_(vertices) {}

    void add(const Corners& triangle) {
        const auto scrambled = [](Index vertex) {
            const Index spread = (vertex + 1) * 0x9E3779B1U;
            return (spread ^ (spread >> 15U)) * 0x85EBCA6BU;
        };
        const auto [a, b, c] = triangle;
        sums_[a] += scrambled(b) - scrambled(c);
        sums_[b] += scrambled(c) - scrambled(a);
        sums_[c] += scrambled(a) - scrambled(b);
    }
    [[nodiscard]] bool is_open_at(Index vertex) const { return sums_[vertex] != 0; }

private:
    Vector<Index> sums_;
};

/// For each floor triangle, a bit for each corner whose opposite side has no other floor triangle beyond it.
Vector<std::uint8_t> find_floor_rims(const Soup& soup);

} // namespace wend::detail

#include "bake/open_edges.hpp"

namespace wend::detail {
namespace {

struct FloorSide {
    Index from;
    Index to;
    Index triangle;
    Index opposite_corner;
};

// Those whose ends are both on a rim, with their floor on the left. Double-sided faces are wound either way.
Vector<FloorSide> list_possible_rims(const Soup& soup) {
    Vector<std::pair<Index, bool>> floors;
    const Vector<Index>& welded = soup.welded;
    RimSums rims(welded.size());
    const auto corners_of = [&](Index triangle, bool is_clockwise) {
        const auto [a, b, c] = soup.triangles[triangle];
        return Corners{welded[a], welded[is_clockwise ? c : b], welded[is_clockwise ? b : c]};
    };
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        if (soup.facings[triangle] == Facing::floor) {
            const auto [a, b, c] = soup.triangles[triangle];
            floors.emplace_back(triangle, side(soup.vertices[a].at, soup.vertices[b].at, soup.vertices[c].at) < 0);
            rims.add(corners_of(triangle, floors.back().second));
        }
    }
    Vector<FloorSide> sides;
    for (const auto& [triangle, is_clockwise] : floors) {
        const Corners corners = corners_of(triangle, is_clockwise);
        for (Index corner = 0; corner < 3; ++corner) {
            const Index from = corners[(corner + 1) % 3];
            const Index to = corners[(corner + 2) % 3];
            if (rims.is_open_at(from) && rims.is_open_at(to)) {
                sides.push_back({from, to, triangle, is_clockwise ? (3 - corner) % 3 : corner});
            }
        }
    }
    return sides;
}

} // namespace

Vector<std::uint8_t> find_floor_rims(const Soup& soup) {
    const Vector<FloorSide> sides = list_possible_rims(soup);
    Vector<std::uint64_t> table(std::bit_ceil(2 * sides.size() + 1)); // No side's key is 0, since its ends differ.
    const auto key_of = [](Index from, Index to) { return std::uint64_t{from} << 32U | to; };
    const auto slot_of = [&](std::uint64_t key) -> std::uint64_t& {
        auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> 32U) & (table.size() - 1);
        while (table[slot] != 0 && table[slot] != key) {
            slot = (slot + 1) & (table.size() - 1);
        }
        return table[slot];
    };
    for (const FloorSide& one : sides) {
        slot_of(key_of(one.from, one.to)) = key_of(one.from, one.to);
    }
    Vector<std::uint8_t> rims(soup.triangles.size());
    for (const FloorSide& one : sides) {
        rims[one.triangle] |= static_cast<Index>(slot_of(key_of(one.to, one.from)) == 0) << one.opposite_corner;
    }
    return rims;
}

} // namespace wend::detail

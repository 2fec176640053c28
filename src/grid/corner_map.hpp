// Numbers the cells at obstacles' corners. Shortest paths need turn nowhere else, and every jump point is one.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "grid/stops.hpp"

namespace wend::detail {

Stops::Rule corner_rule(StepRule rule);

class CornerMap {
public:
    CornerMap(const BitPlane& open, StepRule rule);

    /// As it was when the map was made.
    [[nodiscard]] const BitPlane& open() const { return open_; }
    [[nodiscard]] Index corners() const { return count(cells_); }
    [[nodiscard]] Point cell(Index corner) const { return {cells_[corner][0], cells_[corner][1]}; }
    [[nodiscard]] std::size_t bytes() const;

    /// Places are those of the open cells' plane.
    [[nodiscard]] bool is_corner(Place place) const { return is_corner_.test(place); }
    [[nodiscard]] Index corner_at(Place place) const {
        const auto word = static_cast<std::size_t>(place) / 32;
        const auto bits = static_cast<std::uint32_t>(is_corner_.word(32 * static_cast<Place>(word)));
        return corners_before_[word] + count_bits(bits & ((1U << static_cast<unsigned>(place) % 32) - 1));
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(open_, is_corner_, corners_before_, cells_); }

private:
    /// Without the call that `std::popcount` makes on plain x86-64.
    static Index count_bits(std::uint32_t bits) {
        bits -= bits >> 1U & 0x55555555U;
        bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
        return ((bits + (bits >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U;
    }

    BitPlane open_;
    BitPlane is_corner_;
    Vector<Index> corners_before_;               ///< Before each 32 bits of `is_corner_`.
    Vector<std::array<std::uint16_t, 2>> cells_; ///< Row by row.
};

} // namespace wend::detail

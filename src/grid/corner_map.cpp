#include "grid/corner_map.hpp"

namespace wend::detail {
namespace {

// Diagonally next to a corner of an obstacle.
std::uint64_t off_corner(const Surroundings& cells, Heading /*run*/) {
    std::uint64_t found = 0;
    for (Heading heading = 1; heading < 8; heading += 2) {
        found |= ~cells[heading] & cells[heading + 7] & cells[heading + 1];
    }
    return found & cells.here;
}

// Beside the last cell of a wall.
std::uint64_t beside_corner(const Surroundings& cells, Heading /*run*/) {
    std::uint64_t found = 0;
    for (Heading heading = 0; heading < 8; heading += 2) {
        found |= ~cells[heading] & (cells[heading + 7] | cells[heading + 1]);
    }
    return found & cells.here;
}

} // namespace

ScanStops::Rule corner_rule(StepRule rule) { return cuts_corners(rule) ? beside_corner : off_corner; }

CornerMap::CornerMap(const BitPlane& open, StepRule rule)
    : open_(open), is_corner_(open.size()),
      corners_before_(static_cast<std::size_t>(open.bit_of(open.size()) / 32) + 1) {
    BitPlane::each_word(open.box(), [&](Point first, std::uint64_t mask) {
        const std::uint64_t found = corner_rule(rule)(Surroundings(open, first), 0) & mask;
        is_corner_.flip(open.bit_of(first), found);
        each_bit(found, [&](int i) {
            cells_.push_back({static_cast<std::uint16_t>(first.x + i), static_cast<std::uint16_t>(first.y)});
        });
    });
    cells_ = {cells_.begin(), cells_.end()}; // Without exceptions, libstdc++ ignores shrink_to_fit.
    for (std::size_t word = 1; word < corners_before_.size(); ++word) {
        const auto bits = static_cast<std::uint32_t>(is_corner_.word(32 * static_cast<BitIndex>(word - 1)));
        corners_before_[word] = corners_before_[word - 1] + count_bits(bits);
    }
}

std::size_t CornerMap::bytes() const {
    return open_.bytes() + is_corner_.bytes() + corners_before_.size() * sizeof(Index) +
           cells_.size() * sizeof(cells_[0]);
}

} // namespace wend::detail

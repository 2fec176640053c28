// The steps between cells: their directions, which are allowed, and how long they are.
#pragma once

#include "base/assert.hpp"
#include "grid/bit_plane.hpp"

#include <wend/grid_query.hpp>

#include <array>
#include <cstdlib>

namespace wend::detail {

inline Point point_of(Cell cell) { return {cell.x, cell.y}; }
inline Cell cell_of(Point point) { return {point.x, point.y}; }

/// Eighths of a turn from the first axis toward the second; odd ones are diagonal. Sums wrap round.
using Heading = unsigned;
/// A bit for each heading.
using Headings = unsigned;
inline constexpr Headings straight_headings = 0x55;
inline constexpr Headings all_headings = 0xFF;

inline constexpr std::array<Point, 8> unit_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
inline Point step_of(Heading heading) { return unit_steps[heading % 8]; }
/// Of a step to one of the eight neighbours.
inline Heading heading_of(Point step) {
    WEND_ASSERT(std::abs(step.x) <= 1 && std::abs(step.y) <= 1);
    static constexpr std::array<Heading, 9> by_step{5, 6, 7, 4, 0, 0, 3, 2, 1};
    return by_step[3 * step.y + step.x + 4];
}
inline Headings only(Heading heading) { return 1U << heading % 8; }
inline bool is_diagonal(Heading heading) { return heading % 2 == 1; }
inline Point sign_of(Point p) { return {(p.x > 0 ? 1 : 0) - (p.x < 0 ? 1 : 0), (p.y > 0 ? 1 : 0) - (p.y < 0 ? 1 : 0)}; }
inline std::int32_t steps_in(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

/// Lengths are whole numbers, so that equal ways tie exactly. 19601 / 13860 is √2 to nine digits, and orders any two
/// paths rightly unless one has 13,860 more diagonals than the other.
using Length = std::int64_t;
inline constexpr Length straight_length = 13860;
inline constexpr Length exact_diagonal_length = 19601;

/// The neighbours and the corner cutting of squares, as one choice.
enum class StepRule : std::uint8_t { four, never_cut, cut_past_one, always_cut };

constexpr bool cuts_corners(StepRule rule) { return rule >= StepRule::cut_past_one; }

/// Of all shortest ways over open ground, the searches take the one that first sweeps and then scans.
constexpr Headings swept_headings(StepRule rule) { return rule == StepRule::four ? 0x44 : 0xAA; }
constexpr Headings scanned_headings(StepRule rule) { return rule == StepRule::four ? 0x11 : 0x55; }

/// Whether a diagonal step may go between two cells, given which of them are open.
inline bool may_pass(StepRule rule, bool first, bool second) {
    if (rule == StepRule::cut_past_one) {
        return first || second;
    }
    return rule == StepRule::always_cut || (first && second);
}

/// `step` is to one of the eight neighbours.
inline bool can_step(const BitPlane& open, StepRule rule, Point from, Point step) {
    return open.at(from + step) && may_pass(rule, open.at(from + Point{step.x, 0}), open.at(from + Point{0, step.y}));
}

/// The headings in which the cell has an open neighbour.
inline Headings open_round(const BitPlane& open, Point cell) {
    const auto row = [&](std::int32_t y) { return static_cast<Headings>(open.word(open.bit_of(cell + Point{-1, y}))); };
    const Headings level = row(0);
    const Headings ahead = row(1);
    return (level >> 2U & 1U) | (ahead >> 1U & 2U) | (ahead << 1U & 4U) | (ahead << 3U & 8U) | (level << 4U & 16U) |
           (row(-1) & 7U) << 5U;
}

/// How a unit steps over squares.
struct Stepping {
    StepRule rule = StepRule::never_cut;
    Length diagonal_length = exact_diagonal_length; ///< With four neighbours, that of two steps.

    friend bool operator==(const Stepping&, const Stepping&) = default;

    static Stepping of(const Movement& movement) {
        if (movement.neighbours == Neighbours::four) {
            return {StepRule::four, 2 * straight_length};
        }
        return {static_cast<StepRule>(static_cast<int>(movement.corner_cutting) + 1),
                movement.diagonal_cost == DiagonalCost::exact ? exact_diagonal_length : straight_length * 14 / 10};
    }

    /// Over open ground.
    [[nodiscard]] Length distance(Point offset) const {
        const std::int32_t x = std::abs(offset.x);
        const std::int32_t y = std::abs(offset.y);
        return (x + y) * straight_length - std::min(x, y) * (2 * straight_length - diagonal_length);
    }

    /// Where the shortest way over open ground turns, if it first goes diagonally, or with four neighbours along a
    /// column.
    [[nodiscard]] Point bend(Point from, Point to) const {
        const Point offset = to - from;
        const Point size{std::abs(offset.x), std::abs(offset.y)};
        return rule == StepRule::four ? Point{from.x, to.y}
                                      : from + Point{std::min(std::max(offset.x, -size.y), size.y),
                                                     std::min(std::max(offset.y, -size.x), size.x)};
    }
};

} // namespace wend::detail

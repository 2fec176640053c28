// The moves of jump point search (Harabor and Grastien, 2011 and 2014). Of all equally short paths it tries only those
// that take their diagonal steps first, so it need only stop where an obstacle's corner forces a turn.
//
// From a cell it scans along straight lines, and sweeps: it steps diagonally, and scans along both axes after each
// step. With four neighbours it sweeps along columns, and scans both ways along each row.
#pragma once

#include "grid/jump_map.hpp"

#include <type_traits>

namespace wend::detail {

/// Calls `use(rule)` with the rule as a constant.
template <class Use> auto with_constant(StepRule rule, const Use& use) {
    switch (rule) {
    case StepRule::four:
        return use(std::integral_constant<StepRule, StepRule::four>{});
    case StepRule::never_cut:
        return use(std::integral_constant<StepRule, StepRule::never_cut>{});
    case StepRule::cut_past_one:
        return use(std::integral_constant<StepRule, StepRule::cut_past_one>{});
    default:
        return use(std::integral_constant<StepRule, StepRule::always_cut>{});
    }
}

/// The sides to which a path that comes to a cell in some heading is forced to turn.
using Turns = unsigned;
inline constexpr Turns left_turn = 1;
inline constexpr Turns right_turn = 2;

inline Turns forced_turns(const BitPlane& open, StepRule rule, Point cell, Heading heading) {
    const Headings round = open_round(open, cell) * 0x101U >> heading; // As seen along the heading.
    if (cuts_corners(rule) && !is_diagonal(heading)) {
        return ((round & 0x06U) == 0x02 ? left_turn : 0) | ((round & 0xC0U) == 0x80 ? right_turn : 0);
    }
    return ((round & 0x0CU) == 0x04 ? left_turn : 0) | ((round & 0x60U) == 0x40 ? right_turn : 0);
}

/// The headings to go on in from a jump point. A sweep that finds one has gone on by itself.
inline Headings onward_headings(StepRule rule, Heading heading, Turns turns) {
    constexpr std::array<Headings, 4> with_both_steps{0x01, 0x07, 0xC1, 0xC7};
    Headings onward = with_both_steps[turns];
    if (cuts_corners(rule)) {
        onward &= is_diagonal(heading) ? 0x44U : 0x83U;
    }
    return onward * 0x101U << heading >> 8U & all_headings;
}

template <StepRule Rule> class Jumper {
public:
    Jumper(const BitPlane& open, const JumpMap& map) : open_(&open), stops_(&map.stops()), flags_(map.flags()) {}

    /// Calls `found(cell, heading)` for each jump point that these headings lead to, by way of Stepping::bend, and
    /// `passed(cell)` for each cell of a sweep that has its flag.
    template <class Found, class Passed>
    void jump(Point cell, Headings headings, const Found& found, const Passed& passed) const {
        const BitIndex bit = open_->bit_of(cell);
        each_bit(headings & scanned_headings(Rule) & flags_[bit], [&](Heading heading) { scan(cell, heading, found); });
        each_bit(headings & swept_headings(Rule), [&](Heading heading) { sweep(cell, bit, heading, found, passed); });
    }
    template <class Found> void jump(Point cell, Headings headings, const Found& found) const {
        jump(cell, headings, found, [](Point) {});
    }

private:
    template <class Found> void scan(Point cell, Heading heading, const Found& found) const {
        found(cell + step_of(heading) * stops_->distance(stops_->bit_of(heading, cell)), heading);
    }

    template <class Found, class Passed>
    void sweep(const Point start, BitIndex bit, Heading heading, const Found& found, const Passed& passed) const {
        constexpr Heading aside = Rule == StepRule::four ? 2 : 1;
        const Headings own_flag = JumpMap::sweep_flag(heading);
        const Headings scan_flags = JumpMap::scan_flag(heading + aside) | JumpMap::scan_flag(heading + 8 - aside);
        const Point step = step_of(heading);
        const BitIndex open_step = open_->offset_of(step);
        Point cell = start;
        for (Headings flags = flags_[bit]; (flags & own_flag) == 0 || can_step(*open_, Rule, cell, step);) {
            std::int32_t steps = 0;
            do {
                ++steps;
                bit += open_step;
                flags = flags_[bit];
            } while ((flags & (own_flag | scan_flags)) == 0);
            cell = cell + step * steps;
            each_bit(flags & scan_flags, [&](Heading side) { scan(cell, side, found); });
            if ((flags & own_flag) != 0) {
                passed(cell);
                if (cuts_corners(Rule) && forced_turns(*open_, Rule, cell, heading) != 0) {
                    found(cell, heading);
                }
            }
        }
    }

    const BitPlane* open_;
    const ScanStops* stops_;
    const std::uint8_t* flags_;
};

} // namespace wend::detail

#include "grid/jump_map.hpp"

#include "base/assert.hpp"

namespace wend::detail {
namespace {

// A wall beside the way has just ended.
std::uint64_t past_wall_end(const Surroundings& cells, Heading heading) {
    return (cells[heading + 2] & ~cells[heading + 3]) | (cells[heading + 6] & ~cells[heading + 5]);
}

// A wall beside the way is about to end.
std::uint64_t before_wall_end(const Surroundings& cells, Heading heading) {
    return (cells[heading + 1] & ~cells[heading + 2]) | (cells[heading + 7] & ~cells[heading + 6]);
}

ScanStops::Rule jump_point_rule(StepRule rule) { return cuts_corners(rule) ? before_wall_end : past_wall_end; }

std::uint64_t sweep_may_end_or_turn(const Surroundings& cells, Heading heading, StepRule rule) {
    if (rule == StepRule::four) {
        return ~cells[heading];
    }
    const std::uint64_t is_hemmed = ~(cells[heading] & cells[heading + 1] & cells[heading + 7]);
    return cuts_corners(rule) ? is_hemmed | past_wall_end(cells, heading) : is_hemmed;
}

} // namespace

JumpMap::JumpMap(const BitPlane& open, StepRule rule)
    : rule_(rule), stops_(open, jump_point_rule(rule)), flags_(static_cast<std::size_t>(open.bit_of(open.size())) + 1) {
    flag_sweeps(open, open.box());
    BitPlane::each_word(open.box(), [&](Point first, std::uint64_t mask) {
        const Surroundings cells(open, first);
        each_bit(scanned_headings(rule), [&](Heading heading) {
            each_bit(cells.here & jump_point_rule(rule)(cells, heading) & mask,
                     [&](int i) { flag_scans_to(open, first + Point{i, 0}, heading, true); });
        });
    });
}

void JumpMap::update(const BitPlane& open, const Box& changed) {
    stops_.update(open, changed);
    const Box near = changed.grown(1).within(open.box());
    each_cell(near, [&](Point cell) { flags_[open.bit_of(cell)] &= straight_headings; });
    flag_sweeps(open, near);
    // Every run of cells whose scans may have changed ends at one of these, or passes one.
    each_cell(near, [&](Point cell) {
        each_bit(scanned_headings(rule_), [&](Heading heading) {
            const BitIndex bit = stops_.bit_of(heading, cell);
            if (!open.at(cell) || stops_.is_stop(bit)) {
                flag_scans_to(open, cell, heading, open.at(cell));
            }
            if (open.at(cell) && !near.holds(cell + step_of(heading))) {
                flag_scans_to(open, cell + step_of(heading), heading,
                              open.at(cell + step_of(heading) * stops_.distance(bit)));
            }
        });
    });
}

void JumpMap::add_stop(const BitPlane& open, Point cell) {
    stops_.add(cell);
    flags_[open.bit_of(cell)] |= all_headings - straight_headings;
    each_bit(scanned_headings(rule_), [&](Heading heading) { flag_scans_to(open, cell, heading, true); });
}

std::int32_t JumpMap::open_ahead(const BitPlane& open, Point cell, Heading heading) const {
    WEND_ASSERT(open.at(cell) && !is_diagonal(heading));
    const BitIndex start = stops_.bit_of(heading, cell);
    std::int32_t steps = 0;
    do {
        steps += stops_.distance(start + steps);
    } while (open.at(cell + step_of(heading) * steps));
    return steps - 1;
}

void JumpMap::flag_sweeps(const BitPlane& open, const Box& box) {
    BitPlane::each_word(box, [&](Point first, std::uint64_t mask) {
        const Surroundings cells(open, first);
        std::uint8_t* flags = flags_.data() + open.bit_of(first);
        each_bit(swept_headings(rule_), [&](Heading heading) {
            each_bit(cells.here & sweep_may_end_or_turn(cells, heading, rule_) & mask,
                     [&](int i) { flags[i] |= sweep_flag(heading); });
        });
    });
}

// Goes back from `end` over the cells whose scans come to it.
void JumpMap::flag_scans_to(const BitPlane& open, Point end, Heading heading, bool is_jump_point) {
    const BitIndex step = open.offset_of(step_of(heading));
    const Headings kept = ~scan_flag(heading);
    const Headings added = is_jump_point ? scan_flag(heading) : 0;
    BitIndex stop_bit = stops_.bit_of(heading, end);
    for (BitIndex bit = open.bit_of(end) - step; open.test(bit); bit -= step) {
        flags_[bit] = static_cast<std::uint8_t>((flags_[bit] & kept) | added);
        if (stops_.is_stop(--stop_bit)) {
            return;
        }
    }
}

} // namespace wend::detail

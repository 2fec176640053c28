#include "grid/jump_graph.hpp"

#include <limits>

#include "base/assert.hpp"

namespace wend::detail {

JumpGraph::JumpGraph(const BitPlane& open, const Stepping& stepping)
    : map_(open, stepping.rule), stepping_(stepping), jump_map_(open, stepping.rule) {
    Vector<Jump> jumps;
    for (Index corner = 0; corner < map_.corners() && can_build(); ++corner) {
        jumps.clear();
        add_fan(corner, jumps);
        jump_count_ += jumps.size();
        fans_fit_ = jumps.size() <= std::numeric_limits<std::uint16_t>::max();
    }
}

void JumpGraph::build() {
    WEND_ASSERT(can_build() && fans_.empty());
    fans_.reserve(map_.corners());
    jumps_.reserve(static_cast<std::size_t>(jump_count_));
    for (Index corner = 0; corner < map_.corners(); ++corner) {
        fans_.push_back(add_fan(corner, jumps_));
    }
    WEND_ASSERT(jumps_.size() == jump_count_);
    mark_dead_ends(jumps_);
}

std::uint64_t JumpGraph::bytes() const {
    return unbuilt_bytes() + std::uint64_t{map_.corners()} * sizeof(Fan) + jump_count_ * sizeof(Jump);
}

void JumpGraph::find_first_jumps(Point cell, Vector<Jump>& jumps) const {
    jumps.clear();
    add_jumps(cell, all_headings, jumps);
    mark_dead_ends(jumps);
}

void JumpGraph::add_jumps(Point cell, Headings headings, Vector<Jump>& jumps) const {
    const BitPlane& open = map_.open();
    with_constant(stepping_.rule, [&](auto rule) {
        Jumper<rule()>(open, jump_map_).jump(cell, headings, [&](Point end, Heading heading) {
            jumps.emplace_back(map_.corner_at(open.bit_of(end)), heading, true);
        });
    });
}

JumpGraph::Fan JumpGraph::add_fan(Index corner, Vector<Jump>& jumps) const {
    const StepRule rule = stepping_.rule;
    const Point cell = map_.cell(corner);
    Fan fan{count(jumps)};
    for (Heading heading = 0; heading < 8; ++heading) {
        const bool is_arrival = (cuts_corners(rule) || heading % (rule == StepRule::four ? 4 : 2) == 0) &&
                                can_step(map_.open(), rule, cell, step_of(heading + 4));
        if (const Turns turns = forced_turns(map_.open(), rule, cell, heading); is_arrival && turns != 0) {
            add_jumps(cell, onward_headings(rule, heading, turns), jumps);
        }
        fan.ends[heading] = static_cast<std::uint16_t>(jumps.size() - fan.first);
    }
    return fan;
}

void JumpGraph::mark_dead_ends(std::span<Jump> jumps) const {
    for (Jump& jump : jumps) {
        jump = {jump.to(), jump.heading(), !jumps_after(jump.to(), jump.heading()).empty()};
    }
}

} // namespace wend::detail

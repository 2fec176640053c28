// Tells quickly whether a cell can go straight to one goal: diagonally to a bend, then along the goal's row or column.
//
//           |         The open runs through the goal G form a cross, which is measured once. A cell c can see G
//     --b---G----     only if its bend b lies on that cross: two comparisons, which rule out nearly every cell.
//      /    |         Only then is the diagonal walked. So the jumps never have to look out for the goal.
//     c
#pragma once

#include "grid/jump_map.hpp"

namespace wend::detail {

class GoalSight {
public:
    GoalSight() = default;
    /// The goal is open.
    GoalSight(const BitPlane& open, const JumpMap& jumps, const Stepping& stepping, Point goal)
        : open_(&open), jumps_(&jumps), stepping_(stepping), goal_(goal),
          cross_{goal - Point{jumps.open_ahead(open, goal, 4), jumps.open_ahead(open, goal, 6)},
                 goal + Point{jumps.open_ahead(open, goal, 0), jumps.open_ahead(open, goal, 2)}} {}

    /// Whether the leg after the bend is open. That rules out nearly every cell.
    [[nodiscard]] bool may_be_open_from(Point cell) const {
        const Point from_low = stepping_.bend(cell, goal_) - cross_.min;
        const int is_within =
            static_cast<int>(static_cast<unsigned>(from_low.x) <= static_cast<unsigned>(cross_.size().x)) &
            static_cast<int>(static_cast<unsigned>(from_low.y) <= static_cast<unsigned>(cross_.size().y));
        return is_within != 0;
    }

    /// The cell is open.
    [[nodiscard]] bool is_open_from(Point cell) const { return may_be_open_from(cell) && reaches_bend(cell); }

private:
    [[nodiscard]] bool reaches_bend(Point cell) const {
        const Point bend = stepping_.bend(cell, goal_);
        const Point step = sign_of(bend - cell);
        const Headings flag = JumpMap::sweep_flag(heading_of(step));
        const BitIndex open_step = open_->offset_of(step);
        for (BitIndex bit = open_->bit_of(cell); cell != bend; cell = cell + step, bit += open_step) {
            if ((jumps_->flags()[bit] & flag) != 0 && !can_step(*open_, stepping_.rule, cell, step)) {
                return false;
            }
        }
        return true;
    }

    const BitPlane* open_ = nullptr;
    const JumpMap* jumps_ = nullptr;
    Stepping stepping_;
    Point goal_;
    Box cross_; ///< Bounds of the open runs through the goal.
};

} // namespace wend::detail

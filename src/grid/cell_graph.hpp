// A grid as the weighted graph that one Movement sees: the steps from each cell, and their costs.
#pragma once

#include "grid/walkable_map.hpp"

#include <array>

namespace wend::detail {

/// A step's cost is its Length times the cells' cost per unit of length.
class CellGraph {
public:
    CellGraph(const CellStore& cells, const WalkableMap& walkable, MovementView movement);

    [[nodiscard]] const CellStore& cells() const { return *cells_; }
    [[nodiscard]] const CostRange& cost_range() const { return cost_range_; }

    [[nodiscard]] bool is_walkable(Point cell) const { return open_->at(cell); }
    [[nodiscard]] Headings headings_from(Point cell) const;
    /// Of a step between cells of these costs.
    [[nodiscard]] double cost_between(double from, double to, Heading heading) const {
        return (from * (1 - share_entered_) + to * share_entered_) * lengths_[heading % 2];
    }

    /// Calls `visit(heading, cost)` for each step from the cell. If `backward`, the costs are of the steps back to it.
    template <class Visit> void each_step(Point cell, bool backward, const Visit& visit) const {
        const double here = cell_cost(cell);
        each_bit(headings_from(cell), [&](Heading heading) {
            const double there = cell_cost(cell + step_of(heading));
            visit(heading, backward ? cost_between(there, here, heading) : cost_between(here, there, heading));
        });
    }

    /// Per unit of length.
    [[nodiscard]] WEND_INLINE double cell_cost(Point cell) const {
        return is_own_cost_ ? own_cost(cell) : highest_cost_under(cell);
    }
    /// The same for a step between neighbours.
    [[nodiscard]] double cost_of_step(Point from, Point to) const {
        return cell_cost(from) * (1 - share_entered_) + cell_cost(to) * share_entered_;
    }
    /// From a cost to the world's units.
    [[nodiscard]] double in_units(double cost) const { return cost / straight_length * cells_->layout().cell_size; }

private:
    [[nodiscard]] WEND_INLINE double own_cost(Point cell) const {
        return area_costs_[cells_->area(cell)] * cells_->cost(cell);
    }

    [[nodiscard]] double highest_cost_under(Point cell) const;

    const CellStore* cells_;
    const BitPlane* open_;
    Tessellation tessellation_;
    Stepping stepping_;
    CostRange cost_range_;
    std::int32_t size_;
    bool is_own_cost_; ///< The unit's other cells can't be costlier.
    double share_entered_;
    std::array<double, 2> lengths_; ///< Of even and odd headings.
    std::array<double, 256> area_costs_{};
};

} // namespace wend::detail

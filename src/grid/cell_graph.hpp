// A grid as one movement finds it: the steps from each cell, and their costs.
#pragma once

#include "grid/walkable_map.hpp"

#include <array>

namespace wend::detail {

/// Costs are Lengths times prices.
class Terrain {
public:
    Terrain(const CellStore& cells, const WalkableMap& walkable, MovementView movement);

    [[nodiscard]] const CellStore& cells() const { return *cells_; }
    [[nodiscard]] const Prices& prices() const { return prices_; }

    /// Calls `visit(heading, cost)` for each step from the cell. If `inward`, the costs are of the steps back to it.
    template <class Visit> void each_step(Point cell, bool inward, const Visit& visit) const {
        const double here = price(cell);
        const double share_there = inward ? 1 - share_entered_ : share_entered_;
        each_bit(headings_from(cell), [&](Heading heading) {
            const double paid = here * (1 - share_there) + price(cell + step_of(heading)) * share_there;
            visit(heading, paid * lengths_[heading % 2]);
        });
    }

    /// Per unit of length.
    [[nodiscard]] double price(Point cell) const { return is_own_price_ ? own_price(cell) : dearest_under(cell); }
    /// The same for a step between neighbours.
    [[nodiscard]] double price_of_step(Point from, Point to) const {
        return price(from) * (1 - share_entered_) + price(to) * share_entered_;
    }
    /// From a cost to the world's units.
    [[nodiscard]] double in_units(double cost) const { return cost / straight_length * cells_->layout().cell_size; }

private:
    [[nodiscard]] Headings headings_from(Point cell) const;
    [[nodiscard]] double own_price(Point cell) const { return area_prices_[cells_->area(cell)] * cells_->cost(cell); }

    [[nodiscard]] double dearest_under(Point cell) const;

    const CellStore* cells_;
    const BitPlane* open_;
    Tessellation tessellation_;
    Stepping stepping_;
    Prices prices_;
    std::int32_t size_;
    bool is_own_price_; ///< The unit's other cells can't be dearer.
    double share_entered_;
    std::array<double, 2> lengths_; ///< Of even and odd headings.
    std::array<double, 256> area_prices_{};
};

} // namespace wend::detail

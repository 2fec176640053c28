#include "grid/cell_graph.hpp"

namespace wend::detail {

CellGraph::CellGraph(const CellStore& cells, const WalkableMap& walkable, MovementView movement)
    : cells_(&cells), open_(&walkable.open()), tessellation_(cells.tessellation()),
      stepping_(Stepping::of(*movement.values)), cost_range_(cells.counts().cost_range(movement.filter)),
      size_(movement->size), is_own_cost_(size_ == 1 || cost_range_.is_uniform),
      share_entered_(movement->step_cost == StepCost::entered ? 1 : 0.5),
      lengths_{straight_length,
               static_cast<double>(tessellation_.is_hex() ? straight_length : stepping_.diagonal_length)} {
    area_costs_.fill(1);
    for (const auto [area, cost] : movement.filter.costs) {
        area_costs_[area] = cost;
    }
}

Headings CellGraph::headings_from(Point cell) const {
    const Headings round = open_round(*open_, cell);
    if (tessellation_.is_hex() || stepping_.rule == StepRule::four) {
        return round & tessellation_.sides(cell);
    }
    const Headings before = round << 1U;
    const Headings after = round >> 1U | round << 7U;
    const Headings passable = stepping_.rule == StepRule::never_cut ? before & after : before | after;
    return stepping_.rule == StepRule::always_cut ? round : round & (straight_headings | passable);
}

double CellGraph::highest_cost_under(Point cell) const {
    double highest = 0;
    each_cell({cell, cell + Point{size_ - 1, size_ - 1}},
              [&](Point covered) { highest = std::max(highest, own_cost(covered)); });
    return highest;
}

} // namespace wend::detail

#include "path/area_cost_table.hpp"

namespace wend::detail {

void AreaCostTable::set_costs(std::span<const AreaCost> costs) {
    if (!std::exchange(are_all_one_, costs.empty())) {
        costs_.fill(1);
    }
    for (const auto [area, cost] : costs) {
        costs_[area] = cost;
    }
}

void AreaCostTable::set_for_any_mesh(std::span<const AreaCost> costs, const AreaSet& excluded) {
    set_costs(costs);
    excluded_ = excluded;
    lowest_ = 1;
    for (const auto [area, cost] : costs) {
        lowest_ = std::min(lowest_, cost);
    }
    differ_ = !costs.empty();
    make_borders_ = differ_ || excluded.any();
}

void AreaCostTable::set(const Mesh& mesh, std::span<const AreaCost> costs, const AreaSet& excluded) {
    set_costs(costs);
    excluded_ = excluded;
    lowest_ = max_cost;
    double highest = 0;
    for (const Area area : mesh.area_counts.areas()) {
        lowest_ = excluded[area] ? lowest_ : std::min(lowest_, costs_[area]);
        highest = excluded[area] ? highest : std::max(highest, costs_[area]);
    }
    differ_ = lowest_ < highest;
    make_borders_ = differ_ || (excluded & mesh.area_counts.present()).any();
    for (const Area area : mesh.lanes.area_counts().areas()) {
        lowest_ = excluded[area] ? lowest_ : std::min(lowest_, costs_[area]);
    }
}

AreaSet AreaCostTable::other_than(Area area) const {
    AreaSet others = excluded_;
    for (std::size_t other = 0; other < costs_.size() && differ_; ++other) {
        others[other] = others[other] || costs_[other] != costs_[area];
    }
    return others;
}

} // namespace wend::detail

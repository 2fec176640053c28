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

void AreaCostTable::set_for_any_mesh(std::span<const AreaCost> costs, const AreaSet& excluded, OwnCosts own_costs) {
    set_costs(costs);
    excluded_ = excluded;
    lowest_ = 1;
    for (const auto [area, cost] : costs) {
        lowest_ = std::min(lowest_, cost);
    }
    lowest_ *= factor_of(std::min(own_costs.least, 0));
    differ_ = !costs.empty() || own_costs.any();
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
    lowest_ *= factor_of(mesh.own_costs.least);
    differ_ = lowest_ < highest * factor_of(mesh.own_costs.greatest);
    make_borders_ = differ_ || (excluded & mesh.area_counts.present()).any();
    for (const Area area : mesh.lanes.area_counts().areas()) {
        lowest_ = excluded[area] ? lowest_ : std::min(lowest_, costs_[area]);
    }
}

Barred AreaCostTable::other_than(Terrain terrain) const {
    AreaSet others = excluded_;
    for (std::size_t other = 0; other < costs_.size() && differ_; ++other) {
        others[other] = others[other] || costs_[other] != costs_[terrain.area()];
    }
    return {others, {terrain.own_cost(), terrain.own_cost()}};
}

} // namespace wend::detail

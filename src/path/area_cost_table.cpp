#include "path/area_cost_table.hpp"

namespace wend::detail {

void AreaCostTable::set(const Mesh& mesh, std::span<const AreaCost> costs, const AreaSet& excluded) {
    if (!std::exchange(are_all_one_, costs.empty())) {
        prices_.fill(1);
    }
    for (const auto [area, cost] : costs) {
        prices_[area] = cost;
    }
    excluded_ = excluded;
    lowest_ = max_cost;
    double highest = 0;
    for (const Area area : mesh.census.areas()) {
        lowest_ = excluded[area] ? lowest_ : std::min(lowest_, prices_[area]);
        highest = excluded[area] ? highest : std::max(highest, prices_[area]);
    }
    differ_ = lowest_ < highest;
    make_borders_ = differ_ || (excluded & mesh.census.present()).any();
    for (const Area area : mesh.lanes.census().areas()) {
        lowest_ = excluded[area] ? lowest_ : std::min(lowest_, prices_[area]);
    }
}

AreaSet AreaCostTable::other_than(Area area) const {
    AreaSet others = excluded_;
    for (std::size_t other = 0; other < prices_.size() && differ_; ++other) {
        others[other] = others[other] || prices_[other] != prices_[area];
    }
    return others;
}

} // namespace wend::detail

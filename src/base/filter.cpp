#include "base/filter.hpp"

#include "base/text.hpp"

#include <cmath>

namespace wend::detail {

Result<> check_filter(FilterView filter) {
    for (const auto [area, cost] : filter.costs) {
        if (std::isnan(cost) || cost < min_cost || cost > max_cost) {
            return Error{ErrorCode::invalid_argument,
                         text("area ", int{area}, " costs ", cost, "; a cost must be from ", min_cost, " to ", max_cost,
                              ". To keep out of an area, exclude it"),
                         {"filter"}};
        }
    }
    return {};
}

FilterCopy in_plain_form(FilterView filter) {
    FilterCopy plain;
    if (filter.costs.empty() && filter.excluded.empty()) {
        return plain;
    }
    const AreaSet excluded = excluded_by(filter);
    for (std::size_t number = 0; number < excluded.size(); ++number) {
        if (const auto area = static_cast<Area>(number); excluded[area]) {
            plain.excluded.push_back(area);
        } else if (const double cost = cost_of(filter, area); cost != 1) {
            plain.costs.push_back({area, cost});
        }
    }
    return plain;
}

} // namespace wend::detail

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

} // namespace wend::detail

#include "surface/parameters.hpp"

#include "base/checks.hpp"

namespace wend::detail {

Result<> check(const Parameters& parameters) {
    constexpr double tiny = 1e-9;
    constexpr double huge = 1e9;
    auto in_range = check_ranges({{"unit", parameters.unit, 1e-6, 1e6},
                                  {"height", parameters.height, tiny, huge},
                                  {"climb", parameters.climb, 0, huge},
                                  {"slope", parameters.slope, 0, 85},
                                  {"cell", parameters.cell, tiny, huge},
                                  {"tile_cells", static_cast<double>(parameters.tile_cells), 8, max_tile_cells}});
    if (in_range && parameters.climb >= parameters.height) {
        return out_of_range("climb", parameters.climb, text("less than the height, ", parameters.height));
    }
    return in_range;
}

} // namespace wend::detail

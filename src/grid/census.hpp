// Counts the open cells by area and cost, so that a query knows at once how dear the ground can be.
#pragma once

#include "base/filter.hpp"
#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"

#include <wend/cells.hpp>
#include <wend/filter.hpp>

#include <cstdint>

namespace wend::detail {

/// Of the ground that a filter allows.
struct Prices {
    double lowest = 1; ///< No cell costs less. It may be 1% low, if the cheapest cells differ by less than that.
    bool is_uniform = true;
};

class Census {
public:
    /// `cells` is negative to take some away.
    void add(const CellData& data, std::int64_t cells);
    [[nodiscard]] Prices prices(FilterView filter) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(tallies_); }

private:
    /// Of the low halves of the costs' bits. They are all equal exactly when their variance is 0.
    struct Tally {
        std::int64_t cells = 0;
        std::int64_t sum = 0;
        std::int64_t sum_of_squares = 0;
    };

    /// By the area, then the high half of the cost's bits. That keeps it small when every cell has a cost of its own.
    Map<std::uint32_t, Tally> tallies_;
};

} // namespace wend::detail

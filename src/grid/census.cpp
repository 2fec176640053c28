#include "grid/census.hpp"

#include "base/assert.hpp"
#include "base/filter.hpp"

#include <algorithm>
#include <bit>

namespace wend::detail {

void Census::add(const CellData& data, std::int64_t cells) {
    if (!data.open || cells == 0) {
        return;
    }
    const auto bits = std::bit_cast<std::uint32_t>(data.cost);
    const auto entry = tallies_.try_emplace(std::uint32_t{data.area} << 16U | bits >> 16U).first;
    const std::int64_t low = bits & 0xFFFFU;
    Tally& tally = entry->second;
    tally = {tally.cells + cells, tally.sum + cells * low, tally.sum_of_squares + cells * low * low};
    WEND_ASSERT(tally.cells >= 0);
    if (tally.cells == 0) {
        tallies_.erase(entry);
    }
}

Prices Census::prices(FilterView filter) const {
    Prices prices;
    bool is_first = true;
    for (auto entry = tallies_.begin(); entry != tallies_.end();) {
        const auto [key, tally] = *entry;
        const auto area = static_cast<Area>(key >> 16U);
        const auto next_area = tallies_.upper_bound(key | 0xFFFFU);
        if (std::find(filter.excluded.begin(), filter.excluded.end(), area) == filter.excluded.end()) {
            const std::int64_t mean = tally.sum == 0 ? 0 : tally.sum / tally.cells;
            const bool is_alike = tally.sum_of_squares == tally.cells * mean * mean;
            const bool is_even = is_alike && std::next(entry) == next_area;
            const auto least = std::bit_cast<float>(key << 16U | static_cast<std::uint32_t>(is_alike ? mean : 0));
            const double price = least * cost_of(filter, area);
            prices = {is_first ? price : std::min(price, prices.lowest),
                      prices.is_uniform && is_even && (is_first || price == prices.lowest)};
            is_first = false;
        }
        entry = next_area;
    }
    return prices;
}

} // namespace wend::detail

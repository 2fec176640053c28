#include "grid/cell_store.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/filter.hpp"

#include <algorithm>
#include <bit>

namespace wend::detail {

void CellCounts::add(const CellData& data, std::int64_t cells) {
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

CostRange CellCounts::cost_range(FilterView filter) const {
    CostRange cost_range;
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
            const double cell_cost = least * cost_of(filter, area);
            cost_range = {is_first ? cell_cost : std::min(cell_cost, cost_range.lowest),
                          cost_range.is_uniform && is_even && (is_first || cell_cost == cost_range.lowest)};
            is_first = false;
        }
        entry = next_area;
    }
    return cost_range;
}

Error invalid_cell(Point cell, const CellData& data) {
    Error error = std::abs(data.height) <= max_cell_height
                      ? out_of_range("cost", data.cost, text("from ", min_cost, " to ", max_cost))
                      : out_of_range("height", data.height, text("within ±", double{max_cell_height}));
    error.message = text("cell (", cell.x, ", ", cell.y, "): ", error.message);
    return error;
}

template <class Value> void CellStore::fill_values(Vector<Value>& values, Value usual, const Box& box, Value value) {
    if (values.empty() && value != usual) {
        values.assign(cells(), usual);
    }
    for (std::int32_t y = box.min.y; y <= box.max.y && !values.empty(); ++y) {
        std::fill_n(values.data() + index_of({box.min.x, y}), box.size().x + 1, value);
    }
}

void CellStore::fill(const Box& box, const CellData& data) {
    WEND_ASSERT(open_.box().holds(box.min) && open_.box().holds(box.max));
    // Cells that are alike leave the counts together.
    CellData leaving;
    std::int64_t alike = 0;
    BitPlane::each_word(box, [&](Point first, std::uint64_t mask) {
        const BitIndex bit = open_.bit_of(first);
        const std::uint64_t were_open = open_.word(bit) & mask;
        each_bit(were_open, [&](int i) {
            if (const CellData old = at(first + Point{i, 0}); old != leaving) {
                counts_.add(leaving, -alike);
                leaving = old;
                alike = 0;
            }
            ++alike;
        });
        open_.flip(bit, data.open ? were_open ^ mask : were_open);
    });
    counts_.add(data, std::int64_t{box.size().x + 1} * (box.size().y + 1));
    counts_.add(leaving, -alike);
    fill_values(areas_, Area{0}, box, data.area);
    fill_values(costs_, 1.0F, box, data.cost);
    fill_values(heights_, 0.0F, box, data.height + 0.0F);
}

} // namespace wend::detail

// A Filter inside the core, and what it says of each area.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/memory.hpp"

#include <wend/filter.hpp>

#include <algorithm>
#include <bitset>
#include <span>

namespace wend::detail {

using AreaSet = std::bitset<256>;

/// Refers to a caller's Filter or to a FilterCopy.
struct FilterView {
    FilterView() = default;
    template <class AnyFilter>
        requires requires(AnyFilter filter) { filter.excluded; }
    FilterView(const AnyFilter& filter) : costs(filter.costs), excluded(filter.excluded) {}

    std::span<const AreaCost> costs;
    std::span<const Area> excluded;
};

/// A Filter that the core keeps, in the allocator's memory.
struct FilterCopy {
    Vector<AreaCost> costs{};
    Vector<Area> excluded{};

    friend bool operator==(const FilterCopy&, const FilterCopy&) = default;

    void assign(FilterView filter) {
        costs.assign(filter.costs.begin(), filter.costs.end());
        excluded.assign(filter.excluded.begin(), filter.excluded.end());
    }
    [[nodiscard]] Filter to_filter() const { return {to_std_vector(costs), to_std_vector(excluded)}; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(costs, excluded); }
};

inline bool are_same(FilterView a, FilterView b) {
    return std::equal(a.costs.begin(), a.costs.end(), b.costs.begin(), b.costs.end()) &&
           std::equal(a.excluded.begin(), a.excluded.end(), b.excluded.begin(), b.excluded.end());
}

Result<> check_filter(FilterView filter);
/// Filters that mean the same have the same plain form.
FilterCopy in_plain_form(FilterView filter);

inline AreaSet excluded_by(FilterView filter) {
    AreaSet excluded;
    for (const Area area : filter.excluded) {
        excluded.set(area);
    }
    return excluded;
}

/// Of several entries for one area, the last counts.
inline double cost_of(FilterView filter, Area area) {
    const auto entry =
        std::find_if(filter.costs.rbegin(), filter.costs.rend(), [&](const AreaCost& e) { return e.area == area; });
    return entry != filter.costs.rend() ? entry->cost : 1;
}

} // namespace wend::detail

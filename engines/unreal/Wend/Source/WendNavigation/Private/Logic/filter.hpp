// What kinds of ground mean to one traveller.
#pragma once

#include "native.hpp"

#include <utility>

namespace wend_unreal {

/// The plugin keeps this area for what can't be walked on.
inline constexpr wend_area unwalkable_area = 255;

struct Filter {
    std::vector<std::pair<wend_area, double>> costs{};
    std::vector<wend_area> excluded{};
    friend bool operator==(const Filter&, const Filter&) = default;

    /// Null if a cost is out of range.
    Handle<wend_filter> native(const Report& report) const {
        std::vector<wend_area_cost> listed;
        listed.reserve(costs.size());
        for (const auto& [area, cost] : costs) {
            listed.push_back({area, cost});
        }
        auto made =
            acquire<wend_filter>(wend_filter_create, listed.data(), listed.size(), excluded.data(), excluded.size());
        if (!made) {
            report(wend_last_error());
        }
        return made;
    }
};

} // namespace wend_unreal

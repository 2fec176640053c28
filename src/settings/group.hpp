// The settings of groups.
#pragma once

#include "settings/setting.hpp"

#include <wend/group.hpp>

namespace wend::detail {

inline constexpr std::size_t most_group_members = 10'000;

template <> inline constexpr auto choices<Formation> = list_choices("keep", "line", "column", "wedge", "box");

template <> struct SettingsTable<GroupSettings> {
    static constexpr std::size_t others = 1; // slots
    static constexpr std::size_t in_format_1 = 0;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(formation, .help = "How the members stand and march");
        WEND_SETTING(spacing, .help = "The gap between two members", .unit = Unit::length,
                     .range = {.least = 0, .most_cells = 10'000}, .fallback_rule = "the largest one's radius");
        WEND_SETTING(columns, .help = "Of a box; 0 for a square", .range = {0, most_group_members});
        WEND_SETTING(keeps_pace, .help = "All march at the speed of the slowest");
    }
};

} // namespace wend::detail

// The settings of what a game puts into a world besides agents.
#pragma once

#include "settings/setting.hpp"

#include <wend/link.hpp>
#include <wend/obstacle.hpp>
#include <wend/platform.hpp>

namespace wend::detail {

inline constexpr double max_link_width_cells = 6000;

template <> struct SettingsTable<ObstacleSettings> {
    static constexpr std::size_t others = 2; // shape and pose
    static constexpr std::size_t in_format_1 = 4;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(carve, .help = "Cut a hole in every mesh. If not, agents only steer round it");
        WEND_SETTING(carve_only_when_still, .help = "The hole closes while it moves. If not, the hole follows it");
        WEND_SETTING(move_threshold, .help = "It counts as moving once some part of it has gone this far",
                     .unit = Unit::length, .range = from_zero_or_infinite, .fallback = 0.1);
        WEND_SETTING(time_to_stand_still, .help = "It counts as still once it hasn't moved for this long",
                     .unit = Unit::seconds, .range = from_zero_or_infinite);
    }
};

template <> struct SettingsTable<PlatformSettings> {
    static constexpr std::size_t others = 1; // pose
    static constexpr std::size_t in_format_1 = 0;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(gap, .help = "Agents step across this much air between its edge and other floor",
                     .unit = Unit::length, .range = {.least = 0, .most_cells = 100}, .fallback = 0.3);
        WEND_SETTING(move_threshold, .help = "It counts as moving once some part of it has gone this far",
                     .unit = Unit::length, .range = from_zero, .fallback = 0.02);
        WEND_SETTING(time_to_stand_still, .help = "It counts as still once it hasn't moved for this long",
                     .unit = Unit::seconds, .range = from_zero_or_infinite);
    }
};

template <> struct SettingsTable<Link> {
    static constexpr std::size_t others = 2; // from and to
    static constexpr std::size_t in_format_1 = 8;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(width, .help = "Agents may cross anywhere within it", .unit = Unit::length,
                     .range = {.least = 0, .most_cells = max_link_width_cells});
        WEND_SETTING(two_way, .help = "If not, it leads only from `from` to `to`");
        WEND_SETTING(cost, .help = "For the whole crossing", .range = from_zero,
                     .fallback_rule = "its length × its area's cost");
        WEND_SETTING(area, .help = "A filter that excludes this area closes the link", .is_plain_key = false);
        WEND_SETTING(max_radius, .help = "Larger agents don't use it", .unit = Unit::length,
                     .range = from_zero_or_infinite);
        WEND_SETTING(user_id, .help = "The game's own number, which paths and events carry");
        WEND_SETTING(enabled, .help = "If not, nobody uses it");
        WEND_SETTING(one_at_a_time, .help = "A capacity of 1, whatever that says");
        WEND_SETTING(capacity, .help = "How many agents may be on it at once. 0 for no limit");
        WEND_SETTING(speed, .help = "At which agents cross", .unit = Unit::speed, .range = above_zero,
                     .fallback_rule = "the agent's");
        WEND_SETTING(duration, .help = "Of a crossing, in place of the speed", .unit = Unit::seconds,
                     .range = {.least = 0, .most = Range::huge}, .fallback_rule = "by the speed");
        WEND_SETTING(arc_height, .help = "Agents cross in an arc that rises this far above the higher end",
                     .unit = Unit::length, .range = {.least = 0, .most = Range::huge},
                     .fallback_rule = "a straight line");
        WEND_SETTING(open, .help = "If not, paths still take it, and agents queue before it until it is");
    }
};

} // namespace wend::detail

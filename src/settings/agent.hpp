// The settings of agents.
#pragma once

#include "settings/queries.hpp"

#include <wend/agent.hpp>

namespace wend::detail {

inline constexpr std::int32_t max_radius_cells = 1024;
inline constexpr std::uint32_t most_kinds = 16;
inline constexpr std::uint32_t most_teams = 32;

template <> struct SettingsTable<AgentSettings> {
    static constexpr std::size_t others = 1; // position
    static constexpr std::size_t in_format_1 = 13;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(radius, .help = "Of its body. On a grid, the default is one that fits every corridor",
                     .unit = Unit::horizontal_length, .range = {.least = 0, .most_cells = max_radius_cells},
                     .fallback = 0.5);
        WEND_SETTING(speed, .help = "Its top speed, measured horizontally", .unit = Unit::speed, .range = above_zero,
                     .fallback = 3.5);
        WEND_SETTING(acceleration, .help = "For speeding up and for braking", .unit = Unit::acceleration,
                     .range = above_zero, .fallback = 8);
        WEND_SETTING(stopping_distance, .help = "It stops this far along the path before its goal",
                     .unit = Unit::horizontal_length, .range = from_zero, .fallback = 0);
        WEND_SETTING(cell_movement, .help = "Binds it to the cells of the world's grid", .fallback_rule = "on a mesh",
                     .is_plain_key = false);
        WEND_SETTING(filter, .help = "The costs of areas, and those never entered", .is_plain_key = false);
        WEND_SETTING(height, .help = "It walks the floor of the least baked height that is at least this",
                     .unit = Unit::length, .range = above_zero_or_infinite, .fallback_rule = "the bake's height");
        WEND_SETTING(yaw, .help = "Where it faces at first", .unit = Unit::degrees, .range = any_finite);
        WEND_SETTING(turn_rate, .help = "How fast its facing turns", .unit = Unit::degrees_per_second,
                     .range = from_zero_or_infinite);
        WEND_SETTING(brakes, .help = "If not, it arrives at full speed");
        WEND_SETTING(priority, .help = "One with a lower priority gives way");
        WEND_SETTING(avoids, .help = "If not, it passes through other agents and moving obstacles");
        WEND_SETTING(crosses_links, .help = "If not, it waits at each link for the game to call finish_link",
                     .is_plain_key = false);
        WEND_SETTING(exact_paths, .help = "Far trips take the very shortest way too, and are slower to plan");
        WEND_SETTING(path_priority, .help = "Its searches come before those with a lower one");
        WEND_SETTING(crouch_height, .help = "It also takes floor that is high enough only for this",
                     .unit = Unit::length, .range = above_zero, .fallback_rule = "it doesn't crouch");
        WEND_SETTING(crouch_cost, .help = "Multiplies the cost of floor on which it must crouch", .range = {1, 1000});
        WEND_SETTING(kind, .help = "It walks only the surfaces of this kind", .range = {0, most_kinds - 1});
        WEND_SETTING(mass, .help = "Among those of one priority, the light yield to the heavy", .range = {0.001, 1e12},
                     .fallback_rule = "80 at a radius of 0.5 m, by the radius squared");
        WEND_SETTING(team, .help = "Its number, for the ignored_teams of others", .range = {0, most_teams - 1});
        WEND_SETTING(ignored_teams, .help = "A mask of the teams that it doesn't avoid: bit n is team n");
        WEND_SETTING(clearance, .help = "It keeps this much further from walls than its radius, where there is room",
                     .unit = Unit::length, .range = from_zero);
        WEND_SETTING(corner_radius, .help = "It takes corners in arcs of this radius, where there is room",
                     .unit = Unit::length, .range = from_zero);
        WEND_SETTING(min_turn_radius, .help = "Above 0 it is a vehicle, which moves only the way that it faces",
                     .unit = Unit::horizontal_length, .range = {.least = 0, .most_cells = 10'000});
        WEND_SETTING(reverse_speed, .help = "At which a vehicle backs up; 0 if it never does", .unit = Unit::speed,
                     .range = from_zero, .fallback_rule = "half its speed");
    }
};

/// The settings as the crowd reads them, with the defaults filled in. Horizontal lengths, speeds and accelerations are
/// in pitches, and angles in radians.
struct AgentParameters {
    double radius = 0;
    double speed = 0;
    double acceleration = 0;
    double stopping_distance = 0;
    double turn_rate = 0;
    double mass = 0;
    float height = 0;
    std::int32_t priority = 0;
    bool brakes = true;
    bool avoids = true;
    bool crosses_links = true;
    std::int32_t path_priority = 0;
    std::uint32_t team = 0;
    std::uint32_t ignored_teams = 0;
    double min_turn_radius = 0;
    double reverse_speed = 0;

    [[nodiscard]] bool is_vehicle() const { return min_turn_radius > 0; }
    /// How far it takes to stop from its top speed.
    [[nodiscard]] double braking_distance() const { return speed * speed / (2 * acceleration); }
};

} // namespace wend::detail

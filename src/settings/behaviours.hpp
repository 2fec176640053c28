// The settings of patrols and enemies.
#pragma once

#include "settings/setting.hpp"

#include <wend/enemy.hpp>
#include <wend/patrol.hpp>

namespace wend::detail {

template <> inline constexpr auto choices<PatrolMode> = list_choices("once", "loop", "back_and_forth");

template <> struct SettingsTable<PatrolSettings> {
    static constexpr std::size_t others = 1; // points

    static constexpr void each(auto&& visit) { WEND_SETTING(mode, .help = "What it does after its last point"); }
};

template <> struct SettingsTable<Senses> {
    static constexpr std::size_t others = 0;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(detect_distance, .help = "How far it notices its target, in 3D", .unit = Unit::length,
                     .range = from_zero, .fallback = 10);
        WEND_SETTING(needs_sight, .help = "If not, distance alone counts, all round and through walls");
        WEND_SETTING(field_of_view, .help = "Horizontally, from side to side", .unit = Unit::degrees,
                     .range = {Range::tiny, 360});
        WEND_SETTING(eye_height, .help = "Above its feet", .unit = Unit::length, .range = from_zero,
                     .fallback_rule = "0.8 of its height");
    }
};

template <> struct SettingsTable<EnemySettings> {
    static constexpr std::size_t others = 4; // target, senses, drops and seed
    static constexpr std::size_t in_format_1 = 14;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(walk_speed, .help = "While it wanders or patrols", .unit = Unit::speed, .range = above_zero,
                     .fallback_rule = "0.4 of run_speed");
        WEND_SETTING(run_speed, .help = "While it chases or flees; at least walk_speed", .unit = Unit::speed,
                     .range = above_zero, .fallback_rule = "the agent's speed");
        WEND_SETTING(min_wait, .help = "The shortest rest between two walks", .unit = Unit::seconds, .range = from_zero,
                     .fallback = 1);
        WEND_SETTING(max_wait, .help = "The longest rest", .unit = Unit::seconds, .range = from_zero, .fallback = 4);
        WEND_SETTING(min_wander_distance, .help = "The shortest walk", .unit = Unit::length, .range = from_zero,
                     .fallback = 2);
        WEND_SETTING(max_wander_distance, .help = "The longest walk; with 0 it stays where it is", .unit = Unit::length,
                     .range = from_zero, .fallback = 8);
        WEND_SETTING(attack_distance, .help = "How far it strikes, in 3D", .unit = Unit::length, .range = above_zero,
                     .fallback = 2);
        WEND_SETTING(attack_interval, .help = "Between two strikes", .unit = Unit::seconds,
                     .range = above_zero_or_infinite);
        WEND_SETTING(damage, .help = "Of each strike", .range = from_zero_or_infinite);
        WEND_SETTING(give_up_time, .help = "How long it looks for a target that it has lost", .unit = Unit::seconds,
                     .range = from_zero_or_infinite);
        WEND_SETTING(safe_distance, .help = "How far it flees", .unit = Unit::length, .range = above_zero,
                     .fallback_rule = "1.5 × detect_distance, and at least 1 m");
        WEND_SETTING(timid, .help = "It flees from its target and from damage, and never attacks");
        WEND_SETTING(health, .help = "What it starts with", .range = above_zero_or_infinite);
        WEND_SETTING(flee_health, .help = "With less health than this it is timid; at most health",
                     .range = from_zero_or_infinite);
    }
};

/// EnemySettings with the defaults filled in, as an enemy stores them.
struct EnemyParameters {
    double walk_speed = 0;
    double run_speed = 0;
    double min_wait = 0;
    double max_wait = 0;
    double min_wander_distance = 0;
    double max_wander_distance = 0;
    double attack_distance = 0;
    double attack_interval = 0;
    double damage = 0;
    double give_up_time = 0;
    double safe_distance = 0;
    bool timid = false;
    double health = 0;
    double flee_health = 0;
};

} // namespace wend::detail

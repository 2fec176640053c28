// The settings of bakes.
#pragma once

#include "settings/setting.hpp"

#include <wend/bake.hpp>
#include <wend/grid_bake.hpp>

namespace wend::detail {

inline constexpr std::uint32_t max_tile_cells = 1024;
inline constexpr double max_jump_cells = 600;

template <> inline constexpr auto choices<Up> = list_choices("y", "z");
template <> inline constexpr auto choices<Faces> = list_choices("auto", "front", "back", "both");

template <> struct SettingsTable<BakeSettings> {
    static constexpr std::size_t others = 1; // heights

    static constexpr void each(auto&& visit) {
        WEND_SETTING(up, .help = "The axis that points up", .is_plain_key = false);
        WEND_SETTING(unit, .help = "Metres per unit; 0.01 for centimetres", .range = {1e-6, 1e6},
                     .is_plain_key = false);
        WEND_SETTING(height, .help = "The headroom that an agent needs", .unit = Unit::length,
                     .range = {Range::tiny, Range::huge}, .fallback = 2);
        WEND_SETTING(climb, .help = "The highest step; at most the height", .unit = Unit::length,
                     .range = {0, Range::huge}, .fallback = 0.4);
        WEND_SETTING(slope, .help = "The steepest floor", .unit = Unit::degrees, .range = {0, 85});
        WEND_SETTING(cell, .help = "The distance between samples", .unit = Unit::length,
                     .range = {Range::tiny, Range::huge}, .fallback = 1.0 / 6);
        WEND_SETTING(tile_cells, .help = "Cells along a tile's side", .range = {8, max_tile_cells});
        WEND_SETTING(min_island_area, .help = "Isolated floor that is smaller than this is dropped", .unit = Unit::area,
                     .range = from_zero, .fallback = 1);
        WEND_SETTING(faces, .help = "Which side of a triangle is its outside");
        WEND_SETTING(check_level, .help = "Refuse a level whose up axis, unit or a vertex looks wrong");
        WEND_SETTING(drop_height, .help = "Make one-way links down from ledges up to this high; 0 makes none",
                     .unit = Unit::length, .range = {0, Range::huge});
        WEND_SETTING(jump_distance, .help = "Make two-way links over gaps up to this wide; 0 makes none",
                     .unit = Unit::length, .range = {.least = 0, .most_cells = max_jump_cells});
        WEND_SETTING(link_area, .help = "The area of the links that the bake makes", .is_plain_key = false);
        WEND_SETTING(jump_height, .help = "Make one-way links up to ledges this high, also over gaps; 0 makes none",
                     .unit = Unit::length, .range = {0, Range::huge});
        WEND_SETTING(climb_height, .help = "Make one-way links up walls this high; 0 makes none", .unit = Unit::length,
                     .range = {0, Range::huge});
        WEND_SETTING(sight, .help = "Keep the triangles, for exact lines of sight and ray casts");
        WEND_SETTING(unwalkable_area, .help = "Triangles of this area are never floor; 0 for none");
    }
};

template <>
inline constexpr auto choices<CellShape> =
    list_choices("square", "hex-odd-rows", "hex-even-rows", "hex-odd-columns", "hex-even-columns");

} // namespace wend::detail

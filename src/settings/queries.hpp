// The settings of path queries, on meshes and on grids.
#pragma once

#include "settings/setting.hpp"

#include <wend/grid_query.hpp>
#include <wend/navmesh.hpp>

namespace wend::detail {

template <> struct SettingsTable<PathOptions> {
    static constexpr std::size_t others = 0;
    static constexpr std::size_t in_format_1 = 5;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(tolerance, .help = "How much longer than the shortest a path may be, as a fraction, for speed",
                     .range = {0, 10});
        WEND_SETTING(budget, .help = "The most polygons that a search may enter; 0 for no limit");
        WEND_SETTING(snap_distance, .help = "How far an end may be from the mesh", .unit = Unit::length,
                     .range = from_zero_or_infinite, .fallback_rule = "height + radius");
        WEND_SETTING(follow_ground, .help = "Add points so that the line follows hills and stairs");
        WEND_SETTING(filter, .help = "The costs of areas, and those never entered", .is_plain_key = false);
        WEND_SETTING(quick, .help = "A far path may be a little longer than the shortest, for much more speed");
        WEND_SETTING(clearance, .help = "Keep this much further from walls than the radius, where there is room",
                     .unit = Unit::length, .range = from_zero);
        WEND_SETTING(corner_radius, .help = "Round corners into arcs of this radius, where there is room",
                     .unit = Unit::length, .range = from_zero);
    }
};

template <> inline constexpr auto choices<Neighbours> = list_choices("8", "4");
template <> inline constexpr auto choices<CornerCutting> = list_choices("never", "past-one", "always");
template <> inline constexpr auto choices<DiagonalCost> = list_choices("exact", "rounded");
template <> inline constexpr auto choices<StepCost> = list_choices("shared", "entered");

template <> struct SettingsTable<Movement> {
    static constexpr std::size_t others = 0;
    static constexpr std::size_t in_format_1 = 6;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(neighbours, .help = "How many cells a step can reach");
        WEND_SETTING(corner_cutting, .help = "When a diagonal step may pass a blocked cell");
        WEND_SETTING(diagonal_cost, .help = "Whether a diagonal step counts as exactly √2 cells, or as 1.4");
        WEND_SETTING(step_cost, .help = "Whether a step pays for both its cells, or for the one that it enters");
        // In C, `size` is that of the struct.
        visit("size", Setting{.help = "The unit covers this many cells each way", .range = {1, Movement::max_size}},
              [](auto& object) -> auto& {
                  if constexpr (requires { object.unit_size; }) {
                      return object.unit_size;
                  } else {
                      return object.size;
                  }
              });
        WEND_SETTING(filter, .help = "The costs of areas, and those never entered", .is_plain_key = false);
    }
};

template <> inline constexpr auto choices<SearchMethod> = list_choices("auto", "a-star");
template <> inline constexpr auto choices<Estimate> = list_choices("auto", "manhattan", "euclidean", "octile", "none");

template <> struct SettingsTable<GridPathOptions> {
    static constexpr std::size_t others = 0;
    static constexpr std::size_t in_format_1 = 6;

    static constexpr void each(auto&& visit) {
        WEND_SETTING(movement, .help = "How the unit moves", .is_plain_key = false);
        WEND_SETTING(snap_distance, .help = "How far an end may be from an open cell", .unit = Unit::length,
                     .range = from_zero_or_infinite, .is_plain_key = false);
        WEND_SETTING(turns_only, .help = "List only the ends and the cells at which the path turns",
                     .is_plain_key = false);
        WEND_SETTING(method, .help = "The fastest search, or A* cell by cell", .is_plain_key = false);
        WEND_SETTING(estimate, .help = "The heuristic; any but auto means A* cell by cell");
        WEND_SETTING(record, .help = "List the cells that the search opens", .is_plain_key = false);
        WEND_SETTING(quick, .help = "A far path may cost a little more than the cheapest, for much more speed",
                     .is_plain_key = false);
    }
};

} // namespace wend::detail

// The twins of the structs of grids and their searches.
#pragma once

#include "capi/surface_mirrors.hpp"
#include "settings/queries.hpp"

namespace wend::capi {

template <> struct Mirror<wend_grid_layout> {
    WEND_MIRROR(wend_grid_layout, GridLayout) {
        WEND_FIELD(columns);
        WEND_FIELD(rows);
        WEND_FIELD(cell_size);
        WEND_FIELD(origin);
        WEND_FIELD(unit);
        WEND_FIELD(shape);
        WEND_FIELD(up);
    }
};

template <> struct Mirror<wend_level_grid_settings> {
    WEND_MIRROR(wend_level_grid_settings, LevelGridSettings) {
        WEND_FIELD(bake);
        visit("blocking", List{c.blocking, c.blocking_count}, native.blocking);
        WEND_FIELD(cell_size);
        WEND_FIELD(radius);
        WEND_FIELD(below);
        WEND_FIELD(shape);
    }
};
template <> inline constexpr bool has_defaults<wend_level_grid_settings> = true;

template <> struct Mirror<wend_movement> {
    WEND_MIRROR(wend_movement, Movement) { visit_settings<Movement>(c, native, visit); }
};
template <> inline constexpr bool has_defaults<wend_movement> = true;

template <> struct Mirror<wend_grid_path_options> {
    WEND_MIRROR(wend_grid_path_options, GridPathOptions) { visit_settings<GridPathOptions>(c, native, visit); }
};
template <> inline constexpr bool has_defaults<wend_grid_path_options> = true;

template <> struct Mirror<wend_cell_path_ends> {
    WEND_MIRROR(wend_cell_path_ends, CellPathEnds) {
        WEND_FIELD(from);
        WEND_FIELD(to);
    }
};

template <> struct Mirror<wend_grid_path_info> {
    WEND_MIRROR(wend_grid_path_info, GridPath) {
        WEND_FIELD(plan_length);
        WEND_FIELD(cost);
        WEND_FIELD(work);
        WEND_FIELD(goal);
        visit("cell_count", c.cell_count, native.cells.size());
        WEND_FIELD(status);
    }
};

template <> struct Mirror<wend_searched_cell> {
    WEND_MIRROR(wend_searched_cell, SearchedCell) {
        WEND_FIELD(cell);
        WEND_FIELD(parent);
        WEND_FIELD(g);
        WEND_FIELD(h);
        WEND_FIELD(f);
        WEND_FIELD(expanded);
    }
};

template <> struct Mirror<wend_reached_cell> {
    WEND_MIRROR(wend_reached_cell, ReachedCell) {
        WEND_FIELD(cell);
        WEND_FIELD(cost);
        WEND_FIELD(previous);
    }
};

} // namespace wend::capi

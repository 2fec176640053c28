// The settings that say how a source is read, beside the core's own. A scene's keys and the options are made from them.
#pragma once

#include <wend/io/bake_options.hpp>

namespace wend::io {

struct SourceKey {
    std::string_view section{}; ///< The scene's key that holds it. Empty at the top level.
    std::string_view name{};
    std::string_view placeholder{};
    std::string_view help{};
    Range range{};
    std::string_view option{}; ///< If it isn't made from the name.
};

inline constexpr Range line_counts{0, GridLayout::max_side};

/// Calls `visit(key, member...)` for each setting, with that member of each of the `options`.
template <class Visit, class... Options> void each_source_key(const Visit& visit, Options&... options) {
    using Key = SourceKey;
    visit(Key{"", "up", "y|z", "The axis that points up (y)"}, options.up...);
    visit(Key{"", "unit", "UNIT", "m, cm or metres per unit (m)", positive}, options.unit...);
    visit(Key{"bake", "heights", "H,H", "Bake for agents of these heights too", positive}, options.heights...);
    visit(Key{"bake", "navmesh", "", "The level is a drawn navmesh: every face is floor"}, options.navmesh...);
    visit(Key{"bake", "reachable_from", "X,Y,Z",
              "Keep only the floor that can be reached from here; give it once for each place"},
          options.reachable_from...);

    visit(Key{"bake", "grid", "CELL_SIZE", "Lay a grid over the level, and work on that", positive}, options.grid...);
    visit(Key{"bake", "grid_shape", "SHAPE", "Squares, or one of the hexagons' layouts (square)"},
          options.grid_shape...);
    visit(Key{"bake", "grid_radius", "LENGTH", "Room needed round a cell's centre (0.4 of a cell)"},
          options.grid_radius...);
    visit(Key{"bake", "grid_below", "HEIGHT",
              "Take the highest floor that is no higher than this (the lowest of the main floor)", any_number},
          options.grid_below...);

    visit(Key{"model", "only", "NAME", "Read only this; give it once for each"}, options.model.only...);
    visit(Key{"model", "skip", "NAME", "Leave this out"}, options.model.skip...);
    visit(Key{"model", "areas", "NAME=AREA", "Give its floor this area's number (0)", {0, 255}, "object_area"},
          options.model.areas...);
    visit(Key{"model", "bounds", "X0,Z0,X1,Z1", "Cut the level off at this rectangle in plan (x and y if z is up)"},
          options.model.bounds...);

    visit(Key{"map", "blocked", "WHAT", "What blocks (the usual names)"}, options.map.blocked...);
    visit(Key{"map", "walkable", "WHAT", "Block everything but this"}, options.map.walkable...);
    visit(Key{"map", "costs", "WHAT=COST", "The cost of crossing such a cell (1)", {min_cost, max_cost}, "cost"},
          options.map.costs...);
    visit(Key{"map", "level", "NAME", "The level of an LDtk project (the first)"}, options.map.level...);
    visit(Key{"map", "subdivide", "N", "Make N by N cells of each tile, to follow shapes more closely (1)", {1, 64}},
          options.map.subdivide...);

    visit(Key{"image", "image_as", "USE", "map or terrain (terrain if it is in smooth greys)"},
          options.image.image_as...);
    visit(Key{"image", "threshold", "BRIGHTNESS", "A darker pixel blocks, from 0 to 1 (0.5)", {0, 1}},
          options.image.threshold...);
    visit(Key{"image", "invert", "", "Light pixels block, or lie low"}, options.image.invert...);
    visit(Key{"image", "unknown_cells", "RULE", "blocked or open: what is transparent, or unexplored on a ROS map"},
          options.image.unknown_cells...);
    visit(Key{"image", "pixel_size", "LENGTH", "From one pixel to the next (1; 1 m on terrain)", positive},
          options.image.pixel_size...);
    visit(Key{"image", "terrain_width", "LENGTH", "Instead, from the first column to the last", positive},
          options.image.terrain_width...);
    visit(Key{"image", "terrain_height", "LENGTH", "Of white above black (a tenth of the longer side)"},
          options.image.terrain_height...);

    visit(Key{"text_grid", "values_are_costs", "", "Each number is its cell's cost; 0 or less blocks"},
          options.text_grid.values_are_costs...);
    visit(Key{"text_grid", "skip_rows", "N", "Lines above the grid (its titles and header)", line_counts},
          options.text_grid.skip_rows...);
    visit(Key{"text_grid", "skip_columns", "N", "Columns before the grid (its row numbers)", line_counts},
          options.text_grid.skip_columns...);
}

template <class Value> bool is_given(const std::optional<Value>& setting) { return setting.has_value(); }
template <class Item> bool is_given(const std::vector<Item>& setting) { return !setting.empty(); }

/// Items such as mud=3, which a scene has as the keys of an object. A later one wins.
template <class Item>
concept NamedNumber = std::same_as<Item, MapCost> || std::same_as<Item, ObjectArea>;

inline const auto& words_for(Up /*type*/) { return up_axes; }
inline const auto& words_for(CellShape /*type*/) { return cell_shapes; }
inline const auto& words_for(ImageUse /*type*/) { return image_uses; }
inline const auto& words_for(UnknownCells /*type*/) { return unknown_cell_rules; }

} // namespace wend::io

#include "surface/parameters.hpp"

#include "base/checks.hpp"
#include "settings/resolve.hpp"

#include <utility>

namespace wend::detail {

Parameters parameters_of_floor(Parameters parameters, Index floor) {
    parameters.height = floor == 0 ? parameters.height : parameters.recipe.heights[floor - 1];
    parameters.climb = std::min(parameters.climb, parameters.height);
    parameters.recipe.heights = {};
    parameters.recipe.sight = false;
    return parameters;
}

Result<Index> floor_for(double height, const Parameters& parameters) {
    if (auto checked = check_ranges({{"height", height, Range::tiny, infinity}}); !checked) {
        return checked.error();
    }
    constexpr double noise = 1e-6; // Of a height that has been through a float.
    std::pair<double, Index> least{infinity, parameters.recipe.is_baked() ? none : 0};
    double tallest = 0;
    for (Index floor = 0; floor < count_floors(parameters); ++floor) {
        const double baked = floor == 0 ? parameters.height : parameters.recipe.heights[floor - 1];
        least = baked >= height * (1 - noise) ? std::min(least, {baked, floor}) : least;
        tallest = std::max(tallest, baked);
    }
    if (least.second == none) {
        return Error{ErrorCode::invalid_argument,
                     text("the height is ", height, ", but the level was baked for agents up to ", tallest,
                          " high. Add that height to the bake's \"heights\""),
                     {"heights", text(height)}};
    }
    return least.second;
}

Result<> check_bake_settings(const BakeSettings& settings) {
    Result<> checked = check_settings(settings, settings.cell.value_or(0));
    for (const double height : settings.heights) {
        checked = checked && height != 0 ? check_ranges({{"heights", height, Range::tiny, Range::huge}}) : checked;
    }
    if (checked && settings.climb > settings.height) {
        return out_of_range("climb", settings.climb.value_or(0),
                            text("at most the height, ", settings.height.value_or(0)));
    }
    return checked;
}

Result<> check(const Parameters& parameters) {
    BakeSettings settings{.heights = parameters.recipe.heights};
    SettingsTable<BakeSettings>::each([&](const char*, const Setting&, auto get) {
        if constexpr (IsMemberOf<decltype(get), Parameters>) {
            get(settings) = get(parameters);
        } else if constexpr (IsMemberOf<decltype(get), Recipe>) {
            get(settings) = get(parameters.recipe);
        }
    });
    return check_bake_settings(settings);
}

Result<> check_same_bake(const Parameters& own, const Parameters& other) {
    const std::initializer_list<std::pair<const char*, bool>> matches{
        {"up axis", own.up == other.up},
        {"unit", own.unit == other.unit},
        {"height", own.height == other.height},
        {"climb", own.climb == other.climb},
        {"slope", own.slope == other.slope},
        {"cell", own.cell == other.cell},
        {"tile size", own.tile_cells == other.tile_cells},
        {"lattice origin", own.origin.x == other.origin.x && own.origin.y == other.origin.y},
        {"base height", own.base_height == other.base_height},
        {"choice of faces", own.recipe.faces == other.recipe.faces},
        {"least island", own.recipe.min_island_area == other.recipe.min_island_area},
        {"drop height", own.recipe.drop_height == other.recipe.drop_height},
        {"jump distance", own.recipe.jump_distance == other.recipe.jump_distance},
        {"list of heights", own.recipe.heights == other.recipe.heights},
        {"jump height", own.recipe.jump_height == other.recipe.jump_height},
        {"climb height", own.recipe.climb_height == other.recipe.climb_height},
        {"choice of sight", own.recipe.sight == other.recipe.sight},
        {"unwalkable area", own.recipe.unwalkable_area == other.recipe.unwalkable_area},
        {"link area", own.recipe.link_area == other.recipe.link_area}};
    for (const auto& [name, is_same] : matches) {
        if (!is_same) {
            return Error{ErrorCode::invalid_argument,
                         text("the tiles stem from another bake: their ", name,
                              " differs from the surface's. Make them with rebake or Surface::part")};
        }
    }
    return {};
}

Result<Box> box_of(const Region& region, const Parameters& parameters) {
    const bool is_ordered = region.min.x <= region.max.x && region.min.y <= region.max.y;
    if (!is_ordered) {
        return Error{ErrorCode::invalid_argument,
                     text("the region is from (", region.min.x, ", ", region.min.y, ") to (", region.max.x, ", ",
                          region.max.y, "); its bounds must be numbers, and min must not be above max")};
    }
    return Box{rounded_within_lattice(parameters.to_lattice(region.min)),
               rounded_within_lattice(parameters.to_lattice(region.max))};
}

} // namespace wend::detail

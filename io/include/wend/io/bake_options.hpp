// The settings for reading and baking, as a user gives them: only those that were named.
#pragma once

#include <wend/bake.hpp>
#include <wend/grid_bake.hpp>
#include <wend/io/image.hpp>
#include <wend/io/model.hpp>
#include <wend/io/setting_keys.hpp>
#include <wend/io/tile_map.hpp>

#include <optional>
#include <string_view>

namespace wend::io {

/// See docs/images.md.
struct TextGridOptions {
    std::optional<std::int32_t> skip_rows{};    ///< Lines above the grid. Unset: titles and a header are found.
    std::optional<std::int32_t> skip_columns{}; ///< Columns before it. Unset: one of row numbers is found.
    std::optional<bool> values_are_costs{};     ///< One of 0 or less blocks.
};

/// See BakeSettings and LevelGridSettings.
struct BakeOptions {
    std::optional<Up> up{};
    std::optional<double> unit{};
    SettingValues settings{};      ///< Any of `keys_of<BakeSettings>()`, such as {{"slope", 30.0}}.
    std::optional<bool> navmesh{}; ///< The level's triangles are a drawn navmesh.
    std::optional<double> grid{};  ///< Lay a grid of this cell size over the level.
    std::optional<CellShape> grid_shape{};
    std::optional<double> grid_radius{};
    std::optional<double> grid_below{};

    ModelOptions model{};
    MapOptions map{};
    ImageOptions image{};
    TextGridOptions text_grid{};
    std::vector<double> heights{}; ///< At most `most_heights`.
    std::vector<Vec3> reachable_from{};
};

inline constexpr std::size_t most_heights = BakeSettings{}.heights.size();

/// `first`, and from `fallback` whatever it leaves unset. The areas and costs of both count, and those of `first` win.
BakeOptions merged(BakeOptions first, BakeOptions fallback);
BakeSettings with_defaults(const BakeOptions& options);
/// Empty unless the options ask for a grid.
std::optional<LevelGridSettings> grid_settings(const BakeOptions& options);
/// An error if an option asks for something other than what a saved surface was baked with.
void check_agreement(const BakeOptions& options, const Surface& surface);
/// An error if an option asks for other axes or units than the grid's, or for any baking.
void check_agreement(const BakeOptions& options, const GridLayout& layout);
/// An error if an option is one that only a bake would use, and the ground is a grid.
void check_no_baking(const BakeOptions& options);

std::string_view name_of(Up up);

} // namespace wend::io

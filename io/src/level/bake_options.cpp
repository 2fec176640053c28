#include <wend/io/bake_options.hpp>

#include "text/csv.hpp"

#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <vector>

namespace wend::io {
namespace {

template <class T> void fill(std::optional<T>& option, const std::optional<T>& fallback) {
    option = option ? option : fallback;
}

template <class T> void fill(std::vector<T>& list, const std::vector<T>& fallback) {
    list = list.empty() ? fallback : list;
}

/// For lists in which a later item wins.
template <class T> void put_beneath(std::vector<T>& list, const std::vector<T>& fallback) {
    list.insert(list.begin(), fallback.begin(), fallback.end());
}

void fill(ModelOptions& first, const ModelOptions& fallback) {
    fill(first.only, fallback.only);
    fill(first.skip, fallback.skip);
    put_beneath(first.areas, fallback.areas);
    fill(first.bounds, fallback.bounds);
}

void fill(MapOptions& first, const MapOptions& fallback) {
    fill(first.blocked, fallback.blocked);
    fill(first.walkable, fallback.walkable);
    put_beneath(first.costs, fallback.costs);
    fill(first.level, fallback.level);
    fill(first.subdivide, fallback.subdivide);
}

void fill(ImageOptions& first, const ImageOptions& fallback) {
    // Either gives the scale, so the two count as one.
    if (!first.pixel_size && !first.terrain_width) {
        first.pixel_size = fallback.pixel_size;
        first.terrain_width = fallback.terrain_width;
    }
    fill(first.image_as, fallback.image_as);
    fill(first.threshold, fallback.threshold);
    fill(first.invert, fallback.invert);
    fill(first.unknown_cells, fallback.unknown_cells);
    fill(first.terrain_height, fallback.terrain_height);
}

void fill(TextGridOptions& first, const TextGridOptions& fallback) {
    fill(first.skip_rows, fallback.skip_rows);
    fill(first.skip_columns, fallback.skip_columns);
    fill(first.values_are_costs, fallback.values_are_costs);
}

} // namespace

BakeOptions merged(BakeOptions first, const BakeOptions& fallback) {
    fill(first.up, fallback.up);
    fill(first.unit, fallback.unit);
    first.settings.insert(fallback.settings.begin(), fallback.settings.end());
    fill(first.heights, fallback.heights);
    fill(first.reachable_from, fallback.reachable_from);
    fill(first.navmesh, fallback.navmesh);
    fill(first.grid, fallback.grid);
    fill(first.grid_shape, fallback.grid_shape);
    fill(first.grid_radius, fallback.grid_radius);
    fill(first.grid_below, fallback.grid_below);
    fill(first.image, fallback.image);
    fill(first.text_grid, fallback.text_grid);
    fill(first.model, fallback.model);
    fill(first.map, fallback.map);
    return first;
}

BakeSettings with_defaults(const BakeOptions& options) {
    BakeSettings settings;
    settings.up = options.up.value_or(settings.up);
    settings.unit = options.unit.value_or(settings.unit);
    set_all(settings, options.settings);
    std::ranges::copy(options.heights, settings.heights.begin());
    return settings;
}

std::optional<std::vector<double>> parse_heights(std::string_view text) {
    std::vector<double> heights;
    for (const std::string& field : split_at_commas(text)) {
        heights.push_back(parse_number(field).value_or(0));
    }
    const bool are_valid = !heights.empty() && heights.size() <= most_heights && std::ranges::min(heights) > 0;
    return are_valid ? std::optional{heights} : std::nullopt;
}

std::optional<LevelGridSettings> grid_settings(const BakeOptions& options) {
    if (!options.grid) {
        return std::nullopt;
    }
    return LevelGridSettings{.bake = with_defaults(options),
                             .cell_size = options.grid,
                             .radius = options.grid_radius,
                             .shape = options.grid_shape.value_or(CellShape::square),
                             .below = options.grid_below};
}

std::string_view name_of(Up up) { return up_axes.name_of(up); }

} // namespace wend::io

#include "scene/source_keys.hpp"

#include "scene/settings.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

/// A number stands for its digits, as a tile or a cell's text.
std::string read_name(const Field& field) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint32_t>::max();
    return field.is_number() ? std::to_string(field.whole_number(0, most).value_or(0)) : field.text().value_or("");
}

std::vector<std::string> read_names(const Field& field) {
    if (field && !field.is_list()) {
        return {read_name(field)};
    }
    std::vector<std::string> names;
    for (const Field& item : field.items()) {
        names.push_back(read_name(item));
    }
    return names;
}

MapOptions read_map_options(const Field& map) {
    map.expect_keys({"blocked", "walkable", "costs", "level", "subdivide"});
    MapOptions options{.blocked = read_names(map["blocked"]),
                       .walkable = read_names(map["walkable"]),
                       .level = map["level"].text(),
                       .subdivide = map["subdivide"].whole_number(1, MapOptions::max_subdivision)};
    for (const auto& [what, cost] : map["costs"].members()) {
        options.costs.push_back({what, cost.number({.least = min_cost, .most = max_cost}).value_or(1)});
    }
    return options;
}

std::optional<Region> read_bounds(const Field& field) {
    if (!field) {
        return std::nullopt;
    }
    const std::vector<Field> corners = field.items();
    const auto min = corners.size() == 2 ? corners[0].plan_point() : std::nullopt;
    const auto max = corners.size() == 2 ? corners[1].plan_point() : std::nullopt;
    if (!min || !max || min->x >= max->x || min->y >= max->y) {
        field.complain("must be a rectangle's least and greatest corners in plan, such as [[-90, -90], [90, 90]]");
        return std::nullopt;
    }
    return Region{*min, *max};
}

ModelOptions read_model_options(const Field& model) {
    model.expect_keys({"only", "skip", "areas", "bounds"});
    ModelOptions options{
        .only = read_names(model["only"]), .skip = read_names(model["skip"]), .bounds = read_bounds(model["bounds"])};
    for (const auto& [pattern, area] : model["areas"].members()) {
        const auto number = area.whole_number(0, std::numeric_limits<Area>::max());
        options.areas.push_back({pattern, static_cast<Area>(number.value_or(0))});
    }
    return options;
}

ImageOptions read_image_options(const Field& image) {
    image.expect_keys(
        {"image_as", "threshold", "invert", "unknown_cells", "pixel_size", "terrain_width", "terrain_height"});
    return {.image_as = image["image_as"].word(image_uses),
            .threshold = image["threshold"].number({.most = 1}),
            .invert = image["invert"].boolean(),
            .unknown_cells = image["unknown_cells"].word(unknown_cell_rules),
            .pixel_size = image["pixel_size"].number(positive),
            .terrain_width = image["terrain_width"].number(positive),
            .terrain_height = image["terrain_height"].number(not_negative)};
}

TextGridOptions read_text_grid_options(const Field& grid) {
    grid.expect_keys({"skip_rows", "skip_columns", "values_are_costs"});
    return {.skip_rows = grid["skip_rows"].whole_number(0, GridLayout::max_side),
            .skip_columns = grid["skip_columns"].whole_number(0, GridLayout::max_side),
            .values_are_costs = grid["values_are_costs"].boolean()};
}

std::vector<double> read_heights(const Field& list) {
    std::vector<double> heights;
    for (const Field& item : list.items()) {
        heights.push_back(item.number(positive).value_or(0));
    }
    if (heights.size() > most_heights) {
        list.complain(fmt::format("has {} heights; the limit is {}", heights.size(), most_heights));
        heights.clear();
    }
    return heights;
}

std::vector<Vec3> read_points(const Field& list) {
    std::vector<Vec3> points;
    for (const Field& item : list.items()) {
        points.push_back(item.point().value_or(Vec3{}));
    }
    return points;
}

} // namespace

BakeOptions read_bake_options(const Field& root) {
    const Field bake = root["bake"];
    expect_keys(bake, {"heights", "navmesh", "grid", "grid_shape", "grid_radius", "grid_below", "reachable_from"},
                {keys_of<BakeSettings>()});
    const Field unit = root["unit"];
    return {.up = root["up"].word(up_axes, list_of(up_axes.words, "\"")),
            .unit = unit.is_number() ? unit.number(positive) : unit.word(parse_unit, R"("m", "cm" or metres per unit)"),
            .settings = read_values(bake, keys_of<BakeSettings>()),
            .navmesh = bake["navmesh"].boolean(),
            .grid = bake["grid"].number(positive),
            .grid_shape = bake["grid_shape"].word(cell_shapes),
            .grid_radius = bake["grid_radius"].number(not_negative),
            .grid_below = bake["grid_below"].number(any_number),
            .model = read_model_options(root["model"]),
            .map = read_map_options(root["map"]),
            .image = read_image_options(root["image"]),
            .text_grid = read_text_grid_options(root["text_grid"]),
            .heights = read_heights(bake["heights"]),
            .reachable_from = read_points(bake["reachable_from"])};
}

} // namespace wend::io

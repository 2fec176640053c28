#include "reader_options.hpp"

#include "values.hpp"

#include <cmath>
#include <utility>

namespace wend::cli {
namespace {

std::optional<io::ObjectArea> parse_object_area(std::string_view text) {
    const auto pair = parse_named_number(text, {0, 255});
    const bool is_whole = pair && pair->second == std::trunc(pair->second);
    return is_whole ? std::optional{io::ObjectArea{pair->first, static_cast<Area>(pair->second)}} : std::nullopt;
}

std::optional<Region> parse_bounds(std::string_view text) {
    std::array<double, 4> sides{};
    if (std::ranges::count(text, ',') + 1 != std::ssize(sides)) {
        return std::nullopt;
    }
    for (double& side : sides) {
        const std::size_t end = std::min(text.find(','), text.size());
        side = io::parse_number(io::trimmed(text.substr(0, end))).value_or(std::nan(""));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    const Region bounds{{sides[0], sides[1]}, {sides[2], sides[3]}};
    return bounds.min.x < bounds.max.x && bounds.min.y < bounds.max.y ? std::optional{bounds} : std::nullopt;
}

} // namespace

OptionGroup model_options(io::ModelOptions& to) {
    return {"Parts of a 3D level (NAME is an object or a material, with * and ?; `wend info` lists them)",
            {{"--only", repeated(to.only, "NAME", "a name", parse_name), "Read only this; give it once for each"},
             {"--skip", repeated(to.skip, "NAME", "a name", parse_name), "Leave this out"},
             {"--object-area",
              repeated(to.areas, "NAME=AREA", "a name and an area from 0 to 255, such as Water=3", parse_object_area),
              "Give its floor this area's number (0)"},
             {"--bounds",
              parsed(to.bounds, "X0,Z0,X1,Z1", "the least and the greatest corner in plan, such as -90,-90,90,90",
                     parse_bounds),
              "Cut the level off at this rectangle in plan (x and y if z is up)"}}};
}

OptionGroup map_options(io::MapOptions& to) {
    const std::string cells = "a layer, tile:ID, property:NAME, object:NAME, shapes, a colour or a cell's text";
    return {
        "A tile map, image or text grid (give an option once for each WHAT)",
        {{"--blocked", repeated(to.blocked, "WHAT", cells, parse_name), "What blocks: " + cells + " (the usual names)"},
         {"--walkable", repeated(to.walkable, "WHAT", cells, parse_name), "Block everything but this"},
         {"--cost",
          repeated(to.costs, "WHAT=COST", "cells and a cost from 1e-6 to 1e6, such as mud=3", parse_cost<io::MapCost>),
          "The cost of crossing such a cell (1)"},
         {"--level", parsed(to.level, "NAME", "a level's name", parse_name),
          "The level of an LDtk project (the first)"},
         {"--subdivide", count(to.subdivide, 1, io::MapOptions::max_subdivision),
          "Make N by N cells of each tile, to follow shapes more closely (1)"}}};
}

OptionGroup image_options(io::ImageOptions& to) {
    return {
        "An image",
        {{"--image-as", word(to.image_as, "USE", io::image_uses), "map or terrain (terrain if it is in smooth greys)"},
         {"--threshold", number(to.threshold, "BRIGHTNESS", {0, 1}, "a number from 0 (black) to 1 (white)"),
          "A darker pixel blocks, from 0 to 1 (0.5)"},
         {"--invert", flag(to.invert), "Light pixels block, or lie low"},
         {"--unknown-cells", word(to.unknown_cells, "RULE", io::unknown_cell_rules),
          "blocked or open: what is transparent, or unexplored on a ROS map"},
         {"--pixel-size", number(to.pixel_size, "LENGTH", positive), "From one pixel to the next (1; 1 m on terrain)"},
         {"--terrain-width", number(to.terrain_width, "LENGTH", positive),
          "Instead, from the first column to the last"},
         {"--terrain-height", number(to.terrain_height, "LENGTH", not_negative),
          "Of white above black (a tenth of the longer side)"}}};
}

OptionGroup text_grid_options(io::TextGridOptions& to) {
    return {
        "A CSV or text grid",
        {{"--values-are-costs", flag(to.values_are_costs), "Each number is its cell's cost; 0 or less blocks"},
         {"--skip-rows", count(to.skip_rows, 0, GridLayout::max_side), "Lines above the grid (its titles and header)"},
         {"--skip-columns", count(to.skip_columns, 0, GridLayout::max_side),
          "Columns before the grid (its row numbers)"}}};
}

} // namespace wend::cli

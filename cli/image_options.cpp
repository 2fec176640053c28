#include "image_options.hpp"

#include "values.hpp"

namespace wend::cli {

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

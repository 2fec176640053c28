// The options that say how each kind of source is read.
#pragma once

#include "options.hpp"

namespace wend::cli {

OptionGroup model_options(io::ModelOptions& to);
OptionGroup map_options(io::MapOptions& to);
OptionGroup image_options(io::ImageOptions& to);
OptionGroup text_grid_options(io::TextGridOptions& to);

} // namespace wend::cli

// The scene's areas and the options' prices, fitted round the level's own areas.
#pragma once

#include "arguments.hpp"

#include <wend/io/area_table.hpp>
#include <wend/io/source.hpp>

namespace wend::cli {

/// A source with a grid has no `surface`. It warns of what changes nothing.
Result<io::AreaTable> choose_areas(const Arguments& arguments, const io::Source& source,
                                   const std::optional<Surface>& surface, std::span<const Surface> parts);

} // namespace wend::cli

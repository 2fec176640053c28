// Puts the polygons of some tiles into a mesh in place of those that it had, and repairs its links, corners and
// islands.
#pragma once

#include "navmesh/finish.hpp"

namespace wend::detail {

/// `layers` are those of the tiles, which are in ascending order. Their borders with other tiles are as they were.
void replace_tiles(Mesh& mesh, std::span<const Index> tiles, std::span<FinishedLayer> layers);

} // namespace wend::detail

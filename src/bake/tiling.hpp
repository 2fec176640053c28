// Sorts triangles into the tiles that they reach. Tiles with nothing in them cost nothing.
#pragma once

#include "base/buckets.hpp"
#include "surface/parameters.hpp"

#include <array>
#include <span>
#include <vector>

namespace wend::detail {

using Corners = std::array<Index, 3>;

struct Tiling {
    std::vector<Point> tiles; ///< Sorted.
    Buckets<> triangles;      ///< By place in `tiles`, in ascending order.
};

/// Each tile gets the triangles within `margin` pitches of it. Too many cells or tiles are an error.
Result<Tiling> sort_into_tiles(std::span<const HighPoint> vertices, std::span<const Corners> triangles,
                               std::int32_t margin, const Parameters& parameters);

} // namespace wend::detail

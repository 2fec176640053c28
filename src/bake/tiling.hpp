// Sorts triangles into the tiles that they reach. Each triangle gives a run of rows in each column of tiles, and only
// tiles under some run are numbered, so tiles with nothing in them cost nothing.
#pragma once

#include "base/buckets.hpp"
#include "surface/parameters.hpp"

#include <array>
#include <span>

namespace wend::detail {

using Corners = std::array<Index, 3>;

struct Tiling {
    Vector<Point> tiles; ///< Sorted.
    Buckets<> triangles; ///< By place in `tiles`, in ascending order.

    /// The number of the tile at a place, or `none`.
    [[nodiscard]] Index find(Point place) const {
        const auto found = std::lower_bound(tiles.begin(), tiles.end(), place);
        return found != tiles.end() && *found == place ? static_cast<Index>(found - tiles.begin()) : none;
    }
};

inline constexpr Box all_places{{-lattice_limit, -lattice_limit}, {lattice_limit, lattice_limit}};

/// Each tile in the columns and rows of `places` gets the triangles within `margin` pitches of it. Too many cells or
/// tiles are an error.
Result<Tiling> sort_into_tiles(std::span<const HighPoint> vertices, std::span<const Corners> triangles,
                               std::int32_t margin, const Parameters& parameters, const Box& places = all_places);

} // namespace wend::detail

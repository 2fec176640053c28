// Where an editor draws each tile, and how that picture lies on a grid's regular cells.
#pragma once

#include "tile_map/affine.hpp"

#include <wend/cells.hpp>

namespace wend::io {

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

/// The screen is measured in pixels. The plane is the grid's world, in which a tile is one unit.
struct Projection {
    Orientation orientation = Orientation::orthogonal;
    Vec2 tile{1, 1}; ///< In pixels.
    double hex_side = 0;
    bool staggers_columns = false;
    bool staggers_even = false;
    Affine shear{}; ///< Of an oblique map, which is otherwise orthogonal.

    [[nodiscard]] CellShape cell_shape() const;
    [[nodiscard]] Vec2 centre_on_screen(Cell at) const;
    /// An isometric map measures its objects along the diamonds' sides.
    [[nodiscard]] Affine objects_to_screen() const;
    [[nodiscard]] Affine screen_to_plane() const;
};

/// Of regular hexagons one unit wide: from row to row, and from a centre to a corner.
inline constexpr double hex_row_pitch = std::numbers::sqrt3 / 2;
inline constexpr double hex_reach = std::numbers::inv_sqrt3;

} // namespace wend::io

// Bakes some tiles of a level as a whole bake would, with as few others as their small islands and links need.
#pragma once

#include "bake/finish_tiles.hpp"
#include "bake/small_islands.hpp"
#include "base/function_ref.hpp"

namespace wend::detail {

/// A box of places holds columns and rows of tiles.
inline Box places_under(const Box& box, const Parameters& parameters) {
    return {parameters.tile_of(box.min), parameters.tile_of(box.max)};
}

/// How many tiles away a tile's links look.
std::int32_t link_rings(const Parameters& parameters);

/// A little more than any level that `bake` takes, with room left for its tiles and links.
inline constexpr std::int32_t usable_limit = yard_start - 4 * static_cast<std::int32_t>(max_tile_cells) * cell_pitches;
inline constexpr Box usable_lattice{{-usable_limit, -usable_limit}, {usable_limit, usable_limit}};

/// All the places that bear on those in `core`, or that they bear on,
Box places_to_read(const Box& core, const Parameters& parameters);
/// and where on the lattice those read triangles.
Box reach_of_places(const Box& core, const Parameters& parameters);

/// Bakes on until each small island that matters is whole or has proved large, and returns those that are whole. Floor
/// in the places `left_out` doesn't count.
Result<Vector<SmallIsland>> follow_small_islands(RawLevel& level, const RawTiles& raw, const Box& left_out,
                                                 FunctionRef<bool(const SmallIsland&)> matters);

/// Bakes `around`, and what else it takes to call `finish_tiles`.
Result<> bake_surroundings(RawLevel& level, const Vector<Index>& around);

} // namespace wend::detail

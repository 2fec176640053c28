// The chunks of a stored surface, for reading and writing them one at a time.
#pragma once

#include "base/bytes.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

Vector<std::byte> write_surface_settings(const Parameters& parameters, std::size_t tiles);
Vector<std::byte> write_tile(const std::shared_ptr<const Tile>& tile, const Parameters& parameters);

/// An error unless they are valid, and for this many tiles.
Result<Parameters> read_surface_settings(ByteReader in, std::uint32_t version, std::size_t tiles);
/// Of a tile, whose chunk begins with that.
Point read_tile_place(ByteReader& in, const Parameters& parameters);
/// From what follows the place.
bool is_stored_tile_empty(ByteReader in);
/// Null if it is invalid.
std::shared_ptr<const Tile> read_tile(ByteReader in, std::uint32_t version, const Parameters& parameters);
/// Tiles are numbered from 1.
Error invalid_tile(std::size_t number);

} // namespace wend::detail

// Gives a world's surface the triangles of those that are placed on it, for when it leaves the world.
#pragma once

#include "surface/surface_data.hpp"

namespace wend::detail {

/// As `settled`, with those triangles in its own tiles.
std::shared_ptr<const SurfaceData> self_contained(const std::shared_ptr<const SurfaceData>& surface);

} // namespace wend::detail

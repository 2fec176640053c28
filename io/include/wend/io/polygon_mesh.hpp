// The `.mesh` files of any-angle pathfinding benchmarks.
#pragma once

#include <wend/result.hpp>
#include <wend/types.hpp>

#include <filesystem>

namespace wend::io {

/// A version 2 mesh as Z-up triangles at z = 0, for `surface_from_navmesh`. Corners that lie along a polygon's
/// side stay in use, so neighbouring polygons still share whole edges.
Result<Triangles> read_polygon_mesh(const std::filesystem::path& file);

} // namespace wend::io

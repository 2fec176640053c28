// Faces of many corners as triangles.
#pragma once

#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wend::io {

constexpr std::size_t max_face_corners = 16384;

/// Adds triangles that cover the face, convex or not, and are wound as it is. Corners along a side stay in use.
/// `corners` are at least three indices into `mesh.vertices`, which gains one wherever two sides cross.
void add_face(Triangles& mesh, std::span<const std::uint32_t> corners);

} // namespace wend::io

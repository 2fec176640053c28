// Whether the winding of double-sided triangles can be trusted. The npm package compiles this too.
#pragma once

#include <wend/wend.hpp>

namespace wend::io {

/// Many tools mark every material as double-sided, and a bake that believed them all would find floor inside every
/// crate. But nobody sees such a material's winding, so it may be wrong. This tells whether it is: whether much of
/// them is inside out, faces down, or is wound both ways.
bool needs_both_faces(const Triangles& level, const std::vector<bool>& is_double_sided, Up up);

} // namespace wend::io

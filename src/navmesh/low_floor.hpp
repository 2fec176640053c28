// The floor on which an agent must crouch is that of its mesh for crouching, less that of a mesh for standing. It is
// marked by a flag in its area, so that searches price it as they do any other.
#pragma once

#include "navmesh/modifiers.hpp"

#include <optional>

namespace wend::detail {

struct Mesh;

inline constexpr Area low_flag = 128;

/// The standing mesh is cut for a radius this much less, so that ordinary walls leave no slivers between the two.
inline constexpr std::int32_t upright_margin = cell_pitches / 2;

/// Closed chains round the part of the layer on which one can stand. Empty if that is sure to be all of it.
std::optional<Vector<Segment>> find_upright_floor(const Mesh& mesh, const MeshModifiers& modifiers, const Layer& layer);

} // namespace wend::detail

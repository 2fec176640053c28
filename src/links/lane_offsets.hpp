// Where across a wide link its lanes lie.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

inline constexpr std::int32_t lane_spacing = 6 * cell_pitches; ///< At most.

/// How far a lane's end may be from the link's, in pitches.
inline std::int32_t attachment_reach(const Mesh& mesh) { return mesh.radius + cell_pitches; }

/// The direction of the link's width, of unit length.
Vec2d across(const Link& link, const Parameters& parameters);

/// In pitches from its middle, in ascending order. They are evenly spaced, with one more on any floor between them that
/// is too narrow to have its own.
Vector<double> lane_offsets(const Mesh& mesh, const Link& link);

} // namespace wend::detail

// Where across a wide link its lanes lie.
#pragma once

#include "links/link_span.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

inline constexpr std::int32_t lane_spacing = 6 * cell_pitches; ///< At most.

/// How far a lane's end may be from the link's, in pitches.
inline std::int32_t attachment_reach(const Mesh& mesh) { return mesh.radius + cell_pitches; }

/// For a link within one frame.
Across across_of(const Link& link, const Parameters& parameters);

/// In pitches from its middle, in ascending order. They are evenly spaced, with one more on any floor between them that
/// is too narrow to have its own.
Vector<double> lane_offsets(const Mesh& mesh, const Link& link, const Across& across);

} // namespace wend::detail

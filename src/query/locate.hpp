// Brings a game's point onto the mesh.
#pragma once

#include "query/spot.hpp"

namespace wend::detail {

struct Located {
    Spot spot;
    Ground ground;
    Vec3 position; ///< In plan, the very point that was asked about if that is on the mesh.
};

/// The mesh straight beneath the point, or else straight above it, within `max_distance`.
Located locate_vertically(const Mesh& mesh, const Vec3& point, double max_distance);

/// The nearest point within `max_distance`, preferring the storey that the point stands on or over.
Located locate(const Mesh& mesh, const Vec3& point, double max_distance);

/// The island's nearest point, however far.
Located locate_on_island(const Mesh& mesh, const Vec3& point, Index island);

} // namespace wend::detail

// Brings a game's point onto the mesh.
#pragma once

#include "base/function_ref.hpp"
#include "query/spot.hpp"

namespace wend::detail {

struct Located {
    Spot spot;
    Ground ground;
    Vec3 position; ///< In plan, the very point that was asked about if that is on the mesh.
};

/// The agent's height plus its radius.
inline double snap_distance_of(const Mesh& mesh) { return mesh.parameters().height + mesh.info.radius; }

/// The mesh straight beneath the point, or else straight above it, within `max_distance`.
Located locate_vertically(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded = {});

/// The nearest point within `max_distance`, preferring the storey that the point stands on or over.
Located locate(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded = {});

/// The nearest point, however far, of the polygons that it `admits`, which are all within the bounds.
Located locate_among(const Mesh& mesh, const Vec3& point, const Box& bounds, FunctionRef<bool(Index)> admits);

inline Located located_at(const Mesh& mesh, Spot spot) {
    const Ground ground = ground_at(mesh, spot.polygon, to_vec2d(spot.at));
    return {spot, ground, mesh.parameters().to_world(to_vec2d(spot.at), ground.height)};
}

} // namespace wend::detail

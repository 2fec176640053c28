// Brings a game's point onto the mesh, as Detour's findNearestPoly does.
//
// The usual case is a floor straight beneath the point, which is one look-up. Otherwise a box round the point is
// tripled until it holds a polygon that nothing outside it could beat. Height counts for little within a body's height
// of a floor and double beyond it, so a point beside a wall stays on its own storey. If the point stands on the surface
// and can't walk straight to what that finds, way_out.hpp takes over.
#pragma once

#include "base/function_ref.hpp"
#include "query/spot.hpp"

namespace wend::detail {

struct Located {
    Spot spot;
    Ground ground;
    Vec3 position; ///< Horizontally, the very point that was asked about if that is on the mesh.
};

/// The agent's height plus its radius.
inline double snap_distance_of(const Mesh& mesh) { return mesh.parameters().height + mesh.info.radius; }

/// The mesh straight beneath the point, or else straight above it, within `max_distance`.
Located locate_vertically(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded = {});

/// The nearest point within `max_distance`, preferring the storey that the point stands on or over. A point on the
/// surface passes through no wall or floor, but as a last resort if the distance is infinite.
Located locate(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded = {});

/// The nearest point, however far, of the polygons that it `admits`, which are all within the bounds.
Located locate_among(const Mesh& mesh, const Vec3& point, const Box& bounds, FunctionRef<bool(Index)> admits);

inline Located located_at(const Mesh& mesh, Spot spot) {
    const Ground ground = ground_at(mesh, spot.polygon, to_vec2d(spot.at));
    return {spot, ground, mesh.parameters().to_world(to_vec2d(spot.at), ground.height)};
}

} // namespace wend::detail

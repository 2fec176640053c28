// Places on a mesh.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

/// A lattice point, and a polygon that holds it. The polygon tells the storey, and the side of a thin wall.
struct Spot {
    Index polygon = none;
    Point at;

    [[nodiscard]] bool found() const { return polygon != none; }
};

/// The point of the polygon nearest to `point`, in plan.
Real nearest_in(const Mesh& mesh, Index polygon, Real point);

/// A lattice point on the mesh close to `point`, which is in the polygon or on its boundary.
Spot settle(const Mesh& mesh, Index polygon, Real point);

/// The ground at a point of the polygon.
Ground ground_at(const Mesh& mesh, Index polygon, Real point);

inline Vec3 position_of(const Mesh& mesh, Index polygon, Real point) {
    return mesh.parameters().to_world(point, ground_at(mesh, polygon, point).height);
}
inline Vec3 position_of(const Mesh& mesh, Spot spot) { return position_of(mesh, spot.polygon, real(spot.at)); }

/// Calls `visit(polygon)` for every polygon that holds the spot: two on an edge, and a fan at a vertex.
template <class Visit> void each_holder(const Mesh& mesh, Spot spot, const Visit& visit) {
    const MeshPolygon& polygon = mesh.polygons[spot.polygon];
    Index beyond = none;
    for (Index edge = polygon.first; edge < polygon.end; ++edge) {
        const Point back = mesh.edges[edge].from - spot.at;
        const Point ahead = mesh.to(edge) - spot.at;
        if (back == Point{}) {
            mesh.each_spoke(edge, [&](Index spoke) { visit(mesh.edges[spoke].polygon); });
            return;
        }
        if (cross(back, ahead) == 0 && dot(back, ahead) < 0) {
            beyond = mesh.edges[edge].twin;
        }
    }
    visit(spot.polygon);
    if (beyond != none) {
        visit(mesh.edges[beyond].polygon);
    }
}

} // namespace wend::detail

// Places on a mesh. A Spot is a lattice point together with a polygon that contains it.
//
// A point on an edge or a vertex is in several polygons, which may differ in terrain; see each_containing_polygon.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

/// The point of the polygon nearest to `point`, in plan.
Vec2d nearest_in(const Mesh& mesh, Index polygon, Vec2d point);

/// A lattice point on the mesh close to `point`, which is in the polygon or on its boundary. It is in the polygon or in
/// a neighbour of the same terrain.
Spot snap_to_lattice(const Mesh& mesh, Index polygon, Vec2d point);

/// The ground at a point of the polygon.
Ground ground_at(const Mesh& mesh, Index polygon, Vec2d point);

inline Vec3 position_of(const Mesh& mesh, Index polygon, Vec2d point) {
    return mesh.parameters().to_world(point, ground_at(mesh, polygon, point).height);
}
inline Vec3 position_of(const Mesh& mesh, Spot spot) { return position_of(mesh, spot.polygon, to_vec2d(spot.at)); }

/// Calls `visit(polygon)` for every polygon that holds the spot: two on an edge, and a fan at a vertex. It stops
/// at excluded ones.
template <class Visit>
void each_containing_polygon(const Mesh& mesh, Spot spot, const AreaSet& excluded, const Visit& visit) {
    const MeshPolygon& polygon = mesh.polygons[spot.polygon];
    Index beyond = none;
    for (Index edge = polygon.first; edge < polygon.end; ++edge) {
        const Point back = mesh.edges[edge].from - spot.at;
        const Point ahead = mesh.to(edge) - spot.at;
        if (back == Point{}) {
            mesh.each_spoke(edge, excluded, [&](Index spoke) { visit(mesh.edges[spoke].polygon); });
            return;
        }
        if (cross(back, ahead) == 0 && dot(back, ahead) < 0) {
            beyond = mesh.open_twin(edge, excluded);
        }
    }
    visit(spot.polygon);
    if (beyond != none) {
        visit(mesh.edges[beyond].polygon);
    }
}

/// Moves the spot to a containing polygon that it `admits`, unless its own is one. False if there is none.
template <class Admits> bool move_to_containing_polygon(const Mesh& mesh, Spot& spot, const Admits& admits) {
    bool is_admitted = admits(spot.polygon);
    if (!is_admitted) {
        each_containing_polygon(mesh, Spot(spot), {}, [&](Index polygon) {
            if (!is_admitted && admits(polygon)) {
                is_admitted = true;
                spot.polygon = polygon;
            }
        });
    }
    return is_admitted;
}

} // namespace wend::detail

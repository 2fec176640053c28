#include "navmesh/low_floor.hpp"

#include "base/sort.hpp"
#include "geometry/opposites.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

std::optional<Vector<Segment>> find_upright_floor(const Mesh& mesh, const MeshModifiers& modifiers,
                                                  const Layer& layer) {
    const Mesh& upright = *mesh.upright;
    const Box near = layer.box.grown(2 * mesh.radius + cell_pitches);
    bool may_differ = false;
    mesh.surface->tile_grid.each(near, [&](Index tile) {
        may_differ = may_differ || mesh.surface->tiles[tile] != upright.surface->tiles[tile];
    });
    modifiers.carvings.each(*mesh.surface, near, [&](const Carving*) { may_differ = true; });
    if (!may_differ) {
        return {};
    }
    Vector<Segment> edges;
    Vector<Point> corners;
    ConvexPolygon shared;
    upright.each_polygon(layer.box.grown(-1), [&](Index polygon) {
        upright.corners_of(polygon, corners);
        shared.assign(corners);
        shared.keep_inside(layer.box.corners());
        if (shared.area() <= 0) {
            return;
        }
        const double rise =
            upright.heights_under(polygon).at(shared.middle()).height - layer.heights.at(shared.middle()).height;
        if (std::abs(rise) < 0.75 * mesh.parameters().height) {
            for (Point before = corners.back(); const Point corner : corners) {
                edges.push_back({std::exchange(before, corner), corner});
            }
        }
    });
    Vector<Index> table;
    cancel_opposites(edges, table);
    // The order of the polygons depends on the changes that led to them.
    quicksort(edges.begin(), edges.end(),
              [](const Segment& a, const Segment& b) { return std::pair(a.from, a.to) < std::pair(b.from, b.to); });
    return edges;
}

} // namespace wend::detail

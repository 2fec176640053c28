#include "query/nearest_wall.hpp"

#include "base/assert.hpp"

namespace wend::detail {

// Crossing edges nearest first sweeps a growing disc, which is all floor until it touches a wall.
Stop WallFinder::find(const Mesh& mesh, Spot from, double reach, const AreaSet& excluded) {
    WEND_ASSERT(from.found() && to_reset_.empty());
    const Vec2d centre = to_vec2d(from.at);
    entered_.resize(mesh.polygons.size());
    edges_.clear();
    enter(mesh, from.polygon, centre, reach);
    Stop stop{from};
    while (!edges_.empty() && stop.wall == none) {
        const Index edge = edges_.pop();
        if (const Index twin = mesh.open_twin(edge, excluded); twin != none) {
            enter(mesh, mesh.edges[twin].polygon, centre, reach);
        } else {
            stop = {snap_to_lattice(mesh, mesh.edges[edge].polygon, mesh.nearest_on_edge(edge, centre)), edge};
        }
    }
    for (const Index polygon : to_reset_) {
        entered_[polygon] = false;
    }
    to_reset_.clear();
    return stop;
}

void WallFinder::enter(const Mesh& mesh, Index polygon, Vec2d centre, double reach) {
    if (entered_[polygon]) {
        return;
    }
    entered_[polygon] = true;
    to_reset_.push_back(polygon);
    for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
        const Vec2d from = to_vec2d(mesh.edges[edge].from);
        const bool faces_centre = cross(to_vec2d(mesh.to(edge)) - from, centre - from) >= 0;
        if (const double distance = length(mesh.nearest_on_edge(edge, centre) - centre);
            faces_centre && distance <= reach) {
            edges_.push(static_cast<float>(distance), edge);
        }
    }
}

} // namespace wend::detail

#include "path/visible_corners.hpp"

namespace wend::detail {

void VisibleCorners::look_from(const Mesh& mesh, Spot spot) {
    begin(mesh, spot.at);
    each_containing_polygon(mesh, spot, {}, [&](Index polygon) { spread_within(polygon); });
    follow_cones();
}

void VisibleCorners::look_from_corner(const Mesh& mesh, Index corner) {
    begin(mesh, mesh.corners[corner].at);
    mesh.each_spoke(mesh.corners[corner].wall_out, [&](Index spoke) { spread_within(mesh.edges[spoke].polygon); });
    follow_cones();
}

void VisibleCorners::begin(const Mesh& mesh, Point tip) {
    mesh_ = &mesh;
    tip_ = tip;
    work_ = 0;
    sightings_.clear();
}

void VisibleCorners::spread_within(Index polygon) {
    for (Index index = mesh_->polygons[polygon].first; index < mesh_->polygons[polygon].end; ++index) {
        const MeshEdge& edge = mesh_->edges[index];
        const Point right = edge.from - tip_;
        const Point left = mesh_->to(index) - tip_;
        if (edge.corner != none) {
            see(index);
        }
        if (edge.twin != none && cross(right, left) > 0) {
            cones_.push_back({right, left, edge.twin});
        }
    }
}

// Breadth first, so that the processor can work on the next cone while it waits for this one's polygon.
void VisibleCorners::follow_cones() {
    const auto leave = [&](Index /*edge*/, const ConeExit& exit) {
        if (exit.edge != none) {
            cones_.push_back({exit.right, exit.left, exit.edge});
        }
    };
    for (; work_ < cones_.size(); ++work_) {
        const Cone cone = cones_[work_];
        split_cone(*mesh_, tip_, cone.right, cone.left, cone.edge, leave, [&](Index spoke) { see(spoke); });
    }
    cones_.clear();
}

void VisibleCorners::see(Index spoke) {
    const Point heading = mesh_->edges[spoke].from - tip_;
    if (const Bend bend = bend_at(*mesh_, mesh_->edges[spoke].corner, heading); bend != none) {
        sightings_.push_back({bend, heading});
    }
}

} // namespace wend::detail

#include "query/walk.hpp"

#include "base/assert.hpp"
#include "query/cones.hpp"

namespace wend::detail {

// The line leaves by the edge that runs from its right to its left, unless it ends before that.
void Walk::find_exit() {
    WEND_ASSERT(polygon_ < count(mesh_->polygons));
    const MeshPolygon& polygon = mesh_->polygons[polygon_];
    exit_ = none;
    std::int64_t end_side = side(from_, to_, mesh_->edges[polygon.first].from);
    for (Index edge = polygon.end; edge-- > polygon.first;) {
        const std::int64_t start_side = side(from_, to_, mesh_->edges[edge].from);
        if (start_side <= 0 && end_side >= 0 && start_side != end_side &&
            side(mesh_->edges[edge].from, mesh_->to(edge), to_) < 0) {
            exit_ = edge;
            return;
        }
        end_side = start_side;
    }
}

bool Walk::advance() {
    if (exit_ == none) {
        return false;
    }
    const MeshEdge& edge = mesh_->edges[exit_];
    if (side(from_, to_, edge.from) == 0) {
        return pass_vertex(exit_);
    }
    if (side(from_, to_, mesh_->to(exit_)) == 0) {
        return pass_vertex(edge.next);
    }
    if (mesh_->open_twin(exit_, barred_) == none) {
        return false;
    }
    polygon_ = mesh_->edges[edge.twin].polygon;
    find_exit();
    return true;
}

// Goes on in the polygon round the vertex that the line points into. Without one, the wall that leaves the vertex
// most nearly along the line is in the way: it is the one to slide along.
bool Walk::pass_vertex(Index spoke) {
    const Point vertex = mesh_->edges[spoke].from;
    const Point direction = to_ - from_;
    Index onward = none;
    Index wall = none;
    double best_gain = 0;
    const auto meet = [&](Index edge, Point away) {
        const double gain = dot(to_vec2d(direction), normalized(to_vec2d(away)));
        if (mesh_->open_twin(edge, barred_) == none && (wall == none || gain > best_gain)) {
            wall = edge;
            best_gain = gain;
        }
    };
    mesh_->each_spoke(spoke, barred_, [&](Index out) {
        const Index in = mesh_->previous(out);
        const Point right = mesh_->to(out) - vertex;
        const Point left = mesh_->edges[in].from - vertex;
        if (is_between(right, left, direction)) {
            onward = mesh_->edges[out].polygon;
        }
        meet(out, right);
        meet(in, left);
    });
    if (onward == none) {
        WEND_ASSERT(wall != none);
        exit_ = wall;
        polygon_ = mesh_->edges[wall].polygon;
        return false;
    }
    polygon_ = onward;
    find_exit();
    return true;
}

double Walk::exit_fraction() const {
    if (exit_ == none) {
        return 1;
    }
    const Point start = mesh_->edges[exit_].from;
    const Point end = mesh_->to(exit_);
    const auto before = static_cast<double>(side(start, end, from_));
    const auto after = static_cast<double>(side(start, end, to_));
    return before == after ? 0 : std::clamp(before / (before - after), 0.0, 1.0);
}

Stop raycast(const Mesh& mesh, Spot from, Point to, const Barred& barred) {
    Walk walk(mesh, from, to, barred);
    while (walk.advance()) {
    }
    if (walk.wall() == none) {
        return {{walk.polygon(), to}};
    }
    return {snap_to_lattice(mesh, walk.polygon(), mix(to_vec2d(from.at), to_vec2d(to), walk.exit_fraction())),
            walk.wall()};
}

Stop slide(const Mesh& mesh, Spot from, Point to, const Barred& barred) {
    const auto remaining = [&](Spot spot) { return dot(to - spot.at, to - spot.at); };
    Stop stop = raycast(mesh, from, to, barred);
    for (Stop ahead = stop; ahead.wall != none;) {
        const Spot along =
            snap_to_lattice(mesh, mesh.edges[ahead.wall].polygon, mesh.nearest_on_edge(ahead.wall, to_vec2d(to)));
        if (remaining(along) >= remaining(stop.spot)) {
            break;
        }
        stop = {along, ahead.wall};
        ahead = raycast(mesh, along, to, barred);
        if (remaining(ahead.spot) < remaining(along)) {
            stop = {ahead.spot, ahead.wall == none ? stop.wall : ahead.wall};
        }
    }
    return stop;
}

} // namespace wend::detail

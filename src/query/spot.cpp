#include "query/spot.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {
namespace {

Vec2d middle_of(const Mesh& mesh, const MeshPolygon& polygon) {
    Vec2d sum;
    for (Index edge = polygon.first; edge < polygon.end; ++edge) {
        sum = sum + to_vec2d(mesh.edges[edge].from);
    }
    return sum * (1.0 / (polygon.end - polygon.first));
}

// Keeps the nearest of the lattice points that it is offered.
class LatticeSnapper {
public:
    LatticeSnapper(const Mesh& mesh, Vec2d point) : mesh_(&mesh), point_(point) {}

    void offer(Index polygon, Point at) {
        if (squared(to_vec2d(at) - point_) < least_ && mesh_->holds(polygon, at)) {
            least_ = squared(to_vec2d(at) - point_);
            best_ = {polygon, at};
        }
    }

    void offer_square(Index polygon, Vec2d around) {
        const Point low{floor_to_int(around.x), floor_to_int(around.y)};
        for (const Point corner : Box{low, low + Point{1, 1}}.corners()) {
            offer(polygon, corner);
        }
    }

    [[nodiscard]] Spot best() const { return best_; }

private:
    const Mesh* mesh_;
    Vec2d point_;
    double least_ = infinity;
    Spot best_;
};

// At radius 0 a polygon's wall may be a drop within one layer, so the ground is read a little inside it.
Vec2d away_from_walls(const Mesh& mesh, const MeshPolygon& polygon, Vec2d point) {
    constexpr double inset = 4;
    Vec2d push;
    for (Index edge = polygon.first; edge < polygon.end; ++edge) {
        const Vec2d from = to_vec2d(mesh.edges[edge].from);
        const Vec2d to = to_vec2d(mesh.to(edge));
        if (mesh.edges[edge].twin == none && squared(nearest_on_segment(from, to, point) - point) < inset * inset) {
            push = push + normalized(left_of(to - from));
        }
    }
    return point + (push + normalized(middle_of(mesh, polygon) - point)) * inset;
}

} // namespace

Vec2d nearest_in(const Mesh& mesh, Index polygon, Vec2d point) {
    WEND_ASSERT(polygon < count(mesh.polygons));
    Vec2d nearest = point;
    double least = infinity;
    for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
        const Vec2d from = to_vec2d(mesh.edges[edge].from);
        const Vec2d to = to_vec2d(mesh.to(edge));
        if (cross(to - from, point - from) < 0) {
            if (const Vec2d on_edge = nearest_on_segment(from, to, point); squared(on_edge - point) < least) {
                least = squared(on_edge - point);
                nearest = on_edge;
            }
        }
    }
    return nearest;
}

Spot snap_to_lattice(const Mesh& mesh, Index polygon, Vec2d point) {
    WEND_ASSERT(polygon < count(mesh.polygons));
    LatticeSnapper snapper(mesh, point);
    snapper.offer_square(polygon, point);
    if (snapper.best().found()) {
        return snapper.best();
    }
    // A sharp tip or a sliver may hold no lattice point here: try its vertices, its neighbours and its inside.
    const MeshPolygon& shape = mesh.polygons[polygon];
    for (Index edge = shape.first; edge < shape.end; ++edge) {
        snapper.offer(polygon, mesh.edges[edge].from);
        const Vec2d on_edge = mesh.nearest_on_edge(edge, point);
        if (const Index twin = mesh.edges[edge].twin;
            twin != none && mesh.polygons[mesh.edges[twin].polygon].terrain() == shape.terrain()) {
            snapper.offer_square(mesh.edges[twin].polygon, on_edge);
        }
    }
    const Vec2d inward = middle_of(mesh, shape) - point;
    for (std::int64_t step = 1; static_cast<double>(step) < length(inward); step *= 2) {
        snapper.offer_square(polygon, point + normalized(inward) * static_cast<double>(step));
    }
    return snapper.best();
}

Ground ground_at(const Mesh& mesh, Index polygon, Vec2d point) {
    const HeightField& heights = mesh.heights_under(polygon);
    if (mesh.info.radius > 0 || heights.is_level()) {
        return heights.at(point);
    }
    return heights.on(heights.find(away_from_walls(mesh, mesh.polygons[polygon], point)), point);
}

} // namespace wend::detail

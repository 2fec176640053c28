#include "crowd/foothold.hpp"

#include "query/walk.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// Whether the point is in the polygon and in no other of its storey, on its side of a wall. It notes such a wall.
bool is_sole_holder(const Mesh& mesh, Index polygon, Point point, Point& inward) {
    Vec2d normal;
    for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
        const Point from = mesh.edges[edge].from;
        if (const std::int64_t within = side(from, mesh.to(edge), point); within <= 0) {
            if (within < 0 || mesh.edges[edge].twin != none || point == from || point == mesh.to(edge)) {
                return false;
            }
            normal = mesh.normal_of(edge);
        }
    }
    inward = rounded(normal * 4);
    return true;
}

void note_polygon(const Mesh& mesh, Index polygon, Foothold& foothold) {
    foothold.polygon = polygon;
    foothold.layer = polygon == none ? nullptr : mesh.polygons[polygon].layer;
    foothold.revision = mesh.revision;
}

} // namespace

void find_polygon(const Mesh& mesh, const AreaSet& excluded, Foothold& foothold) {
    const Point at = rounded(foothold.at);
    Index best = none;
    std::tuple<bool, bool, double> best_rank{true, true, infinity};
    mesh.each_polygon(Box{at, at}.grown(2), [&](Index polygon) {
        const double rise = std::abs(ground_at(mesh, polygon, to_vec2d(at)).height - foothold.height);
        const std::tuple rank{excluded[mesh.polygons[polygon].area], !mesh.holds(polygon, at + foothold.inward), rise};
        if (mesh.holds(polygon, at) && rise < mesh.parameters().height / 2 && rank < best_rank) {
            best_rank = rank;
            best = polygon;
        }
    });
    note_polygon(mesh, best, foothold);
}

void refresh_polygon(const Mesh& mesh, const AreaSet& excluded, Foothold& foothold) {
    if (foothold.revision == mesh.revision) {
        return;
    }
    Point inward;
    if (foothold.polygon != none && mesh.polygons[foothold.polygon].layer == foothold.layer &&
        is_sole_holder(mesh, foothold.polygon, rounded(foothold.at), inward) && inward == Point{}) {
        foothold.revision = mesh.revision;
    } else {
        find_polygon(mesh, excluded, foothold);
    }
}

Stride stride_along_walls(const Mesh& mesh, const AreaSet& excluded, const Stride& from, Vec2d to) {
    const Point target = rounded_within_lattice(to);
    const Stop stop = slide(mesh, {from.polygon, rounded(from.at)}, target, barred_from(mesh, from.polygon, excluded));
    if (stop.spot.at == target) {
        return {to, stop.spot.polygon, from.wall};
    }
    return {to_vec2d(stop.spot.at), stop.spot.polygon, stop.wall == none ? from.wall : mesh.normal_of(stop.wall)};
}

void take_stride(const Mesh& mesh, const AreaSet& excluded, const Stride& stride, Foothold& foothold) {
    const HeightField& heights = mesh.heights_under(stride.polygon);
    const Point at = rounded(stride.at);
    foothold.at = stride.at;
    if (heights.is_level() || mesh.radius == 0) {
        foothold.height = ground_at(mesh, stride.polygon, to_vec2d(at)).height;
    } else {
        foothold.triangle = heights.find(to_vec2d(at), foothold.triangle);
        foothold.height = heights.on(foothold.triangle, to_vec2d(at)).height;
    }
    if (is_sole_holder(mesh, stride.polygon, at, foothold.inward)) {
        note_polygon(mesh, stride.polygon, foothold);
    } else {
        find_polygon(mesh, excluded, foothold);
    }
}

} // namespace wend::detail

#include "path/path_writer.hpp"

#include "base/assert.hpp"
#include "geometry/convex.hpp"
#include "geometry/simplify.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

// The search may report a corner that the path only brushes, or that it ends at.
void drop_needless_waypoints(const AreaCostTable& area_costs, Route& route) {
    std::size_t kept = 0;
    for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        const Point in = route[i].spot.at - route[kept].spot.at;
        const Point out = route[i + 1].spot.at - route[i].spot.at;
        const bool ends_link = route[i].lane != none;
        const bool starts_link = route[i + 1].lane != none;
        const bool is_straight = cross(in, out) == 0 && dot(in, out) >= 0 &&
                                 area_costs[route[i].terrain] == area_costs[route[i + 1].terrain];
        if (!ends_link && !starts_link && out == Point{}) {
            route[i + 1].terrain = route[i].terrain;
        } else if (ends_link || (in != Point{} && (starts_link || !is_straight))) {
            route[++kept] = route[i];
        }
    }
    route[++kept] = route.back();
    route.resize(kept + 1);
}

Vec3 position_on_route(const Mesh& mesh, const RoutePoint& point) {
    return point.height ? mesh.parameters().to_world(to_vec2d(point.spot.at), *point.height)
                        : position_of(mesh, point.spot);
}

Passage passage_through(const Mesh& mesh, Index polygon, Vec2d from, Vec2d to) {
    Passage passage;
    for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
        const Vec2d start = to_vec2d(mesh.edges[edge].from);
        const Vec2d along = to_vec2d(mesh.to(edge)) - start;
        passage.keep_positive(cross(along, from - start), cross(along, to - start));
    }
    return passage;
}

// The mean area cost of a leg. Its ends may lie a pitch inside cheaper ground, which tells on a short or slanting one.
double area_cost_of_leg(const Mesh& mesh, const AreaCostTable& area_costs, const RoutePoint& before,
                        const RoutePoint& point, const PathEnds& leg) {
    const Parameters& parameters = mesh.parameters();
    const double area_cost = area_costs[point.terrain];
    double saved = 0;
    double counted = 0;
    for (const Index polygon : {before.spot.polygon, point.spot.polygon}) {
        if (const double saving = area_cost - area_costs[mesh.polygons[polygon]]; saving > 0) {
            const Passage passage =
                passage_through(mesh, polygon, parameters.to_lattice(leg.from), parameters.to_lattice(leg.to));
            if (const double share = passage.leave - std::max(passage.enter, counted); share > 0) {
                saved += saving * share;
                counted = passage.leave;
            }
        }
    }
    return area_cost - saved;
}

} // namespace

double measure_from(std::size_t first, const Mesh& mesh, PathData& path) {
    const Parameters& parameters = mesh.parameters();
    double added = 0;
    for (std::size_t i = first + 1; i < path.points.size(); ++i) {
        const Vec3 end = mesh.frames().seen_from(path.points[i - 1], path.points[i], &Frame::planned);
        const Vec2 from = parameters.horizontal_of(path.points[i - 1]);
        const Vec2 to = parameters.horizontal_of(end);
        const double run = length(Vec2d{to.x - from.x, to.y - from.y});
        added += run;
        path.length += length(Vec2d{run, parameters.up_of(end) - parameters.up_of(path.points[i - 1])});
    }
    path.plan_length += added;
    return added;
}

void PathWriter::write(const Mesh& mesh, const AreaCostTable& area_costs, Route& route, const PathEnds& ends,
                       bool follows_ground, PathData& path) {
    WEND_ASSERT(route.size() >= 2 && path.points.empty());
    drop_needless_waypoints(area_costs, route);
    path.points.push_back(ends.from);
    for (std::size_t i = 1; i < route.size(); ++i) {
        const RoutePoint& point = route[i];
        const std::size_t first = path.points.size() - 1;
        if (follows_ground && point.lane == none) {
            add_ground_points(mesh, route[i - 1].spot, point.spot.at, path.points);
        }
        path.points.push_back(i + 1 == route.size() ? ends.to : position_on_route(mesh, point));
        const double run = measure_from(first, mesh, path);
        if (point.lane == none) {
            path.cost +=
                run * area_cost_of_leg(mesh, area_costs, route[i - 1], point, {path.points[first], path.points.back()});
        } else {
            const Lane& lane = mesh.lanes[point.lane];
            path.links.push_back(
                {first, lane.tag, mesh.parameters().to_units(point.lane_weight) * area_costs.of(lane)});
            path.cost += path.links.back().cost;
            if (std::optional<double>& arc_height = path.links.back().tag.arc_height) {
                *arc_height += point.added_arc;
            }
        }
    }
}

// Reads the ground every half cell, and keeps the readings that a straight line would miss by an eighth of one.
void PathWriter::add_ground_points(const Mesh& mesh, Spot from, Point to, Vector<Vec3>& points) {
    const auto at = [&](double fraction) { return mix(to_vec2d(from.at), to_vec2d(to), fraction); };
    const double steps = std::max(1.0, std::ceil(length(to - from.at) / (cell_pitches / 2.0)));
    Walk walk(mesh, from, to);
    profile_.clear();
    for (Index step = 0; step <= steps; ++step) {
        const double fraction = step / steps;
        while (walk.exit_fraction() < fraction && walk.advance()) {
        }
        profile_.push_back({fraction, ground_at(mesh, walk.polygon(), at(fraction)).height});
    }
    const auto error = [&, per_tolerance = 8 / mesh.parameters().cell](Index first, Index last, Index sample) {
        const double share = static_cast<double>(sample - first) / (last - first);
        const double on_line = profile_[first].height + (profile_[last].height - profile_[first].height) * share;
        return std::abs(profile_[sample].height - on_line) * per_tolerance;
    };
    kept_.clear();
    simplify(0, count(profile_) - 1, error, kept_);
    for (const Index sample : std::span(kept_).subspan(1)) {
        points.push_back(mesh.parameters().to_world(at(profile_[sample].fraction), profile_[sample].height));
    }
}

} // namespace wend::detail

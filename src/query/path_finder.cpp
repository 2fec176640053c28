#include "query/path_finder.hpp"

#include "geometry/simplify.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

void measure(const Parameters& parameters, Path& path) {
    path.length = path.plan_length = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Vec2 from = parameters.plan_of(path.points[i - 1]);
        const Vec2 to = parameters.plan_of(path.points[i]);
        const double run = length(Real{to.x - from.x, to.y - from.y});
        path.plan_length += run;
        path.length += length(Real{run, parameters.up_of(path.points[i]) - parameters.up_of(path.points[i - 1])});
    }
    path.cost = path.plan_length;
}

} // namespace

void PathFinder::find(const Mesh& mesh, const Located& start, const Vec3& to, Located goal, const PathOptions& options,
                      Path& path) {
    const Index island = mesh.polygons[start.spot.polygon].island;
    path.status = PathStatus::complete;
    if (!goal.spot.found() || mesh.polygons[goal.spot.polygon].island != island) {
        path.status = PathStatus::partial;
        goal = locate_on_island(mesh, to, island);
    }
    if (!search_.run(mesh, start.spot, goal.spot, {options.tolerance, options.budget}, route_)) {
        path.status = options.budget != 0 ? PathStatus::over_budget : PathStatus::partial;
        route_.push_back(raycast(mesh, route_.back(), goal.spot.at).spot);
        goal.position = position_of(mesh, route_.back());
    }
    drop_needless_corners();

    path.points.assign(1, start.position);
    for (std::size_t i = 1; i < route_.size(); ++i) {
        if (options.follow_ground) {
            add_ground_points(mesh, route_[i - 1], route_[i].at, path.points);
        }
        path.points.push_back(i + 1 == route_.size() ? goal.position : position_of(mesh, route_[i]));
    }
    path.work = search_.work();
    measure(mesh.parameters(), path);
}

// The search may report a corner that the path only brushes, or that it ends at.
void PathFinder::drop_needless_corners() {
    std::size_t kept = 0;
    for (std::size_t i = 1; i + 1 < route_.size(); ++i) {
        const Point in = route_[i].at - route_[kept].at;
        const Point out = route_[i + 1].at - route_[i].at;
        if (cross(in, out) != 0 || dot(in, out) < 0) {
            route_[++kept] = route_[i];
        }
    }
    route_[++kept] = route_.back();
    route_.resize(kept + 1);
}

// Reads the ground every half cell, and keeps the readings that a straight line would miss by an eighth of one.
void PathFinder::add_ground_points(const Mesh& mesh, Spot from, Point to, std::vector<Vec3>& points) {
    const auto at = [&](double fraction) { return mix(real(from.at), real(to), fraction); };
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

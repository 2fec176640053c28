// NavMesh's questions about many points at once.
#include "base/checks.hpp"
#include "base/vec3.hpp"
#include "mesh_api/in_world.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "path/flood.hpp"
#include "settings/copy.hpp"

namespace wend {

using namespace detail;

namespace {

Result<> check_targets(const Vec3& from, std::span<const Vec3> points, std::string_view name) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!is_usable(points[i])) {
            return unusable_point(text(name, " ", i), points[i]);
        }
    }
    return is_usable(from) ? Result<>() : unusable_point("the start", from);
}

Vector<Spot> locate_all(const Mesh& mesh, std::span<const Vec3> points, double reach, const AreaSet& excluded) {
    Vector<Spot> spots;
    spots.reserve(points.size());
    for (const Vec3& point : points) {
        spots.push_back(locate(mesh, take_aboard(mesh, point), reach, excluded).spot);
    }
    return spots;
}

} // namespace

Result<std::vector<double>> NavMesh::costs_to(Vec3 from, std::span<const Vec3> points, double most_cost,
                                              const Filter& filter) const {
    auto checked = check_targets(from, points, "point");
    checked = checked ? check_ranges({{"most_cost", most_cost, 0, infinity}}) : checked;
    checked = checked ? check_filter(filter) : checked;
    if (!checked) {
        return checked.error();
    }
    const Mesh& mesh = data_->mesh;
    const AreaSet excluded = excluded_by(filter);
    std::vector<double> costs(points.size(), infinity);
    if (const Spot start = locate(mesh, take_aboard(mesh, from), snap_distance(), excluded).spot; start.found()) {
        const auto flood = data_->floods.lease();
        const std::span<const double> found =
            flood->costs_to(mesh, filter, start, locate_all(mesh, points, snap_distance(), excluded),
                            mesh.parameters().to_pitches(most_cost), Flood::Wanted::all);
        std::transform(found.begin(), found.end(), costs.begin(),
                       [&](double cost) { return mesh.parameters().to_units(cost); });
    }
    return costs;
}

Result<NearestPath> NavMesh::find_path_to_nearest(Vec3 from, std::span<const Vec3> goals,
                                                  const PathOptions& options) const {
    auto checked =
        goals.empty() ? Error{ErrorCode::invalid_argument, "there are no goals"} : check_targets(from, goals, "goal");
    checked = checked ? check_settings(options) : checked;
    if (!checked) {
        return checked.error();
    }
    // The ends are found as `find_path` finds them.
    const Mesh& mesh = data_->mesh;
    const double reach = options.snap_distance.value_or(snap_distance());
    const Vector<Spot> spots = locate_all(mesh, goals, reach, {});
    Located start = locate(mesh, take_aboard(mesh, from), reach);
    if (start.spot.found()) {
        start = data_->reachable_sets.lease()->begin_at_allowed(mesh, excluded_by(options.filter), start);
    }
    std::size_t best = 0;
    if (start.spot.found()) {
        const auto flood = data_->floods.lease();
        const std::span<const double> costs =
            flood->costs_to(mesh, options.filter, start.spot, spots, infinity, Flood::Wanted::nearest);
        const auto rank_of = [&](std::size_t i) {
            return std::tuple(costs[i], !spots[i].found(), distance_of(from, goals[i]));
        };
        for (std::size_t i = 1; i < goals.size(); ++i) {
            best = rank_of(i) < rank_of(best) ? i : best;
        }
    }
    Result<Path> path = find_path(from, goals[best], options);
    return path ? Result<NearestPath>({best, std::move(*path)}) : path.error();
}

} // namespace wend

// NavMesh's queries: checks the arguments, and translates between the game's coordinates and the lattice.
#include "base/checks.hpp"
#include "base/filter.hpp"
#include "base/parallel.hpp"
#include "base/vec3.hpp"
#include "flee/escape_finder.hpp"
#include "mesh_api/in_world.hpp"
#include "mesh_api/mesh_point.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "navmesh/cut.hpp"
#include "planner/quick_finder.hpp"
#include "query/nearest_reachable.hpp"
#include "query/nearest_wall.hpp"
#include "query/random_point.hpp"
#include "shaping/path_shaper.hpp"

namespace wend {

using namespace detail;

namespace {

Result<> check_points(const Vec3& from, const Vec3& to, const Filter& filter) {
    const auto checked = check_ends(from, to);
    return checked ? check_filter(filter) : checked;
}

Result<> check_point(const Vec3& point, double max_distance, const Filter& filter = {}) {
    if (!is_usable(point)) {
        return unusable_point("the point", point);
    }
    const auto checked = check_ranges({{"max_distance", max_distance, 0, infinity}});
    return checked ? check_filter(filter) : checked;
}

MeshPoint describe(const Mesh& mesh, const Located& place, const Vec3& asked) {
    return mesh_point(mesh, place.position, place.ground, mesh.polygons[place.spot.polygon].area, asked);
}

WallHit describe(const Mesh& mesh, Spot start, const Stop& stop) {
    WallHit hit{stop.wall != none,
                position_of(mesh, stop.spot),
                {},
                mesh.parameters().to_units(length(stop.spot.at - start.at))};
    if (hit.hit) {
        const Vec2d normal = mesh.normal_of(stop.wall);
        hit.normal = mesh.parameters().compose({normal.x + 0.0, normal.y + 0.0}, 0);
        hit.normal = mesh.frames().in_world(hit.normal, hit.position);
    }
    hit.position = mesh.frames().in_world(hit.position);
    return hit;
}

// A target beyond the lattice is drawn in along its line; it is off every floor either way.
Point target_of(const Mesh& mesh, Point from, const Vec3& to) {
    const Index frame = mesh.frames().of(to_vec2d(from));
    const Vec2d target = mesh.parameters().to_lattice(frame == none ? to : mesh.frames().from_world(frame, to));
    const double limit = lattice_limit;
    Passage passage;
    passage.keep_positive(limit - from.x, limit - target.x);
    passage.keep_positive(limit + from.x, limit + target.x);
    passage.keep_positive(limit - from.y, limit - target.y);
    passage.keep_positive(limit + from.y, limit + target.y);
    return rounded(mix(to_vec2d(from), target, passage.leave));
}

Result<std::optional<WallHit>> move(const NavMesh& navmesh, const Vec3& from, const Vec3& to, const Filter& filter,
                                    Stop (*mover)(const Mesh&, Spot, Point, const Barred&)) {
    if (auto checked = check_points(from, to, filter); !checked) {
        return checked.error();
    }
    const Mesh& mesh = navmesh.data()->mesh;
    const AreaSet excluded = excluded_by(filter);
    const Spot start = locate(mesh, take_aboard(mesh, from), navmesh.snap_distance(), excluded).spot;
    return start.found() ? describe(mesh, start, mover(mesh, start, target_of(mesh, start.at, to), excluded))
                         : std::optional<WallHit>();
}

// `draw(excluded, start, inner, outer)` gives the spot; the radii are in pitches.
template <class Draw>
Result<std::optional<MeshPoint>> draw_in_ring(const NavMesh& navmesh, const Vec3& centre, double min_distance,
                                              double max_distance, const Filter& filter, const Draw& draw) {
    auto checked = check_point(centre, max_distance, filter);
    checked = checked ? check_ranges({{"min_distance", min_distance, 0, max_distance}}) : checked;
    if (!checked) {
        return checked.error();
    }
    const Mesh& mesh = navmesh.data()->mesh;
    const auto pitches = [&](double distance) {
        return std::min(mesh.parameters().to_pitches(distance), 4.0 * lattice_limit);
    };
    const AreaSet excluded = excluded_by(filter);
    const Spot start = locate(mesh, take_aboard(mesh, centre), navmesh.snap_distance(), excluded).spot;
    const Spot spot = start.found() ? draw(excluded, start, pitches(min_distance), pitches(max_distance)) : start;
    return spot.found() ? describe(mesh, located_at(mesh, spot), centre) : std::optional<MeshPoint>();
}

void search(const SharedMesh& shared, const PathEnds& asked, const PathOptions& options, Path& path) {
    const PathEnds ends = take_aboard(shared.mesh, asked);
    const Pool<QuickFinder>::Lease finder = shared.path_finders.lease();
    PathFinder& exact = finder->exact();
    exact.begin(shared.mesh, ends, options);
    if (PreparedMesh* kept = shared.prepared->find_kept(options.filter); kept != nullptr && suits_graphs(shared.mesh)) {
        exact.use_filtered({kept, kept->mended_graph(), shared.has_world});
    } else if (wants_light_graph(shared.mesh, ends, options) && !exact.has_route()) {
        const std::shared_ptr<PreparedMesh> light = shared.prepared->find_or_add(options.filter);
        exact.use_filtered({light.get(), light->light_graph(), shared.has_world});
    }
    if (options.quick && !exact.has_route()) {
        copy_path(finder->finish(shared.mesh, *shared.graphs, ends.to, options), path);
    } else {
        exact.finish(shared.prepared->plain(), shared.has_world, path);
    }
    if (is_shaped(options)) {
        shared.shapers.lease()->shape(shared.mesh, options, path);
    }
    put_in_world(shared.mesh, path);
}

// Each frame that an escape may lead through has its own image of every threat.
Vector<Vec3> images_of(const Mesh& mesh, const Vec3& start, std::span<const Vec3> threats, double safe_distance) {
    const Parameters& parameters = mesh.parameters();
    Vector<Vec3> images(threats.begin(), threats.end());
    mesh.frames().each_near(parameters.to_lattice(start), parameters.height_of(start),
                            parameters.to_pitches(2 * safe_distance + snap_distance_of(mesh)), [&](Index frame) {
                                for (const Vec3& threat : threats) {
                                    images.push_back(mesh.frames().from_world(frame, threat));
                                }
                            });
    return images;
}

} // namespace

Result<NavMesh> cut(const Surface& surface, double radius, const Scheduler& scheduler) {
    const auto pitches = round_radius(radius, surface.data()->parameters);
    if (!pitches) {
        return pitches.error();
    }
    return NavMesh(
        make_shared_object<SharedMesh>(cut_mesh(settled(surface.data()), {}, *pitches, scheduler), MeshModifiers{}));
}

const MeshInfo& NavMesh::info() const { return data_->mesh.info; }

Surface NavMesh::surface() const { return Surface(data_->mesh.surface); }

double NavMesh::snap_distance() const { return snap_distance_of(data_->mesh); }

Result<std::optional<MeshPoint>> NavMesh::nearest(Vec3 point, std::optional<double> max_distance,
                                                  const Filter& filter) const {
    const double reach = max_distance.value_or(snap_distance());
    if (auto checked = check_point(point, reach, filter); !checked) {
        return checked.error();
    }
    const Located place = locate_in_any_frame(data_->mesh, point, reach, [&](const Vec3& there) {
        return locate(data_->mesh, there, reach, excluded_by(filter));
    });
    return place.spot.found() ? describe(data_->mesh, place, point) : std::optional<MeshPoint>();
}

Result<std::optional<double>> NavMesh::height(Vec3 point, std::optional<double> max_distance) const {
    const double reach = max_distance.value_or(snap_distance());
    if (auto checked = check_point(point, reach); !checked) {
        return checked.error();
    }
    const Located place = locate_in_any_frame(
        data_->mesh, point, reach, [&](const Vec3& there) { return locate_vertically(data_->mesh, there, reach); });
    return place.spot.found() ? data_->mesh.parameters().up_of(data_->mesh.frames().in_world(place.position))
                              : std::optional<double>();
}

Result<std::optional<WallHit>> NavMesh::raycast(Vec3 from, Vec3 to, const Filter& filter) const {
    return move(*this, from, to, filter, detail::raycast);
}

Result<std::optional<WallHit>> NavMesh::slide(Vec3 from, Vec3 to, const Filter& filter) const {
    return move(*this, from, to, filter, detail::slide);
}

Result<std::optional<WallHit>> NavMesh::nearest_wall(Vec3 point, double max_distance, const Filter& filter) const {
    if (auto checked = check_point(point, max_distance, filter); !checked) {
        return checked.error();
    }
    const Mesh& mesh = data_->mesh;
    const AreaSet excluded = excluded_by(filter);
    const Spot start = locate(mesh, take_aboard(mesh, point), snap_distance(), excluded).spot;
    const auto find = [&](WallFinder& finder) {
        return finder.find(mesh, start, mesh.parameters().to_pitches(max_distance), excluded);
    };
    return start.found() ? describe(mesh, start, data_->wall_finders.with(find)) : std::optional<WallHit>();
}

Result<bool> NavMesh::connected(Vec3 from, Vec3 to, const Filter& filter) const {
    if (auto checked = check_points(from, to, filter); !checked) {
        return checked.error();
    }
    return data_->connected(take_aboard(data_->mesh, from), take_aboard(data_->mesh, to), filter);
}

Result<std::optional<MeshPoint>> NavMesh::random_point(Vec3 centre, double min_distance, double max_distance,
                                                       Random& random, const Filter& filter) const {
    return draw_in_ring(*this, centre, min_distance, max_distance, filter,
                        [&](const AreaSet& excluded, Spot start, double inner, double outer) {
                            return data_->ring_samplers.lease()->sample(data_->mesh, excluded, start, inner, outer,
                                                                        random);
                        });
}

Result<std::optional<MeshPoint>> NavMesh::wander_point(Vec3 from, double min_distance, double max_distance,
                                                       Random& random, const Filter& filter) const {
    return draw_in_ring(*this, from, min_distance, max_distance, filter,
                        [&](const AreaSet& excluded, Spot start, double inner, double outer) {
                            using Scope = RingSampler::Scope;
                            Spot spot = random_straight_walk(data_->mesh, excluded, start, inner, outer, random);
                            for (const Scope scope : {Scope::storey, Scope::island, Scope::all}) {
                                if (!spot.found()) {
                                    spot = data_->ring_samplers.lease()->sample(data_->mesh, excluded, start, inner,
                                                                                outer, random, scope);
                                }
                            }
                            return spot;
                        });
}

Result<std::optional<MeshPoint>> NavMesh::nearest_reachable(Vec3 from, Vec3 to, double max_distance,
                                                            const Filter& filter) const {
    auto checked = check_points(from, to, filter);
    checked = checked ? check_ranges({{"max_distance", max_distance, 0, infinity}}) : checked;
    if (!checked) {
        return checked.error();
    }
    const Mesh& mesh = data_->mesh;
    Located place = locate(mesh, take_aboard(mesh, from), snap_distance());
    if (place.spot.found()) {
        place = data_->nearest_reachables.lease()->find(mesh, excluded_by(filter), place, to, max_distance);
    }
    return place.spot.found() ? describe(mesh, place, to) : std::optional<MeshPoint>();
}

Result<Escape> NavMesh::flee_point(Vec3 from, std::span<const Vec3> threats, double safe_distance,
                                   const Filter& filter) const {
    if (!is_usable(from)) {
        return unusable_point("the start", from);
    }
    for (std::size_t i = 0; i < threats.size(); ++i) {
        if (!is_usable(threats[i])) {
            return unusable_point(text("threat ", i), threats[i]);
        }
    }
    auto checked = check_ranges({{"safe_distance", safe_distance, 0, infinity}});
    checked = checked ? check_filter(filter) : checked;
    if (!checked) {
        return checked.error();
    }
    const Mesh& mesh = data_->mesh;
    const Located start = locate(mesh, take_aboard(mesh, from), snap_distance(), excluded_by(filter));
    if (!start.spot.found()) {
        return Escape{};
    }
    const Vector<Vec3> images = mesh.frames().empty() ? Vector<Vec3>() : images_of(mesh, from, threats, safe_distance);
    Escape escape =
        data_->escape_finders.lease()->find(mesh, start, images.empty() ? threats : images, safe_distance, filter);
    escape.point = mesh.frames().in_world(escape.point);
    put_in_world(mesh, escape.path);
    return escape;
}

Result<Path> NavMesh::find_path(Vec3 from, Vec3 to, const PathOptions& options) const {
    Path path;
    const auto found = find_path(from, to, options, path);
    return found ? Result<Path>(std::move(path)) : found.error();
}

Result<> NavMesh::find_path(Vec3 from, Vec3 to, const PathOptions& options, Path& path) const {
    auto checked = check_ends(from, to);
    checked = checked ? check_settings(options) : checked;
    if (checked) {
        search(*data_, {from, to}, options, path);
    }
    return checked;
}

Result<std::vector<Path>> NavMesh::find_paths(std::span<const PathEnds> ends, const PathOptions& options,
                                              const Scheduler& scheduler) const {
    if (auto checked = check_settings(options); !checked) {
        return checked.error();
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (auto checked = check_ends(ends[i].from, ends[i].to); !checked) {
            return Error{checked.error().code, text("in pair ", i, ", ", checked.error().message)};
        }
    }
    std::vector<Path> paths(ends.size());
    parallel_for(scheduler, count(ends), [&](Index i) { search(*data_, ends[i], options, paths[i]); });
    return paths;
}

Result<> NavMesh::prepare_quick(const Filter& filter, const Scheduler& scheduler) const {
    Result<> checked = check_filter(filter);
    if (checked) {
        data_->graphs->of({})->mend_all(scheduler);
        data_->graphs->of(filter)->mend_all(scheduler);
    }
    if (checked && suits_light_graph(data_->mesh, filter)) {
        data_->prepared->find_or_add(filter)->light_graph(scheduler);
    }
    return checked;
}

Result<Preparation> NavMesh::prepare(const Scheduler& scheduler) const { return prepare_for({}, scheduler); }

Result<Preparation> NavMesh::prepare_for(const Filter& filter, const Scheduler& scheduler) const {
    if (const Result<> checked = check_filter(filter); !checked) {
        return checked.error();
    }
    PreparedMeshes& prepared = *data_->prepared;
    return in_plain_form(filter) == FilterCopy{} ? prepared.plain().complete(scheduler)
                                                 : prepared.find_or_add(filter)->complete(scheduler);
}

} // namespace wend

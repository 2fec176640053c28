#include "crowd/mesh_navigator.hpp"

#include "base/checks.hpp"
#include "base/filter.hpp"
#include "base/vec3.hpp"
#include "crowd/path_check.hpp"
#include "grid/grid_data.hpp"
#include "jobs/upkeep.hpp"
#include "planner/quick_finder.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {

// A grid has one storey, so a point means its cell whatever its height.
Vec3 MeshNavigator::grounded(const Vec3& point) const {
    if (grid_ == nullptr) {
        return point;
    }
    Cell cell = *grid_->cell_at(point);
    if (!grid_->at(cell).open && grid_->data().cells.has_heights()) {
        cell = (*grid_->nearest_open(cell)).value_or(cell);
    }
    const Parameters& parameters = mesh().parameters();
    return parameters.compose(parameters.horizontal_of(point), parameters.up_of(grid_->centre(cell)));
}

Result<Vec3> MeshNavigator::place(const Vec3& position) {
    if (const Located found = locate(mesh(), grounded(position), snap_distance_of(mesh())); found.spot.found()) {
        return found.position;
    }
    return Error{ErrorCode::off_mesh,
                 text("there is no floor for an agent of radius ", mesh().info.radius, " within ",
                      snap_distance_of(mesh()), " of ", mesh().frames().in_world(position)),
                 {"position"}};
}

bool MeshNavigator::has_no_floor(const Vec3& position) const {
    const SurfaceData& surface = *mesh().surface;
    bool has_layers = grid_ != nullptr;
    surface.tile_grid.each(Box::around(surface.parameters.to_lattice(position), 2),
                           [&](Index tile) { has_layers = has_layers || !surface.tiles[tile]->layers.empty(); });
    return !has_layers || mesh().info.polygons == 0;
}

Vec3 MeshNavigator::keep_footing(const Vec3& position, Progress /*progress*/, const GroundChange& change) {
    return is_stranded_ || passes_near(mesh(), position, position, change.boxes) ? find_footing(position, &change)
                                                                                 : position;
}

Vec3 MeshNavigator::land(const Vec3& end) { return find_footing(end, nullptr); }

Vec3 MeshNavigator::find_footing(const Vec3& position, const GroundChange* change) {
    const Mesh& mesh = this->mesh();

    is_stranded_ = has_no_floor(position);
    if (is_stranded_) {
        return position;
    }
    // However a grid's ground has risen or fallen, it is still the ground.
    const double drop = grid_ != nullptr ? infinity : mesh.parameters().height / 2;
    if (const Located beneath = locate_vertically(mesh, position, drop); beneath.spot.found()) {
        return grid_ != nullptr || std::abs(mesh.parameters().height_of(position) - beneath.ground.height) >
                                       mesh.parameters().cell / 8
                   ? beneath.position
                   : position;
    }
    const Located nearest = locate(mesh, position, infinity);
    if (!nearest.spot.found() ||
        (grid_ == nullptr && distance_of(nearest.position, position) > snap_distance_of(mesh) &&
         !is_on_surface(*mesh.surface, position))) {
        is_stranded_ = true;
        return position;
    }
    // An agent on a slanting edge may round to just outside it.
    if (length(to_vec2d(nearest.spot.at) - mesh.parameters().to_lattice(position)) <= 2) {
        return mesh.parameters().compose(mesh.parameters().horizontal_of(position),
                                         mesh.parameters().up_of(nearest.position));
    }
    Located refuge;
    const auto has_room = [&](Point cell) {
        refuge = locate(mesh, grid_->centre(cell_of(cell)), grid_->layout().cell_size / 2);
        return refuge.spot.found();
    };
    if (grid_ == nullptr || change == nullptr ||
        !change->find_refuge(point_of(grid_->clamped(*grid_->cell_at(position))), has_room)) {
        return nearest.position;
    }
    // The nearest point of the mesh is better, if it is on the way to the refuge.
    return raycast(mesh, nearest.spot, refuge.spot.at).wall == none ? nearest.position : refuge.position;
}

bool MeshNavigator::may_be_cut(const PathData& path, Progress progress, const GroundChange& change) const {
    return is_cut(mesh(), job_.filter(), path, progress, change);
}

bool MeshNavigator::is_trifling(const Box& opened, const PathData& path, Progress progress, double remaining) const {
    const Mesh& mesh = this->mesh();
    if (path.status != PathStatus::complete || 20 * length(opened.size()) > remaining) {
        return false;
    }
    bool stood_free = true;
    const Box ring = opened.grown(cell_pitches);
    const AreaSet excluded = excluded_by(job_.filter());
    mesh.each_polygon(ring, [&](Index polygon) {
        for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
            stood_free = stood_free && (mesh.open_twin(edge, excluded) != none ||
                                        passage_through(ring.corners(), mesh.edges[edge].from, mesh.to(edge)).empty());
        }
    });
    const Box near = ring.grown(std::max(ring.size().x, ring.size().y));
    job_.mesh().data()->links.each_lane_near(mesh, near, [&](Index lane) {
        stood_free = stood_free && !near.holds(mesh.lanes[lane].from.at) && !near.holds(mesh.lanes[lane].to.at);
    });
    const auto point_at = [&](std::size_t number) {
        return rounded(mesh.parameters().to_lattice(path.points[number]));
    };
    for (std::size_t leg = progress.leg; stood_free && leg + 1 < path.points.size(); ++leg) {
        stood_free = passage_through(near.corners(), point_at(leg), point_at(leg + 1)).empty();
    }
    return stood_free;
}

bool MeshNavigator::can_reach(const Vec3& position, Progress /*progress*/, const Vec3& destination) const {
    return !is_stranded_ && job_.mesh().data()->connected(position, grounded(destination), job_.filter());
}

bool MeshNavigator::set_filter(FilterView filter) {
    if (are_same(filter, job_.filter())) {
        return false;
    }
    job_.set_filter(filter);
    return true;
}

void MeshNavigator::ask(const Vec3& position, Progress /*progress*/, const Vec3& destination) {
    job_.ask({position, is_stranded_ ? position : grounded(destination)});
}

void MeshNavigator::take_path(const Vec3& position, Progress /*progress*/, const Vec3& /*destination*/,
                              PathData& path) {
    if (is_stranded_ || job_.path().points.empty()) {
        stay_at(position, path);
    } else {
        std::swap(path, job_.path());
    }
}

void MeshNavigator::prepare_tables(Upkeep& upkeep, bool is_loading) {
    if (job_.options()->quick) {
        upkeep.open(job_.mesh(), {});
        is_loading ? upkeep.open(job_.mesh(), job_.filter()) : void();
    }
}

void MeshNavigator::notice(const GroundChange& change) { check_itinerary(job_, change); }

PathData* MeshNavigator::find_way(const PathEnds& ends, WaySearch& search) {
    job_.drop();
    const Mesh& mesh = this->mesh();
    const Located start = locate(mesh, ends.from, infinity);
    if (!start.spot.found()) {
        return nullptr;
    }
    const PathOptions values{.quick = search.is_quick};
    const PathOptionsView options(values, job_.filter());
    const Vec3 to = grounded(ends.to);
    const Pool<QuickFinder>::Lease finder = job_.mesh().data()->path_finders.lease();
    PathFinder& exact = finder->exact();
    exact.set_tolls(search.tolls);
    finder->set_blockers(search.blockers);
    exact.begin(mesh, start, mesh.frames().seen_from(ends.from, to), locate(mesh, to, snap_distance_of(mesh)), options);
    const bool has_ended = search.most_work == never || exact.advance(search.most_work);
    if (has_ended) {
        copy_path(finder->finish(mesh, *job_.mesh().data()->graphs, to, options), job_.path());
    }
    search.effort += has_ended ? finder->effort() : exact.effort();
    exact.set_tolls({});
    finder->set_blockers(nullptr);
    return has_ended ? &job_.path() : nullptr;
}

NavigatorMemory MeshNavigator::memory() const { return {job_.progress(), job_.ends(), {}, is_stranded_, {}}; }

void MeshNavigator::take_memory(NavigatorMemory memory) {
    is_stranded_ = memory.is_stranded;
    job_.ask(memory.ends);
    job_.resume(std::move(memory.job));
}

} // namespace wend::detail

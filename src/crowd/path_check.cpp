#include "crowd/path_check.hpp"

#include "base/filter.hpp"
#include "jobs/mesh_job.hpp"
#include "links/lane_offsets.hpp"
#include "navmesh/patch.hpp"
#include "path/path_data.hpp"
#include "query/locate.hpp"
#include "query/near_obstacles.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

Point on_lattice(const Mesh& mesh, const Vec3& point) { return rounded(mesh.parameters().to_lattice(point)); }

bool passes_within(std::int32_t reach, Point start, Point end, const BoxGrid& boxes) {
    return boxes.any_of(Box::of(start, end).grown(reach), [&](const Box& box) {
        return !passage_through(box.grown(reach).corners(), start, end).empty();
    });
}

// It goes backward, since the line between the leg's ends is exact and the agent's place on it isn't.
bool is_leg_blocked(const Mesh& mesh, const AreaSet& excluded, const Vec3& from, const Vec3& to, double passed) {
    const Spot end = locate_vertically(mesh, to, mesh.parameters().height / 2, excluded).spot;
    if (!end.found()) {
        return true;
    }
    const Point start = on_lattice(mesh, from);
    Walk walk(mesh, end, start, excluded);
    while (walk.advance()) {
    }
    return walk.wall() != none &&
           (1 - walk.exit_fraction()) * length(start - end.at) > mesh.parameters().to_pitches(passed);
}

bool has_lane(const Mesh& mesh, const PathData& path, const PathLink& link) {
    const Point from = on_lattice(mesh, path.points[link.point]);
    const Point to = on_lattice(mesh, path.points[link.point + 1]);
    bool found = false;
    mesh.each_polygon(Box{from, from}.grown(lane_spacing), [&](Index polygon) {
        for (Index number = mesh.polygons[polygon].first_lane; number != none; number = mesh.lanes[number].next) {
            const Lane& lane = mesh.lanes[number];
            found = found || (is_same_link(lane.tag, link.tag) && length(lane.from.at - from) <= lane_spacing &&
                              length(lane.to.at - to) <= lane_spacing);
        }
    });
    if (!found || link.tag.id.value != 0) {
        return found;
    }
    // The lane beside its crossing may be clear of an obstacle that the crossing isn't.
    const auto end_at = [&](Point at, std::size_t point) {
        return HighPoint{at, static_cast<float>(mesh.parameters().height_of(path.points[point]))};
    };
    return !is_crossing_obstructed(mesh, end_at(from, link.point), end_at(to, link.point + 1),
                                   link.tag.arc_height.value_or(0), cell_pitches / 4.0);
}

} // namespace

bool passes_near(const Mesh& mesh, const Vec3& from, const Vec3& to, const BoxGrid& boxes) {
    return passes_within(wall_reach(mesh.radius), on_lattice(mesh, from), on_lattice(mesh, to), boxes);
}

bool is_open(const Mesh& mesh, const AreaSet& excluded, const PathData& path) {
    for (std::size_t leg = 0; leg + 1 < path.points.size(); ++leg) {
        const PathLink* taken = link_on_leg(path.links, leg);
        if (taken != nullptr ? excluded[taken->tag.area] || !has_lane(mesh, path, *taken)
                             : is_leg_blocked(mesh, excluded, path.points[leg], path.points[leg + 1], -1)) {
            return false;
        }
    }
    return true;
}

bool is_cut(const Mesh& mesh, FilterView filter, const PathData& path, Progress progress, const GroundChange& change) {
    for (std::size_t leg = progress.leg; leg + 1 < path.points.size(); ++leg) {
        const Vec3& from = path.points[leg];
        const Vec3& to = path.points[leg + 1];
        if (const PathLink* link = link_on_leg(path.links, leg)) {
            if (!has_lane(mesh, path, *link)) {
                return true;
            }
        } else if (passes_near(mesh, from, to, change.boxes)) {
            const bool has_new_areas =
                !filter.costs.empty() &&
                passes_within(0, on_lattice(mesh, from), on_lattice(mesh, to), change.volume_shapes);
            if (has_new_areas ||
                is_leg_blocked(mesh, excluded_by(filter), from, to, leg == progress.leg ? progress.along : -1)) {
                return true;
            }
        }
    }
    return false;
}

void check_itinerary(MeshJob& job, const GroundChange& change) {
    if (Itinerary* itinerary = job.itinerary()) {
        itinerary->is_dated = true;
        if (is_cut(job.mesh().data()->mesh, job.filter(), itinerary->path, {}, change)) {
            job.drop();
        }
    }
}

} // namespace wend::detail

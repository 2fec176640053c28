#include "groups/run_in.hpp"

#include "base/vec3.hpp"
#include "crowd/legs.hpp"
#include "driving/dubins.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {

void bend_into_run_in(PathData& path, const Agent& pilot, Vec2d facing, double radius, double run) {
    const Mesh& mesh = *pilot.mesh;
    const Parameters& parameters = mesh.parameters();
    const std::size_t leg = path.points.size() - 2;
    const Vec2d goal = parameters.to_lattice(path.points.back());
    const Vec2d last_leg = goal - parameters.to_lattice(path.points[leg]);
    Spot spot = locate(mesh, path.points[leg], parameters.height / 2).spot;
    if (!spot.found() || length(last_leg) < 1 || link_on_leg(path.links, leg) != nullptr) {
        return;
    }
    Vector<Vec3> points;
    const auto drives_to = [&](Vec2d point) {
        const Stop stop = raycast(mesh, spot, rounded_within_lattice(point), pilot.excluded);
        if (length(stop.spot.at - spot.at) > 2) {
            points.push_back(position_of(mesh, stop.spot));
        }
        spot = stop.spot;
        return length(to_vec2d(spot.at) - point) < 4;
    };
    VehiclePose pose{goal - limited(last_leg, 4 * radius + run), normalized(last_leg)};
    bool has_room = drives_to(pose.at);
    for (const DrivenArc arc : drive_to_pose(pose, {goal - facing * run, facing}, radius)) {
        const int steps = 1 + floor_to_int(4 * arc.length * std::abs(arc.curvature));
        for (int step = 0; step < steps && has_room; ++step) {
            pose = pose.after({arc.length / steps, arc.curvature});
            has_room = drives_to(pose.at);
        }
    }
    if (has_room && drives_to(goal) && distance_of(points.back(), path.points.back()) < parameters.height / 2) {
        path.points.insert(path.points.end() - 1, points.begin(), points.end() - 1);
    }
}

} // namespace wend::detail

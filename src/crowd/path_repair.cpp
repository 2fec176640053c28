#include "crowd/path_repair.hpp"

#include "crowd/legs.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

bool is_in_sight(const Agent& agent, Spot from, const Vec3& to) {
    const Mesh& mesh = *agent.mesh;
    const Point target = rounded(mesh.parameters().to_lattice(to));
    // A way out of excluded ground was planned through it.
    const Spot end = raycast(mesh, from, target, barred_from(mesh, from.polygon, agent.excluded)).spot;
    return squared(to_vec2d(end.at - target)) <= 9 &&
           std::abs(ground_at(mesh, end.polygon, to_vec2d(end.at)).height - mesh.parameters().height_of(to)) <
               mesh.parameters().height / 2;
}

// Whether it is on excluded ground, and its next corner is where it gets out.
bool is_getting_out(const Agent& agent) {
    const Mesh& mesh = *agent.mesh;
    return agent.excluded[mesh.polygons[agent.foothold.polygon].area] &&
           locate_vertically(mesh, agent.path.points[agent.progress.leg + 1], mesh.parameters().height / 2,
                             agent.excluded)
               .spot.found();
}

} // namespace

bool sees_point(const Agent& agent, std::size_t point) {
    return (point == agent.progress.leg + 1 || !is_getting_out(agent)) &&
           is_in_sight(agent, agent.foothold.spot(), agent.path.points[point]);
}

bool rejoin_path(Agent& agent, std::uint64_t most_work) {
    // The navigator has only one search, so one that is running begins again.
    agent.trip.search = std::min(agent.trip.search, Search::wanted);
    const Parameters& parameters = agent.mesh->parameters();
    PathData& path = agent.path;
    // It heads for the corner after the next if that is close, or if it is past the next.
    const bool skips =
        agent.leg.end == Leg::End::corner &&
        (dot(agent.foothold.at - agent.leg.target, agent.leg.onward) > 0 ||
         leg_length(agent, parameters, agent.progress.leg + 1) < 40 * (agent.params.radius + cell_pitches));
    const std::size_t rejoined = agent.progress.leg + (skips ? 2 : 1);
    WaySearch search{most_work};
    const PathData* way = agent.navigator->find_way({agent.position, path.points[rejoined]}, search);
    if (way == nullptr || way->status != PathStatus::complete || !way->links.empty()) {
        return false;
    }
    std::erase_if(path.links, [&](const PathLink& link) { return link.point < rejoined; });
    for (PathLink& link : path.links) {
        link.point = link.point - rejoined + way->points.size() - 1;
    }
    path.points.erase(path.points.begin(), path.points.begin() + static_cast<std::ptrdiff_t>(rejoined));
    path.points.insert(path.points.begin(), way->points.begin(), way->points.end() - 1);
    agent.progress = {};
    agent.gate.look_again = infinity;
    aim(agent, parameters);
    return true;
}

bool move_end(Agent& agent, const Vec3& goal) {
    const Mesh& mesh = *agent.mesh;
    const Parameters& parameters = mesh.parameters();
    Vector<Vec3>& points = agent.path.points;
    if (!agent.has_path || agent.state == AgentState::planning || agent.path.status != PathStatus::complete ||
        agent.foothold.polygon == none) {
        return false;
    }
    const Located end = locate(mesh, goal, snap_distance_of(mesh));
    if (!end.spot.found() || agent.excluded[mesh.polygons[end.spot.polygon].area] ||
        !is_in_sight(agent, end.spot, points.back())) {
        return false;
    }
    agent.trip.drift += horizontal_distance(parameters, points.back(), end.position);
    const bool is_last_leg = agent.leg.end == Leg::End::goal;
    if (!is_in_sight(agent, end.spot, is_last_leg ? agent.position : points[points.size() - 2])) {
        points.push_back(end.position);
    } else if (points.back() = end.position; is_last_leg) {
        points[points.size() - 2] = agent.position;
    }
    const double before = agent.leg.after + length(agent.leg.target - agent.foothold.at);
    aim(agent, parameters);
    const double added = agent.remaining - before;
    agent.watch.mark += added;
    agent.gate.look_again += added;
    agent.gate.entry_to_go += added;
    for (GatePost& post : agent.gate.posts) {
        post.to_go += added;
    }
    return true;
}

} // namespace wend::detail

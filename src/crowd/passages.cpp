#include "crowd/passages.hpp"

#include "crowd/legs.hpp"
#include "crowd/rails.hpp"
#include "crowd/trip.hpp"
#include "links/lane_offsets.hpp"

namespace wend::detail {

namespace {

// Its path is just this crossing, after which it plans again.
void take_crossing(Agent& agent, const Vec3& from, const Vec3& to, double cost) {
    agent.path = {.status = PathStatus::partial,
                  .points = {from, from, to, to},
                  .links = {{1, agent.link_at(agent.progress.leg)->tag, cost}}};
    agent.progress.leg = 1;
    agent.gate = {};
    agent.given_path.reset();
    aim(agent, agent.mesh->parameters());
    agent.watch.mark = agent.remaining;
    agent.watch.best = infinity;
    agent.is_travelling() ? renew_path(agent) : void();
}

} // namespace

void end_path_after_link(Agent& agent) {
    const std::size_t leg = agent.progress.leg;
    take_crossing(agent, agent.path.points[leg], agent.path.points[leg + 1], agent.link_at(leg)->cost);
}

void turn_to_nearer_end(Agent& agent) {
    const std::size_t leg = agent.progress.leg;
    const Vec3& end = agent.path.points[agent.frames().differ(agent.position, agent.path.points[leg]) ? leg + 1 : leg];
    const double distance = distance_of(agent.position, end);
    agent.progress.along = 0;
    agent.link_use = {.is_landing_crowded = true, .size = agent.mesh->parameters().to_pitches(distance)};
    take_crossing(agent, agent.position, end, distance);
}

void keep_to_one_side(Agent& agent) {
    const std::size_t leg = agent.progress.leg;
    if (const LinkTag& tag = agent.link_at(leg)->tag;
        tag.kind == LinkKind::passage && agent.frames().differ(agent.path.points[leg], agent.path.points[leg + 1]) &&
        (agent.navigator->link_of(tag) == nullptr || agent.navigator->is_closed(tag))) {
        turn_to_nearer_end(agent);
    }
}

void drive_into_passage(Agent& agent, const EventSink& sink) {
    const Mesh& mesh = *agent.mesh;
    if (mesh.frames().empty() || agent.trip.activity != Activity::resting || dot(agent.wall, agent.drive) >= 0) {
        return;
    }
    const Vec2d at = agent.foothold.at;
    const Lane* best = nullptr;
    std::pair<double, Point> best_rank{infinity, {}};
    mesh.each_polygon(Box::around(at, lane_spacing), [&](Index polygon) {
        for (Index number = mesh.polygons[polygon].first_lane; number != none; number = mesh.lanes[number].next) {
            const Lane& lane = mesh.lanes[number];
            const Vec2d start = to_vec2d(lane.from.at);
            const Vec2d way = mesh.frames().in(mesh.frames().of(at), to_vec2d(lane.to.at)) - start;
            const double rise = std::abs(ground_at(mesh, polygon, start).height - agent.foothold.height);
            if (const std::pair rank{length(start - at), lane.to.at};
                lane.tag.kind == LinkKind::passage && !lane.is_closed && rank < best_rank &&
                rank.first <= 0.55 * lane_spacing && rise < mesh.parameters().height / 2 &&
                dot(normalized(way), normalized(agent.drive)) > 0.5 &&
                !agent.excluded[mesh.polygons[lane.to.polygon].area]) {
                best_rank = rank;
                best = &lane;
            }
        }
    });
    if (best != nullptr) {
        const Vec3 end = position_of(mesh, best->to);
        agent.path = {.status = PathStatus::complete,
                      .points = {agent.position, agent.position, end, end},
                      .links = {{1, best->tag, distance_of(agent.position, agent.sees_at(end))}}};
        start_finishing(agent);
        enter_link(agent, sink);
    }
}

} // namespace wend::detail

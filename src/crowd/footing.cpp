#include "crowd/footing.hpp"

#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "crowd/planning.hpp"
#include "crowd/trip.hpp"
#include "query/locate.hpp"

namespace wend::detail {
namespace {

// True if it had to move sideways.
bool find_footing(Agent& agent, const Parameters& parameters, Progress progress, const GroundChange& change,
                  const EventSink& sink) {
    const Vec3 before = agent.position;
    if (agent.mesh != nullptr) {
        refresh_polygon(*agent.mesh, agent.excluded, agent.foothold);
    }
    const Vec3 footing = agent.navigator->keep_footing(before, progress, change);
    if (footing != before || (agent.mesh != nullptr && agent.foothold.polygon == none)) {
        put_at(agent, parameters, footing);
    }
    const bool has_moved = horizontal_distance(parameters, before, footing) > 0;
    if (has_moved || std::abs(parameters.up_of(footing) - parameters.up_of(before)) > parameters.climb) {
        sink.emit(EventKind::displaced, before);
        agent.presence = agent.presence == Presence::solid ? Presence::misplaced : agent.presence;
    }
    check_floor(agent, sink);
    return has_moved;
}

bool has_way_opened(const Agent& agent, const Parameters& parameters, const GroundChange& change,
                    const ObstacleShapes& obstacles, Progress ahead) {
    const Vec3& from = agent.is_on_link ? agent.path.points[ahead.leg] : agent.position;
    return agent.path.status != PathStatus::complete
               ? !agent.trip.is_on_sketch && has_way_to_goal(agent, from, ahead, parameters, obstacles)
               : agent.remaining < 2 * agent.params.speed && is_destination_opened(agent, parameters, change);
}

void react_at_rest(Agent& agent, const Parameters& parameters, const GroundChange& change,
                   const ObstacleShapes& obstacles, bool has_moved) {
    if (agent.state == AgentState::idle || (agent.state == AgentState::arrived && agent.trip.place == Place::left)) {
        return;
    }
    if (agent.state == AgentState::blocked && (change.has_new_links || !change.openings.empty())) {
        agent.trip.retries = std::min<std::uint8_t>(agent.trip.retries, Trip::most_retries - 1);
        agent.trip.failures = std::min<std::uint8_t>(agent.trip.failures, Trip::most_failures - 1);
    }
    const bool fell_short = agent.state == AgentState::stopped_short;
    if (has_moved || (fell_short && has_way_to_goal(agent, agent.position, agent.progress, parameters, obstacles))) {
        set_off(agent);
    } else if (fell_short && may_gain_from(agent, parameters, change)) {
        review_path(agent, Search::due);
    }
}

} // namespace

void set_position(Agent& agent, const Vec3& position) {
    if (const Frames& frames = agent.frames(); frames.differ(agent.position, position)) {
        const Motion motion = frames.between(frames.of(agent.position), frames.of(position));
        for (Vec2d* way : {&agent.velocity, &agent.desired, &agent.facing, &agent.wanted_facing, &agent.drive}) {
            *way = motion.turn(*way);
        }
    }
    agent.position = position;
}

void put_at(Agent& agent, const Parameters& parameters, const Vec3& position) {
    set_position(agent, position);
    agent.foothold = {parameters.to_lattice(position), parameters.height_of(position)};
    agent.wall = {};
    agent.manoeuvre.reset();
    if (agent.mesh != nullptr) {
        find_polygon(*agent.mesh, agent.excluded, agent.foothold);
        // A point on a slanting wall may round to just outside it.
        if (const Located near =
                agent.foothold.polygon == none ? locate(*agent.mesh, position, parameters.cell / 4) : Located{};
            near.spot.found()) {
            take_stride(*agent.mesh, agent.excluded, {to_vec2d(near.spot.at), near.spot.polygon}, agent.foothold);
        }
    }
}

void shift(Agent& agent, Vec2d offset) {
    const Mesh& mesh = *agent.mesh;
    Foothold& foothold = agent.foothold;
    refresh_polygon(mesh, agent.excluded, foothold);
    if (foothold.polygon == none || squared(offset) == 0) {
        return;
    }
    take_stride(mesh, agent.excluded,
                stride(mesh, agent.excluded, {foothold.at, foothold.polygon}, foothold.at + offset), foothold);
    agent.position = mesh.parameters().to_world(foothold.at, foothold.height);
    agent.manoeuvre.reset();
    leave_place(agent);
    if (agent.has_path) {
        aim(agent, mesh.parameters());
        agent.watch.mark = agent.remaining;
    }
}

void check_floor(Agent& agent, const EventSink& sink) {
    const bool has_floor = agent.mesh == nullptr || agent.foothold.polygon != none;
    if (std::exchange(agent.has_floor, has_floor) && !has_floor) {
        sink.emit(EventKind::lost_floor, agent.position);
        agent.stop_dead();
        agent.is_on_trip() ? end_trip(agent, AgentState::stopped_short, sink) : rest(agent);
    }
}

void react_to(Agent& agent, const Parameters& parameters, const GroundChange& change, const ObstacleShapes& obstacles,
              const EventSink& sink) {
    const Progress ahead = agent.is_on_link ? Progress{agent.progress.leg + 1} : progress_of(agent, parameters);
    if (agent.trip.search >= Search::wanted) {
        agent.navigator->notice(change);
    }
    const bool has_moved = !agent.is_on_link && find_footing(agent, parameters, ahead, change, sink);
    if (!agent.has_floor) {
        return;
    }
    const bool was_yielding = agent.is_yielding();
    if (agent.trip.activity == Activity::finishing) {
        has_moved ? rest(agent) : void();
    } else if (agent.trip.activity == Activity::resting) {
        react_at_rest(agent, parameters, change, obstacles, has_moved);
    } else if (has_moved || (agent.has_path && agent.navigator->may_be_cut(agent.path, ahead, change))) {
        agent.watch.best = agent.is_on_trip() ? infinity : agent.watch.best;
        renew_path(agent);
    } else if (agent.has_trip_path() && may_gain_from(agent, parameters, change)) {
        const bool has_opened = has_way_opened(agent, parameters, change, obstacles, ahead);
        has_opened ? renew_path(agent) : review_path(agent, Search::due);
    }
    if (was_yielding && agent.state == AgentState::stopped_short && !agent.is_on_link &&
        has_way_to_goal(agent, agent.position, ahead, parameters, obstacles)) {
        set_off(agent);
    }
    // It arrived beside what stood on its destination, and now takes the place itself.
    if (agent.state == AgentState::arrived && agent.trip.place == Place::own &&
        is_destination_opened(agent, parameters, change) &&
        length(parameters.to_lattice(agent.trip.destination) - agent.trip.place_at) > agent.params.stopping_distance) {
        agent.trip.place_at = parameters.to_lattice(agent.trip.destination);
    }
}

} // namespace wend::detail

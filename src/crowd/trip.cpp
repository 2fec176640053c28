#include "crowd/trip.hpp"

#include "crowd/gates.hpp"
#include "crowd/legs.hpp"
#include "crowd/path_repair.hpp"
#include "query/locate.hpp"

namespace wend::detail {
namespace {

void drop_plans(Agent& agent) {
    agent.navigator->forget_question();
    agent.trip.wants_path = agent.trip.is_asking = agent.trip.is_retargeted = agent.trip.wants_detour = false;
    agent.trip.is_path_stale = agent.trip.keeps_place = agent.trip.is_returning = false;
    agent.trip.timer = 0;
}

void drop_path(Agent& agent) {
    agent.has_path = false;
    agent.avoidance = {.sight = agent.avoidance.sight};
    forget_gate(agent);
}

// How far the destination may move before the way to it is in doubt.
double leeway(const Agent& agent) { return agent.params.radius + cell_pitches + agent.remaining / 8; }

bool has_ended(const Agent& agent) {
    return !agent.is_on_trip() && agent.state != AgentState::idle && !agent.trip.is_cleared;
}

// An agent enters and leaves a link on foot, if only by a leg of no length.
void put_links_between_walks(PathData& path) {
    std::size_t added = 0;
    std::size_t first_free = 1;
    for (PathLink& link : path.links) {
        link.point += added;
        if (link.point < first_free) {
            path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(link.point),
                               Vec3{path.points[link.point]});
            ++link.point;
            ++added;
        }
        first_free = link.point + 2;
    }
    if (first_free == path.points.size()) {
        path.points.push_back(path.points.back());
    }
}

bool is_between_cells(const Agent& agent) {
    return agent.mesh == nullptr && agent.has_path &&
           (agent.progress.along > 0 || agent.navigator->grounded(agent.position) != agent.position);
}

// A search for a goal that can't be reached is dear, and one that has moved a little hardly changes the way.
bool may_wait_to_plan(const Agent& agent) {
    return agent.mesh != nullptr && agent.state == AgentState::moving && agent.path.status != PathStatus::complete &&
           agent.remaining > agent.params.speed * (0.5 + agent.params.speed / agent.params.acceleration) &&
           !agent.navigator->can_reach(agent.position, agent.progress, agent.trip.destination);
}

void take_up_destination(Agent& agent) {
    Trip& trip = agent.trip;
    trip.is_retargeted = false;
    const Vec3 goal = agent.navigator->grounded(trip.destination);
    if (agent.mesh != nullptr ? !move_end(agent, goal) : goal != agent.navigator->grounded(trip.planned_for)) {
        replan(agent);
    } else {
        trip.planned_for = trip.destination;
        trip.wants_path = trip.drift > leeway(agent);
        agent.state = AgentState::moving;
    }
}

} // namespace

void put_at(Agent& agent, const Parameters& parameters, const Vec3& position) {
    agent.position = position;
    agent.foothold = {parameters.to_lattice(position), parameters.height_of(position)};
    agent.wall = {};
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
    keep_up(mesh, agent.excluded, foothold);
    if (foothold.polygon == none || squared(offset) == 0) {
        return;
    }
    take_stride(mesh, agent.excluded,
                stride(mesh, agent.excluded, {foothold.at, foothold.polygon}, foothold.at + offset), foothold);
    agent.position = mesh.parameters().to_world(foothold.at, foothold.height);
    note_displacement(agent);
    if (agent.has_path) {
        aim(agent, mesh.parameters());
    }
}

void note_displacement(Agent& agent) {
    agent.trip.keeps_place = agent.trip.is_returning = false;
    agent.trip.is_displaced = true;
}

void set_destination(Agent& agent, const Parameters& parameters, const Vec3& destination) {
    Trip& trip = agent.trip;
    const Vec3 before = std::exchange(trip.destination, destination);
    if (agent.is_on_trip()) {
        trip.is_retargeted = trip.is_retargeted || destination != before;
        if (agent.state == AgentState::moving && trip.is_retargeted &&
            horizontal_distance(parameters, trip.planned_for, destination) > leeway(agent)) {
            agent.state = AgentState::planning;
        }
    } else if (destination != before || !has_ended(agent) || trip.is_displaced) {
        replan(agent);
    }
}

void follow_leader(Agent& agent, const Agent& leader, const Parameters& parameters) {
    Trip& trip = agent.trip;
    trip.leader_radius = leader.params.radius;
    trip.leader_velocity = leader.velocity;
    const bool has_moved_off =
        horizontal_distance(parameters, trip.destination, leader.position) > agent.params.radius + cell_pitches ||
        std::abs(parameters.up_of(trip.destination) - parameters.up_of(leader.position)) > parameters.height / 2;
    if (!has_ended(agent) || has_moved_off) {
        set_destination(agent, parameters, leader.position);
    }
}

void replan(Agent& agent) {
    agent.trip.wants_path = agent.trip.is_path_stale = true;
    agent.trip.is_asking = agent.trip.is_cleared = agent.trip.keeps_place = agent.trip.is_returning =
        agent.trip.wants_detour = false;
    if (agent.state != AgentState::on_link && (!agent.has_path || agent.mesh == nullptr)) {
        agent.state = AgentState::planning;
    }
}

void react_to(Agent& agent, const Parameters& parameters, const GroundChange& change) {
    const bool is_on_link = agent.state == AgentState::on_link;
    const Vec3 before = agent.position;
    const Progress ahead = is_on_link ? Progress{agent.progress.leg + 1} : progress_of(agent, parameters);
    if (!is_on_link) {
        if (agent.mesh != nullptr) {
            keep_up(*agent.mesh, agent.excluded, agent.foothold);
        }
        const Vec3 footing = agent.navigator->keep_footing(before, ahead, change);
        if (footing != before || (agent.mesh != nullptr && agent.foothold.polygon == none)) {
            put_at(agent, parameters, footing);
        }
    }
    if (agent.trip.is_cleared && horizontal_distance(parameters, before, agent.position) > 0) {
        become_idle(agent);
    }
    if (agent.state == AgentState::idle || agent.trip.is_cleared ||
        (agent.state == AgentState::arrived && agent.trip.is_displaced)) {
        return;
    }
    const bool falls_short =
        agent.state == AgentState::stopped_short || (agent.has_path && agent.path.status != PathStatus::complete);
    const bool is_stranded = agent.has_path && !is_on_link && agent.mesh != nullptr && agent.foothold.polygon == none;
    if (horizontal_distance(parameters, before, agent.position) > 0 || is_stranded ||
        (agent.has_path && agent.navigator->may_be_cut(agent.path, ahead, change)) ||
        (falls_short && agent.navigator->can_reach(is_on_link ? agent.path.points[ahead.leg] : agent.position, ahead,
                                                   agent.trip.destination))) {
        replan(agent);
    }
}

bool prepare_plan(Agent& agent, const Parameters& parameters) {
    Trip& trip = agent.trip;
    if (agent.state == AgentState::on_link || trip.is_cleared) {
        return false;
    }
    if (trip.is_retargeted && trip.wants_path) { // A search that has begun is worth finishing if it ends near enough.
        trip.is_asking = trip.is_asking && agent.mesh != nullptr &&
                         horizontal_distance(parameters, trip.planned_for, trip.destination) <= leeway(agent);
    } else if (trip.is_retargeted && !may_wait_to_plan(agent)) {
        take_up_destination(agent);
    }
    if (!trip.wants_path) {
        return false;
    }
    if (!std::exchange(trip.is_asking, true) || !agent.navigator->job().has_begun()) {
        trip.planned_for = trip.destination;
        trip.is_retargeted = false;
        agent.navigator->ask(agent.position, agent.progress, trip.destination);
    }
    return true;
}

void take_planned_path(Agent& agent, const Parameters& parameters) {
    const bool is_retargeted = agent.trip.is_retargeted;
    agent.navigator->take_path(agent.position, agent.progress, agent.trip.planned_for, agent.path);
    start_path(agent, parameters);
    agent.trip.is_retargeted = is_retargeted;
}

void start_path(Agent& agent, const Parameters& parameters) {
    put_links_between_walks(agent.path);
    drop_plans(agent);
    agent.trip.drift = 0;
    agent.trip.turn = 0;
    agent.trip.is_cleared = false;
    agent.state = AgentState::moving;
    agent.has_path = true;
    agent.progress = {};
    agent.gate.look_again = infinity;
    aim(agent, parameters);
}

void end_trip(Agent& agent, AgentState state, const EventSink& sink) {
    drop_plans(agent);
    drop_path(agent);
    agent.state = state;
    agent.trip.is_displaced = false;
    agent.trip.turn = 0;
    if (state == AgentState::blocked) {
        sink.emit(EventKind::blocked);
    } else {
        sink.emit(state == AgentState::arrived ? EventKind::arrived : EventKind::stopped_short);
    }
}

void cancel_trip(Agent& agent, const EventSink& sink) {
    if (agent.is_on_trip()) {
        sink.emit(EventKind::cancelled);
    }
    drop_plans(agent);
    agent.trip.leader = {};
    agent.trip.turn = 0;
    agent.trip.is_cleared = agent.state == AgentState::on_link || is_between_cells(agent);
    if (!agent.trip.is_cleared) {
        become_idle(agent);
    }
}

void become_idle(Agent& agent) {
    drop_path(agent);
    agent.trip.is_cleared = false;
    agent.state = AgentState::idle;
}

} // namespace wend::detail

#include "crowd/outcome.hpp"

#include "crowd/legs.hpp"
#include "crowd/path_repair.hpp"
#include "crowd/rails.hpp"
#include "crowd/trip.hpp"

namespace wend::detail {
namespace {

void after_resting(Agent& agent, const Move& move) {
    Trip& trip = agent.trip;
    if (agent.state == AgentState::blocked) {
        trip.wants_detour = trip.timer > (move.meets_blocker ? 3 : 1);
    } else if (trip.is_returning && (move.meets_rester || squared(move.stride.wall) > 0 || trip.timer > 20)) {
        trip.keeps_place = trip.is_returning = false;
    } else if (move.is_disturbed || move.was_pushed) {
        trip.timer = 0;
    }
}

void note_headway(Agent& agent, const Move& move, Vec2d heading, double seconds) {
    double& stalled = agent.avoidance.stalled;
    const double headway = dot(agent.velocity, heading) / agent.params.speed;
    const bool is_hindered = move.meets_rester || move.meets_blocker || move.was_pushed ||
                             dot(move.desired, heading) < 0.15 * agent.params.speed;
    // Dodging to and fro before a blocker, or along a wall beside the goal, is no headway either.
    const bool dithers =
        (move.meets_blocker && headway < 0.9) || (agent.remaining < size_of(agent) && squared(agent.wall) > 0);
    const bool is_stalled = agent.gate.signal != Gate::Signal::opposed && !agent.is_paused && !agent.is_driven &&
                            agent.avoidance.yielding <= 0 && (dithers || (headway < 0.15 && is_hindered));
    stalled = std::clamp(stalled + (is_stalled ? seconds : -2 * seconds), 0.0, 6.0);
    agent.trip.wants_detour = (move.meets_blocker && stalled > 0.6) || (move.meets_rester && stalled > 4);
}

// The nearest that it came, in this move, to the end of its leg.
double miss_of_target(const Agent& agent, Vec2d before) {
    return length(nearest_on_segment(before, agent.foothold.at, agent.leg.target) - agent.leg.target);
}

// Where the way on is no wider than a line, it can be seen only from the corner itself.
void stop_on_blind_corner(Agent& agent, const Foothold& before) {
    if (agent.leg.end != Leg::End::corner || dot(agent.foothold.at - agent.leg.target, agent.velocity) <= 0 ||
        miss_of_target(agent, before.at) > 1 || sees_point(agent, agent.progress.leg + 2)) {
        return;
    }
    const Mesh& mesh = *agent.mesh;
    take_stride(mesh, agent.excluded, stride(mesh, agent.excluded, {before.at, before.polygon}, agent.leg.target),
                agent.foothold);
    agent.position = mesh.parameters().to_world(agent.foothold.at, agent.foothold.height);
    agent.velocity = agent.leg.onward * std::max(0.0, dot(agent.velocity, agent.leg.onward));
}

void arrive_if_there(Agent& agent, const Move& move, Vec2d before, const EventSink& sink) {
    const bool is_complete = agent.path.status == PathStatus::complete;
    const bool brakes = agent.params.brakes || !is_complete;
    const double size = size_of(agent);
    const bool is_last = agent.leg.end == Leg::End::goal;
    const bool is_exact = is_last && agent.remaining <= 1.5;
    const bool is_there = is_exact || agent.remaining <= stopping_distance(agent) ||
                          (is_last && (!brakes || agent.is_driven) && miss_of_target(agent, before) <= size / 2);
    const bool is_crowded = move.joins_settled || (is_last && agent.avoidance.stalled > 1 &&
                                                   agent.remaining < stopping_distance(agent) + size);
    if ((!is_there && !is_crowded) || agent.trip.is_path_stale || agent.trip.is_retargeted ||
        has_moving_leader(agent)) {
        return;
    }
    if (is_exact && !move.was_pushed) {
        put_at(agent, agent.mesh->parameters(), agent.path.points.back());
        agent.remaining = 0;
    }
    if (is_there && brakes) {
        agent.stop_dead();
    }
    end_trip(agent, is_complete ? AgentState::arrived : AgentState::stopped_short, sink);
    agent.trip.keeps_place = is_there && brakes && is_complete && !agent.has_leader() && !agent.is_driven;
    agent.trip.place = agent.foothold.at;
}

bool may_enter_link(const Agent& agent, Vec2d before) {
    const Gate& gate = agent.gate;
    const bool is_its_turn =
        !gate.is_link || gate.signal == Gate::Signal::held || gate.entry_to_go < agent.leg.after - 1;
    // One that the game takes across stops right at the link, unless others keep it from there.
    const double near = agent.params.crosses_links ? 0.25 : 0.01;
    return !agent.trip.is_path_stale && !agent.is_paused && is_its_turn &&
           miss_of_target(agent, before) <= size_of(agent) * (agent.avoidance.stalled > 0.5 ? 1.5 : near);
}

} // namespace

void take_move(Agent& agent, const Move& move, double seconds, const EventSink& sink) {
    const Foothold before = agent.foothold;
    const Vec2d moved = move.stride.at - before.at;
    const bool is_hindered = move.was_pushed || squared(move.stride.wall) > 0;

    agent.velocity = is_hindered ? moved * (1 / seconds) : move.velocity;
    agent.desired = agent.is_driven ? agent.desired : move.desired;
    agent.avoidance = move.avoidance;
    agent.climb = 0;
    agent.wall = move.stride.wall;
    if (squared(moved) > 0) {
        take_stride(*agent.mesh, agent.excluded, move.stride, agent.foothold);
        agent.position = agent.mesh->parameters().to_world(agent.foothold.at, agent.foothold.height);
        agent.climb = (agent.foothold.height - before.height) / seconds;
        agent.walked += length(moved);
    }
    if (!agent.has_path) {
        after_resting(agent, move);
        return;
    }
    stop_on_blind_corner(agent, before);
    agent.remaining = length(agent.leg.target - agent.foothold.at) + agent.leg.after;
    note_headway(agent, move, normalized(agent.leg.target - before.at), seconds);
    if (agent.leg.end != Leg::End::link) {
        arrive_if_there(agent, move, before.at, sink);
    } else if (may_enter_link(agent, before.at)) {
        enter_link(agent, sink);
    }
}

void turn_facing(Agent& agent, double seconds) {
    const bool walks =
        (agent.has_path || agent.is_driven) && squared(agent.velocity) * 400 > agent.params.speed * agent.params.speed;
    const Vec2d natural = walks ? normalized(agent.velocity) : agent.facing;
    const Vec2d wanted = squared(agent.wanted_facing) > 0 ? agent.wanted_facing : natural;
    // The tangent of half the angle, by a series that is exact enough up to a quarter turn.
    const double half = std::min(agent.params.turn_rate * seconds, 3.0) / 2;
    const double tangent = half * (15 - half * half) / (15 - 6 * half * half);
    const double scale = 1 / (1 + tangent * tangent);
    if (dot(agent.facing, wanted) >= (1 - tangent * tangent) * scale || half == 1.5) {
        agent.facing = wanted;
    } else {
        const double sine = 2 * tangent * scale * (cross(agent.facing, wanted) >= 0 ? 1 : -1);
        agent.facing = normalized(agent.facing * ((1 - tangent * tangent) * scale) + left_of(agent.facing) * sine);
    }
}

} // namespace wend::detail

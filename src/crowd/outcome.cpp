#include "crowd/outcome.hpp"

#include "crowd/abreast.hpp"
#include "crowd/driver.hpp"
#include "crowd/footing.hpp"
#include "crowd/gathering.hpp"
#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "crowd/parking.hpp"
#include "crowd/parting.hpp"
#include "crowd/path_repair.hpp"
#include "crowd/rails.hpp"
#include "crowd/trip.hpp"
#include "crowd/watchdog.hpp"

namespace wend::detail {
namespace {

// The nearest that it came, in this move, to the end of its leg.
double miss_of_target(const Agent& agent, Vec2d before) {
    return length(nearest_on_segment(before, agent.foothold.at, agent.leg.target) - agent.leg.target);
}

// By anybody who makes their move as the contacts have left it.
bool is_taken(const Throng& throng, Index slot, Vec2d place, Vector<Index>& room) {
    const Body& self = throng.bodies[slot];
    const std::span<const Index> near =
        throng.grid->near(place, self.radius + 2 * contact_reach(self, throng.seconds), room);
    return std::any_of(near.begin(), near.end(), [&](Index other) {
        const Body& body = throng.bodies[other];
        const Vec2d at = throng.moves[other].stride.at;
        return other != slot && body.shape == nullptr && !is_ignored(self.ignored_teams, body.team) &&
               length(at - place) < std::min(self.radius + body.radius, length(at - throng.moves[slot].stride.at)) - 1;
    });
}

// Where the way on is no wider than a line, it can be seen only from the corner itself.
void stop_on_blind_corner(Agent& agent, Index slot, const Throng& throng, const Foothold& before, Vector<Index>& room) {
    if (agent.leg.end != Leg::End::corner || dot(agent.foothold.at - agent.leg.target, agent.velocity) <= 0 ||
        miss_of_target(agent, before.at) > 1 || sees_point(agent, agent.progress.leg + 2) ||
        is_taken(throng, slot, agent.leg.target, room)) {
        return;
    }
    const Mesh& mesh = *agent.mesh;
    take_stride(mesh, agent.excluded, stride(mesh, agent.excluded, {before.at, before.polygon}, agent.leg.target),
                agent.foothold);
    agent.position = mesh.parameters().to_world(agent.foothold.at, agent.foothold.height);
    agent.velocity = agent.leg.onward * std::max(0.0, dot(agent.velocity, agent.leg.onward));
}

// A slanting wall may round the last pitch of the way to a corner shut.
void step_onto_corner(Agent& agent) {
    if (const double miss = squared(agent.leg.target - agent.foothold.at);
        agent.leg.end == Leg::End::corner && miss > 0 && miss < 9) {
        put_at(agent, agent.mesh->parameters(), agent.path.points[agent.progress.leg + 1]);
        agent.leg.target = agent.foothold.at; // The corner itself may be just off the mesh.
    }
}

// A path that the game gave may end where the mesh doesn't quite reach, and one that won't move may just cover the end.
bool is_as_near_as_can_be(const Agent& agent, const Move& move, const Throng& throng) {
    if (agent.watch.stalled < 0.6) {
        return false;
    }
    const double left = agent.remaining - stopping_distance(agent);
    if (move.waits_for != none) {
        return left < std::max(0.24 * agent.params.radius, cell_pitches / 16.0) &&
               is_blocker(throng.bodies[move.waits_for], agent.params.priority);
    }
    return left < (agent.trip.course == Course::given && !agent.is_on_track() ? size_of(agent) : cell_pitches / 16.0) &&
           squared(agent.wall) > 0;
}

void arrive_if_there(Agent& agent, const Move& move, const Throng& throng, Vec2d before, const EventSink& sink) {
    const bool brakes = brakes_at_end(agent);
    const bool is_last = agent.leg.end == Leg::End::goal;
    const bool is_exact = is_last && agent.remaining <= 1.5 && !agent.params.is_vehicle();
    const std::optional<GoalRegion> region = region_of(agent, agent.mesh->parameters());
    const bool is_in_range = region && (agent.trip.course != Course::cut || agent.watch.stalled > 0.5) &&
                             region->gap(agent.foothold.at, agent.foothold.height) <= 0;
    const bool is_there =
        is_exact || is_in_range || agent.remaining <= stopping_distance(agent) ||
        is_as_near_as_can_be(agent, move, throng) || (is_last && has_pulled_up(agent)) ||
        (is_last && (!brakes || agent.is_driven) && miss_of_target(agent, before) <= size_of(agent) / 2);
    // The density of a small crowd may hide a hole at its heart, so Gathering looks for that.
    const bool is_density_enough = agent.remaining < 4.5 * size_of(agent) || agent.remaining > 14 * size_of(agent);
    const bool joins =
        move.joins_settled && is_density_enough && !region && is_in_the_open(agent, agent.foothold.spot());
    const bool may_end = may_arrive(agent) || (is_in_range && !has_moving_leader(agent));
    if ((!is_there && !joins) || !may_end) {
        return;
    }
    if (is_exact && !move.was_pushed) {
        put_at(agent, agent.mesh->parameters(), agent.path.points.back());
        agent.remaining = 0;
    }
    if (is_there && brakes) {
        agent.stop_dead();
    }
    agent.path.status = is_in_range ? PathStatus::complete : agent.path.status;
    const Place place = is_there && !region && !agent.has_leader() ? Place::own : Place::shared;
    arrive(agent, brakes && !agent.is_driven ? place : Place::nowhere, sink);
}

bool may_enter_link(const Agent& agent, Vec2d before) {
    // One that the game takes across stops right at the link, unless others keep it from there.
    const double near = agent.crosses_unaided() || agent.params.is_vehicle() ? 0.25 : 0.01;
    return agent.trip.course != Course::stale && !agent.is_paused && agent.link_use.turn == LinkUse::Turn::go &&
           miss_of_target(agent, before) <= size_of(agent) * (agent.watch.stalled > 1 ? 1.5 : near);
}

// Others may keep it from the very spot, which is no matter.
bool is_in_refuge(const Agent& agent) {
    return has_pulled_aside(agent) ||
           (agent.leg.end == Leg::End::goal &&
            (agent.remaining < size_of(agent) * (agent.watch.stalled > 1.5 ? 0.5 : 0.02) || has_pulled_up(agent)));
}

void go_on(Agent& agent, const Move& move, const Throng& throng, const Foothold& before, const EventSink& sink) {
    if (agent.leg.end == Leg::End::link) {
        may_enter_link(agent, before.at) ? enter_link(agent, sink) : void();
    } else if (agent.is_travelling()) {
        arrive_if_there(agent, move, throng, before.at, sink);
    } else if (is_in_refuge(agent)) {
        reach_refuge(agent);
    }
}

} // namespace

bool may_arrive(const Agent& agent) {
    return agent.trip.course != Course::stale && !agent.is_retargeted() && !has_moving_leader(agent) &&
           !agent.marching.awaits_track;
}

void arrive(Agent& agent, Place place, const EventSink& sink) {
    const bool is_complete = agent.path.status == PathStatus::complete;
    const bool has_parked = is_parking(agent);
    end_trip(agent, is_complete || is_near_enough(agent) ? AgentState::arrived : AgentState::stopped_short, sink);
    // Walkers who come later know it by that for one of their gathering.
    agent.trip.end = has_parked ? agent.mesh->parameters().to_lattice(agent.trip.destination) : agent.trip.end;
    agent.trip.place = agent.state == AgentState::arrived ? place : Place::nowhere;
    agent.trip.place_at = agent.foothold.at;
    agent.trip.short_by = agent.remaining;
}

void take_move(Agent& agent, Index slot, const Throng& throng, const EventSink& sink, Vector<Index>& room) {
    const Move& move = throng.moves[slot];
    const double seconds = throng.seconds;
    const Foothold before = agent.foothold;
    const Vec2d moved = move.stride.at - before.at;
    const bool is_hindered = move.was_pushed || squared(move.stride.wall) > 0;

    agent.velocity = is_hindered ? moved * (1 / seconds) : move.velocity;
    agent.desired = agent.is_driven ? agent.desired : move.desired;
    agent.avoidance = move.avoidance;
    agent.is_only_pushed = !agent.has_trip_path() && !agent.is_driven;
    agent.climb = 0;
    agent.wall = move.stride.wall;
    adjust_wheel(agent, move.wheel, seconds);
    if (squared(moved) > 0) {
        take_stride(*agent.mesh, agent.excluded, move.stride, agent.foothold);
        agent.position = agent.mesh->parameters().to_world(agent.foothold.at, agent.foothold.height);
        agent.climb = (agent.foothold.height - before.height) / seconds;
        agent.walked += length(moved);
    }
    if (agent.trip.activity == Activity::resting) {
        agent.trip.exposed = move.is_backed ? 0 : agent.trip.exposed;
        agent.trip.timer =
            agent.state != AgentState::blocked && (move.is_disturbed || move.was_pushed) ? 0 : agent.trip.timer;
        return;
    }
    if (agent.has_path) {
        if (!agent.params.is_vehicle()) {
            stop_on_blind_corner(agent, slot, throng, before, room);
            step_onto_corner(agent);
        }
        agent.remaining = length(agent.leg.target - agent.foothold.at) + agent.leg.after;
    }
    // It remembers what it waited for until it gets on, since that may be lost from sight for a moment.
    watch_progress(agent, slot, move, throng);
    if (move.waits_for != none) {
        agent.watch.wait = throng.wait_for(move.waits_for, move.reason);
    } else if (agent.watch.stalled == 0 && agent.watch.vain() < 10 && agent.state != AgentState::blocked) {
        agent.watch.wait = {};
    }
    if (agent.has_path && !is_walking_apart(agent)) {
        go_on(agent, move, throng, before, sink);
    }
    if (agent.trip.activity != Activity::resting && !agent.is_on_link && is_hopeless(agent)) {
        const Index blocker = throng.body_of(agent.watch.wait);
        give_up(agent, blocker != none ? throng.bodies[blocker].at : agent.foothold.at, sink);
    }
}

void turn_facing(Agent& agent, double seconds) {
    const bool walks =
        (agent.has_path || agent.is_driven) && squared(agent.velocity) * 400 > agent.params.speed * agent.params.speed;
    const bool is_in_place = agent.state == AgentState::arrived && agent.marching.is_under_orders;
    const Vec2d at_rest = is_in_place && squared(agent.marching.facing) > 0 ? agent.marching.facing : agent.facing;
    const Vec2d natural = walks ? normalized(agent.velocity) : at_rest;
    const Vec2d wanted = squared(agent.wanted_facing) > 0 && !agent.params.is_vehicle() ? agent.wanted_facing : natural;
    const double half = std::min(agent.params.turn_rate * seconds, 3.0) / 2;
    // Most turns are well within its rate, and are spared the divisions.
    if (dot(agent.facing, wanted) >= 1 - std::min(half * half, 1.0)) {
        agent.facing = wanted;
        return;
    }
    // The tangent of half the angle, by a series that is exact enough up to a quarter turn.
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

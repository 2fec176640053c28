#include "crowd/planning.hpp"

#include "base/vec3.hpp"
#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "crowd/path_repair.hpp"
#include "crowd/trip.hpp"

namespace wend::detail {
namespace {

constexpr double seconds_between_reviews = 1;

// How far the destination may drift before the way to it is in doubt.
double leeway(const Agent& agent) { return agent.params.radius + cell_pitches + agent.remaining / 8; }

// A destination that moves further at once is a new order, and not something that walks.
double longest_drift(const Agent& agent) { return size_of(agent) + agent.params.speed / 4; }

bool has_ended(const Agent& agent) { return !agent.is_on_trip() && agent.state != AgentState::idle; }

bool is_searching(const Agent& agent) { return agent.trip.search >= Search::wanted; }

// A search for a goal that can't be reached is dear, and one that has moved a little hardly changes the way.
bool may_wait_to_plan(const Agent& agent) {
    return agent.mesh != nullptr && agent.state == AgentState::moving && agent.path.status != PathStatus::complete &&
           agent.remaining > agent.params.speed * (0.5 + agent.params.speed / agent.params.acceleration) &&
           !agent.navigator->can_reach(agent.position, agent.progress, agent.trip.destination);
}

void take_up_destination(Agent& agent, const Parameters& parameters) {
    Trip& trip = agent.trip;
    const Vec3 goal = agent.navigator->grounded(trip.destination);
    const double moved = horizontal_distance(parameters, trip.planned_for, trip.destination);
    if (trip.course == Course::cut) {
        const bool is_near_end = agent.remaining < stopping_distance(agent) + size_of(agent);
        if (agent.state == AgentState::planning || moved > longest_drift(agent)) {
            renew_path(agent);
        } else if (is_near_end || moved > agent.remaining / 8) {
            review_path(agent, Search::wanted);
        }
    } else if (agent.mesh != nullptr ? !move_end(agent, goal) : goal != agent.navigator->grounded(trip.planned_for)) {
        renew_path(agent);
    } else {
        trip.planned_for = trip.destination;
        trip.course = Course::planned;
        agent.state = AgentState::moving;
        if (trip.drift > leeway(agent) || (agent.mesh != nullptr && moved > longest_drift(agent))) {
            review_path(agent, Search::wanted);
        }
    }
}

// It has walked on while the search ran, maybe round the first corners.
void skip_passed_corners(Agent& agent, const Parameters& parameters) {
    if (agent.foothold.polygon == none ||
        horizontal_distance(parameters, agent.position, agent.path.points.front()) < size_of(agent)) {
        return;
    }
    const double before = agent.remaining;
    while (agent.leg.end == Leg::End::corner && dot(agent.foothold.at - agent.leg.target, agent.leg.onward) > 0 &&
           sees_point(agent, agent.progress.leg + 2)) {
        agent.path.points[++agent.progress.leg] = agent.position;
        aim(agent, parameters);
    }
    agent.watch.mark += agent.remaining - before;
}

// One that stands among others who stopped short is no nearer for finding their place again.
bool leads_nearer(const Agent& agent, const Parameters& parameters) {
    const Vec3 destination = agent.sees_at(agent.navigator->grounded(agent.trip.planned_for));
    const Vec3 end = agent.sees_at(agent.path.points.back());
    const Vec3 last_end = agent.sees_at(parameters.to_world(agent.trip.end, agent.foothold.height));
    const double before = std::min(distance_of(agent.position, destination), distance_of(last_end, destination));
    return agent.path.status == PathStatus::complete ||
           distance_of(end, destination) < before - parameters.to_units(size_of(agent)) / 2;
}

} // namespace

void set_destination(Agent& agent, const Parameters& parameters, const Vec3& destination) {
    Trip& trip = agent.trip;
    const Vec3 before = std::exchange(trip.destination, destination);
    if (!agent.is_on_trip()) {
        if (destination != before || !has_ended(agent) || trip.place == Place::left) {
            set_off(agent);
        }
    } else if (destination != before) {
        agent.watch.best = infinity;
        agent.given_path.reset();
        if (agent.is_yielding() && horizontal_distance(parameters, before, destination) > longest_drift(agent)) {
            set_off(agent);
        } else if (agent.is_travelling() && !agent.is_on_link &&
                   horizontal_distance(parameters, trip.planned_for, destination) > leeway(agent)) {
            agent.state = AgentState::planning;
        }
    }
}

void follow_leader(Agent& agent, const Agent& leader, const Parameters& parameters) {
    Trip& trip = agent.trip;
    trip.leader_radius = leader.params.radius;
    trip.leader_velocity = leader.is_only_pushed ? Vec2d{} : leader.velocity;
    const bool has_moved_off =
        horizontal_distance(parameters, trip.destination, leader.position) > agent.params.radius + cell_pitches ||
        std::abs(parameters.up_of(trip.destination) - parameters.up_of(leader.position)) > parameters.height / 2;
    const bool is_in_range =
        trip.extent.is_set && agent.state == AgentState::arrived &&
        parameters.to_pitches(distance_of(agent.position, agent.sees_at(leader.position))) <= trip.extent.range;
    if (is_in_range) {
        trip.destination = leader.position;
    } else if (trip.extent.is_set && agent.state == AgentState::arrived &&
               agent.frames().differ(agent.position, leader.position)) { // A platform has carried one of them off.
        trip.destination = leader.position;
        set_off(agent);
    } else if (!has_ended(agent) || has_moved_off) {
        set_destination(agent, parameters, leader.position);
    }
}

void follow_obstacle(Agent& agent, const Parameters& parameters, ObstacleShapes& obstacles) {
    GoalExtent& extent = agent.trip.extent;
    extent.shape = obstacles.shape_of(extent.obstacle);
    if (extent.shape == nullptr) {
        extent.obstacle = {};
        agent.trip.place = agent.trip.place == Place::left ? Place::left : Place::nowhere;
        if (agent.has_trip_path() && agent.trip.course != Course::stale) {
            agent.trip.destination = agent.trip.planned_for = agent.path.points.back();
        }
    } else if (agent.is_on_trip()) {
        const double level = parameters.height_of(agent.trip.destination);
        const Vec3 middle =
            parameters.to_world(extent.shape->middle(), std::clamp(level, extent.shape->low, extent.shape->high));
        if (parameters.to_pitches(distance_of(middle, agent.trip.destination)) > 1) {
            set_destination(agent, parameters, middle);
        }
    }
}

void review_path(Agent& agent, Search when) {
    const bool has_use =
        agent.has_trip_path() || (agent.state == AgentState::stopped_short && agent.trip.activity == Activity::resting);
    if (has_use) {
        agent.trip.search = std::max(agent.trip.search, when);
    }
}

bool is_destination_opened(const Agent& agent, const Parameters& parameters, const GroundChange& change) {
    return std::any_of(change.openings.begin(), change.openings.end(), [&](const Box& box) {
        return box.distance_to(parameters.to_lattice(agent.trip.destination)) < agent.params.radius + cell_pitches;
    });
}

// A way through an opening is at least as long as the straight lines to it and on from it.
bool may_gain_from(const Agent& agent, const Parameters& parameters, const GroundChange& change) {
    if (agent.has_path && agent.trip.course == Course::given) {
        return false;
    }
    const bool has_filter = agent.has_costs() || agent.excluded.any();
    const bool has_new_areas = has_filter && !change.volume_shapes.bounds().empty();
    if (change.has_new_links || has_new_areas || is_destination_opened(agent, parameters, change)) {
        return true;
    }
    const bool has_plain_costs = agent.mesh != nullptr && !agent.has_costs() &&
                                 agent.mesh->lanes.with_own_cost().empty() && !agent.is_aboard() &&
                                 agent.frames().of(agent.leg.goal) == none;
    const bool is_bounded =
        agent.has_path && agent.path.status == PathStatus::complete && (has_plain_costs || agent.mesh == nullptr);
    const Vec2d at = parameters.to_lattice(agent.position);
    const double longest = agent.remaining * (agent.mesh != nullptr ? 0.995 : 1.5);
    return std::any_of(change.openings.begin(), change.openings.end(), [&](const Box& box) {
        const Box opened = box.grown(static_cast<std::int32_t>(agent.params.radius) + cell_pitches);
        if (!is_bounded) {
            return !agent.has_trip_path() ||
                   !agent.navigator->is_trifling(opened, agent.path, agent.progress, agent.remaining);
        }
        return std::max(opened.distance_to(at) + opened.distance_to(agent.leg.goal), length(agent.leg.goal - at)) <
               longest;
    });
}

bool prepare_plan(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles) {
    Trip& trip = agent.trip;
    if (agent.is_on_link || agent.marching.awaits_track ||
        (!agent.is_travelling() && trip.activity != Activity::resting)) {
        return false;
    }
    if (trip.search == Search::due && (trip.path_age >= seconds_between_reviews || !agent.has_path)) {
        trip.search = Search::wanted;
    }
    if (agent.is_on_trip() && agent.is_retargeted()) {
        if (!is_searching(agent)) {
            may_wait_to_plan(agent) ? void() : take_up_destination(agent, parameters);
        } else if (agent.mesh == nullptr ||
                   horizontal_distance(parameters, trip.planned_for, trip.destination) > leeway(agent)) {
            renew_path(agent); // A search that has begun is worth finishing only if it ends near enough.
        } else if (trip.course != Course::stale && !agent.navigator->job().has_begun()) {
            take_up_destination(agent, parameters);
        }
    }
    if (!is_searching(agent)) {
        return false;
    }
    if (std::exchange(trip.search, Search::running) == Search::wanted || !agent.navigator->job().has_begun()) {
        trip.planned_for = trip.destination;
        agent.navigator->ask(agent.position, agent.progress, search_target(agent, parameters, obstacles));
    }
    return true;
}

void take_planned_path(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles) {
    if (const std::optional<double> missed = agent.navigator->missed_length(agent.position, agent.progress)) {
        if (agent.trip.is_on_sketch && agent.trip.course != Course::stale) {
            agent.trip.search = Search::wanted;
            agent.navigator->forget_question();
            return;
        }
        // It stops for another search only if that is worth it.
        const bool is_better = agent.trip.course == Course::stale || agent.path.status != PathStatus::complete ||
                               std::abs(parameters.to_pitches(*missed) - agent.remaining) > agent.remaining / 20;
        is_better ? renew_path(agent) : drop_search(agent);
        agent.trip.path_age = 0;
        return;
    }
    const Quality quality = agent.navigator->job().quality();
    agent.navigator->take_path(agent.position, agent.progress, agent.trip.planned_for, agent.path);
    const Course course = cut_at_goal(agent, parameters, obstacles);
    if (agent.trip.activity == Activity::resting) {
        if (!leads_nearer(agent, parameters)) {
            agent.progress = {};
            rest(agent);
            return;
        }
        set_off(agent);
    }
    start_path(agent, parameters, course);
    skip_passed_corners(agent, parameters);
    agent.trip.weighs_ways = agent.trip.is_detouring;
    agent.trip.is_on_sketch = quality == Quality::sketch;
    if (quality != Quality::sound) {
        review_path(agent, quality == Quality::sketch ? Search::wanted : Search::due);
    }
}

} // namespace wend::detail

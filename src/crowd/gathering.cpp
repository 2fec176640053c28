#include "crowd/gathering.hpp"

#include "crowd/legs.hpp"
#include "crowd/outcome.hpp"
#include "crowd/trip.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr double patience_with_neighbour = 6; // In seconds.

bool has_same_target(const Agent& a, const Agent& b) {
    return a.trip.extent.is_set && b.trip.extent.is_set && a.trip.extent.obstacle == b.trip.extent.obstacle &&
           a.trip.leader == b.trip.leader &&
           (a.has_leader() || a.trip.extent.obstacle.value != 0 || a.trip.destination == b.trip.destination);
}

bool is_fellow(const Agent& agent, const Agent& other) {
    return has_same_target(agent, other) && agent.remaining < 30 * size_of(agent);
}

bool has_tried(const Agent& agent) {
    return std::max(agent.watch.stalled, agent.watch.vain()) > patience_with_neighbour || agent.watch.setbacks > 6;
}

// With stopping distances, two who have arrived may keep going back to one place although their destinations are apart.
bool wants_same_place(const Agent& agent, const Body& self, const Agent& theirs, const Body& other) {
    const double radii = self.radius + other.radius;
    return agent.state == AgentState::arrived && agent.trip.retries > 2 && has_place(theirs) &&
           length(theirs.trip.place_at - other.at) < other.radius &&
           length(theirs.trip.end - self.goal) <
               radii + agent.params.stopping_distance + theirs.params.stopping_distance &&
           agent.remaining < 2 * radii + agent.params.stopping_distance;
}

// False if the goal has no range, or no room in that.
bool spread_round_goal(const Throng& throng, Index slot, RefugeFinder& places) {
    Agent& agent = *throng.agent_of(slot);
    const std::optional<GoalRegion> region = region_of(agent, *throng.parameters);
    if (!region || !places.find_place_in(throng, slot, *region)) {
        return false;
    }
    std::swap(agent.path, places.route());
    start_path(agent, *throng.parameters, Course::cut);
    agent.watch.setbacks += 0.25;
    return true;
}

} // namespace

bool Gathering::join(const Throng& throng, Index slot, Index hinderer, RefugeFinder& places, const EventSink& sink) {
    Agent& agent = *throng.agent_of(slot);
    const Body& self = throng.bodies[slot];
    const Body& other = throng.bodies[hinderer];
    const Agent* theirs = throng.agent_of(hinderer);
    // A platform would carry one who had arrived on it away from its goal.
    if (!agent.is_travelling() || theirs == nullptr || !may_arrive(agent) ||
        agent.frames().differ(agent.position, agent.path.points.back()) ||
        (agent.leg.to_link < infinity && agent.watch.vain() < patience_with_neighbour)) {
        return false;
    }
    if (throng.moves[slot].joins_settled && !agent.trip.extent.is_set && is_in_the_open(agent, agent.foothold.spot()) &&
        is_filled_nearer(throng, slot)) {
        arrive(agent, agent.params.brakes ? Place::shared : Place::nowhere, sink);
        return true;
    }
    // Those who have arrived may be making way for it, and finding no room to.
    const bool is_jostled = has_tried(agent) && theirs->state == AgentState::arrived &&
                            length(theirs->trip.end - self.goal) < self.radius + other.radius;
    if (!other.has_settled && !is_jostled) {
        return false;
    }
    Verdict verdict = Verdict::settle;
    if (!wants_same_place(agent, self, *theirs, other)) {
        if (!shares_goal(self, other) && !is_fellow(agent, *theirs) && !is_jostled) {
            return false;
        }
        if (!has_tried(agent) && spread_round_goal(throng, slot, places)) {
            agent.claim.next_look = 4 * Claim::between_looks;
            return true;
        }
        verdict = judge(throng, slot, hinderer);
    }
    if (verdict == Verdict::settle) {
        arrive(agent, Place::shared, sink);
    } else if (verdict != Verdict::wait) {
        agent.claim.next_look = 3 * Claim::between_looks;
    }
    return verdict != Verdict::claim;
}

Gathering::Verdict Gathering::judge(const Throng& throng, Index slot, Index hinderer) {
    constexpr double loose_density = full_density / 3;
    const Agent& agent = *throng.agent_of(slot);
    const Agent& theirs = *throng.agent_of(hinderer);
    const Body& self = throng.bodies[slot];
    const Body& other = throng.bodies[hinderer];
    const bool is_returning = agent.state == AgentState::arrived;
    const bool is_near = agent.remaining < 4 * size_of(agent);
    // One who settled in the passage to a room would stop all who come after it, so it tries for longer.
    const bool is_desperate = agent.watch.vain() > 2 * patience_with_neighbour;
    if (!is_desperate && (is_returning || has_tried(agent)) && has_same_goal(self, other) &&
        !is_in_the_open(agent, agent.foothold.spot()) && has_room_nearer(throng, slot)) {
        return Verdict::claim;
    }
    // One that is only going back takes the next place, once the other has its own again.
    if (is_returning && (has_same_goal(self, other) || agent.remaining < self.radius + other.radius) &&
        (is_near || length(theirs.trip.place_at - other.at) < 4 * size_of(agent))) {
        return Verdict::settle;
    }
    if (has_tried(agent)) {
        const bool settles =
            !has_room_nearer(throng, slot) || is_near || is_fellow(agent, theirs) ||
            (density_round_goal(throng, self, room_) > loose_density && is_filled_nearer(throng, slot));
        return settles ? Verdict::settle : Verdict::claim;
    }
    if (agent.watch.stalled < (is_returning ? 2 : 1) * Claim::patience) {
        return Verdict::wait;
    }
    if ((has_same_goal(self, other) || is_fellow(agent, theirs)) && !has_room_nearer(throng, slot)) {
        return Verdict::settle;
    }
    return is_blocker(other, self.priority) ? Verdict::wait_longer : Verdict::claim;
}

bool is_in_the_open(const Agent& agent, Spot spot) {
    constexpr std::array<Vec2d, 4> ways{{{1, 0}, {0.7, 0.7}, {0, 1}, {-0.7, 0.7}}};
    const double wide = 2.2 * size_of(agent);
    const auto room_toward = [&](Vec2d offset) {
        return length(raycast(*agent.mesh, spot, rounded(to_vec2d(spot.at) + offset), agent.excluded).spot.at -
                      spot.at);
    };
    return std::all_of(ways.begin(), ways.end(), [&](Vec2d way) {
        return room_toward(way * (1.1 * wide)) + room_toward(way * (-1.1 * wide)) >= wide;
    });
}

double density_round_goal(const StepContext& context, const Body& self, Vector<Index>& room) {
    constexpr Index several = 3;
    double covered = self.radius * self.radius;
    Index sharers = 0;
    bool is_goal_taken = false;
    for (const Index slot : context.grid->near(self.goal, self.to_go, room)) {
        const Body& other = context.bodies[slot];
        if (slot == self.leader || (other.has_settled && shares_goal(self, other) &&
                                    squared(other.at - self.goal) < self.to_go * self.to_go)) {
            covered += other.radius * other.radius;
            is_goal_taken = is_goal_taken || length(other.at - self.goal) < 0.75 * (self.radius + other.radius);
            sharers += slot == self.leader || has_same_goal(self, other) ? several : 1;
        }
    }
    return sharers >= several && (is_goal_taken || self.to_go > 12 * self.radius) ? covered / (self.to_go * self.to_go)
                                                                                  : 0;
}

bool Gathering::is_filled_nearer(const Throng& throng, Index slot) {
    constexpr double most_free_share = 0.19;
    const Agent& agent = *throng.agent_of(slot);
    const Spot goal = locate(*agent.mesh, agent.path.points.back(), throng.parameters->height).spot;
    const double nearer = agent.remaining - agent.params.stopping_distance - 3.5 * size_of(agent);
    if (!goal.found() || nearer <= size_of(agent)) {
        return true;
    }
    search_.begin(*agent.mesh, agent.excluded, goal, std::max(0.6 * size_of(agent), nearer / 16));
    double places = 0;
    double free = 0;
    for (Index node = search_.take(); node != none; node = search_.take()) {
        if (search_[node].walked < nearer) {
            places += 1;
            free += is_free(throng, slot, search_[node]) ? 1 : 0;
            search_.spread(node, no_toll);
        }
    }
    work_ += search_.size();
    return free <= most_free_share * places;
}

bool Gathering::is_free(const Throng& throng, Index slot, const FloorSearch::Node& place) {
    const double radius = throng.bodies[slot].radius;
    const std::span<const Index> near = throng.grid->near(place.at(), radius, room_);
    return std::none_of(near.begin(), near.end(), [&](Index other) {
        const Body& body = throng.bodies[other];
        return distance_to_body(body, place.at()) < radius &&
               would_meet(body, *throng.agent_of(slot), place.height, *throng.parameters);
    });
}

bool Gathering::has_room_nearer(const Throng& throng, Index slot) {
    constexpr Index most_nodes = 6000;
    const Agent& agent = *throng.agent_of(slot);
    const Body& self = throng.bodies[slot];
    const Spot goal = locate(*agent.mesh, agent.path.points.back(), throng.parameters->height).spot;
    if (!goal.found() || agent.leg.to_link < infinity) {
        return goal.found();
    }
    const double nearer = agent.remaining - 2 * size_of(agent);
    const bool is_in_passage = !is_in_the_open(agent, agent.foothold.spot());
    // A large crowd is judged more coarsely.
    search_.begin(*agent.mesh, agent.excluded, goal, std::max(1.4 * size_of(agent), agent.remaining / 16));
    const auto toll = [&](const FloorSearch::Node& from, Vec2d to) {
        return length(nearest_on_segment(from.at(), to, self.at) - self.at) < 2 * self.radius &&
                       are_on_one_storey({from.height, self.height}, {self.base, self.height}, 2 * self.radius,
                                         *throng.parameters)
                   ? infinity
                   : 0;
    };
    bool has_room = false;
    for (Index node = search_.take(); node != none && !has_room; node = search_.take()) {
        const FloorSearch::Node& place = search_[node];
        if (place.walked >= nearer && !(is_in_passage && is_in_the_open(agent, place.spot))) {
            continue;
        }
        has_room = search_.size() > most_nodes || is_free(throng, slot, place);
        search_.spread(node, toll);
    }
    work_ += search_.size();
    return has_room;
}

} // namespace wend::detail

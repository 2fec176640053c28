#include "crowd/parking.hpp"

#include "crowd/legs.hpp"
#include "crowd/manoeuvring.hpp"
#include "crowd/outcome.hpp"
#include "crowd/trip.hpp"
#include "query/locate.hpp"

namespace wend::detail {
namespace {

bool may_park(const Agent& agent) {
    return agent.is_on_trip() && agent.has_trip_path() && may_arrive(agent) && agent.leg.to_link == infinity &&
           agent.path.status == PathStatus::complete && agent.params.stopping_distance < size_of(agent) &&
           !agent.has_leader() && !agent.trip.extent.is_set && agent.trip.course != Course::given;
}

} // namespace

// By those who rest there, and by the vehicles that will be there first.
void Parking::list_taken(const Throng& throng, Index slot, double reach) {
    const Agent& agent = *throng.agent_of(slot);
    const Parameters& parameters = *throng.parameters;
    const Vec2d goal = parameters.to_lattice(agent.trip.destination);
    const auto order_of = [&](const Agent& one, Index number) {
        return std::tuple(!is_parking(one), one.remaining, number);
    };
    taken_.clear();
    for (const Index other : throng.grid->near(goal, reach, room_)) {
        const Body& body = throng.bodies[other];
        const Agent* theirs = throng.agent_of(other);
        if (theirs == nullptr || other == slot ||
            !would_meet(body, agent, parameters.height_of(agent.path.points.back()), parameters)) {
            continue;
        }
        const double radii = agent.params.radius + body.radius;
        const bool is_shared = length(parameters.to_lattice(theirs->trip.destination) - goal) < radii;
        if (has_place(*theirs) && (body.is_at_ease || body.is_vehicle)) {
            taken_.push_back({body.is_vehicle ? theirs->trip.place_at : body.at, radii, is_shared});
        } else if (body.is_vehicle && is_shared && may_park(*theirs) &&
                   order_of(*theirs, other) < order_of(agent, slot)) {
            taken_.push_back({theirs->leg.goal, radii, true});
        }
    }
}

bool Parking::is_shared_at(Vec2d at, double slack) const {
    return std::any_of(taken_.begin(), taken_.end(), [&](const TakenPlace& place) {
        return place.is_shared && length(place.at - at) < place.radii + slack;
    });
}

// The nearest to the goal, with a leaning to its own side and to those that it can drive straight to.
Index Parking::find_place(const Agent& agent, Spot goal) {
    constexpr double leaning = 0.2;
    constexpr Index most_nodes = 4000;
    search_.begin(*agent.mesh, agent.excluded, goal, 0.8 * size_of(agent));
    const double own_distance = length(agent.foothold.at - to_vec2d(goal.at));
    Index best = none;
    double least = infinity;
    for (Index node = search_.take();
         node != none && (1 - leaning) * search_[node].walked < least && search_.size() < most_nodes;
         node = search_.take()) {
        const Vec2d at = search_[node].at();
        const bool is_hidden = std::any_of(taken_.begin(), taken_.end(), [&](const TakenPlace& place) {
            return squared(nearest_on_segment(agent.foothold.at, at, place.at) - place.at) < place.radii * place.radii;
        });
        const double cost = search_[node].walked + leaning * (length(at - agent.foothold.at) - own_distance) +
                            (is_hidden ? 2 * size_of(agent) : 0);
        if (cost < least &&
            std::none_of(
                taken_.begin(), taken_.end(),
                [&](const TakenPlace& place) { return squared(place.at - at) < 1.3 * place.radii * place.radii; })) {
            best = node;
            least = cost;
        }
        search_.spread(node, no_toll);
    }
    return best;
}

Index Parking::review(const Throng& throng, Index slot, Vector<Event>& events) {
    constexpr std::uint64_t most_work = 2000;
    Agent& agent = *throng.agent_of(slot);
    const double notice = 6 * std::max(turn_radius_of(agent), size_of(agent)) + agent.params.braking_distance();
    if (!may_park(agent) || agent.remaining > notice || throng.bodies[slot].stance == Stance::absent) {
        return 0;
    }
    list_taken(throng, slot, 1.5 * notice);
    if (!is_parking(agent) && !is_shared_at(agent.leg.goal)) {
        return 0;
    }
    const Spot goal = locate(*agent.mesh, agent.trip.destination, snap_distance_of(*agent.mesh)).spot;
    if (!goal.found() || !is_shared_at(to_vec2d(goal.at))) { // The others have gone.
        is_parking(agent) ? renew_path(agent) : void();
        return 0;
    }
    if (!is_shared_at(agent.leg.goal)) {
        // It asks nobody to move for a place that is little nearer.
        const double further =
            length(agent.foothold.at - to_vec2d(goal.at)) - length(agent.leg.goal - to_vec2d(goal.at));
        if (agent.watch.stalled > 0.5 && further < 1.5 * size_of(agent) && agent.remaining < 6 * size_of(agent) &&
            is_shared_at(agent.foothold.at, size_of(agent)) && !is_shared_at(agent.foothold.at, -size_of(agent) / 8)) {
            arrive(agent, Place::own, {throng.id_of(slot), &events});
        }
        return 0;
    }
    const Index place = find_place(agent, goal);
    if (place == none) {
        return search_.size();
    }
    WaySearch search{most_work};
    PathData* way = agent.navigator->find_way({agent.position, position_of(*agent.mesh, search_[place].spot)}, search);
    if (way != nullptr && way->status == PathStatus::complete && way->links.empty()) {
        std::swap(agent.path, *way);
        start_path(agent, *throng.parameters, Course::cut);
        agent.watch.setbacks += 0.25;
    }
    return search_.size() + static_cast<Index>(search.effort);
}

} // namespace wend::detail

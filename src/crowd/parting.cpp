#include "crowd/parting.hpp"

#include "crowd/footing.hpp"
#include "crowd/legs.hpp"
#include "crowd/trip.hpp"

#include <wend/random.hpp>

namespace wend::detail {
namespace {

constexpr double longest_parting = 20;  // In seconds.
constexpr double slight_overlap = 0.04; // Contacts part those who overlap by less.

bool can_walk_apart(const Agent& agent) {
    return agent.params.avoids && agent.foothold.polygon != none && !agent.is_paused && !agent.is_driven &&
           !agent.params.is_vehicle();
}

bool is_misplaced_vehicle(const Agent& agent) {
    return agent.params.is_vehicle() && agent.presence == Presence::misplaced && agent.params.avoids &&
           agent.foothold.polygon != none;
}

Vec2d way_of_slot(Index slot) {
    Random random{slot};
    Vec2d way;
    while (squared(way) < 0.01 || squared(way) > 1) {
        way = {2 * random.fraction() - 1, 2 * random.fraction() - 1};
    }
    return normalized(way);
}

} // namespace

void Parting::settle(Slots<Agent>& agents, Vector<Index>& slots, const Parameters& parameters) {
    Box box;
    double sizes = 0;
    for (const Index slot : slots) {
        const Agent& agent = *agents.at(slot);
        const double reach = size_of(agent) * (agent.presence == Presence::misplaced ? 100 : 1);
        box.add(Box::around(agent.foothold.at, reach));
        sizes += size_of(agent);
    }
    occupancy_.fill(agents, box, sizes / static_cast<double>(slots.size()), parameters);
    // Those who can't move come first.
    for (const bool can_move : {false, true}) {
        for (const Index slot : slots) {
            Agent& agent = *agents.at(slot);
            if (agent.presence == Presence::solid || can_walk_apart(agent) != can_move) {
                continue;
            }
            if (is_misplaced_vehicle(agent) &&
                occupancy_.find_overlap(agent, agent.foothold.at, agent.foothold.height, slight_overlap) != nullptr) {
                move_to_free_floor(agent);
            }
            if (!can_move || has_parted(agent, slot)) {
                agent.presence = Presence::solid;
                occupancy_.add(agent);
            }
        }
    }
    std::erase_if(slots, [&](Index slot) { return agents.at(slot)->presence == Presence::solid; });
}

bool Parting::has_parted(Agent& agent, Index slot) {
    const bool is_parting = agent.presence == Presence::parting;
    const Occupancy::Disc* disc =
        occupancy_.find_overlap(agent, agent.foothold.at, agent.foothold.height, is_parting ? 0 : slight_overlap);
    if (disc == nullptr) {
        agent.velocity = is_walking_apart(agent) && !agent.has_path ? Vec2d{} : agent.velocity;
        return true;
    }
    if (agent.presence == Presence::misplaced) {
        move_to_free_floor(agent);
        // In a full pocket there is nowhere to walk to, and contacts part them as far as can be.
        if (search_.size() < 100 ||
            occupancy_.find_overlap(agent, agent.foothold.at, agent.foothold.height, slight_overlap) == nullptr) {
            return true;
        }
    }
    if (!is_parting) {
        const Vec2d away = agent.foothold.at - disc->at;
        agent.presence = Presence::parting;
        agent.parting_time = 0;
        agent.desired = squared(away) > 1 ? normalized(away) : way_of_slot(slot);
    }
    return false;
}

void Parting::move_to_free_floor(Agent& agent) {
    constexpr Index most_nodes = 20'000;
    const double last_resort = 1000 * size_of(agent);
    search_.begin(*agent.mesh, agent.excluded, agent.foothold.spot(), size_of(agent));
    for (Index node = search_.take(); node != none && search_.size() < most_nodes; node = search_.take()) {
        const FloorSearch::Node& place = search_[node];
        if (occupancy_.find_overlap(agent, place.at(), place.height, 0) == nullptr) {
            put_at(agent, agent.mesh->parameters(), agent.mesh->parameters().to_world(place.at(), place.height));
            place.cost > place.walked + last_resort / 2 ? renew_path(agent) : void();
            return;
        }
        search_.spread(node, no_toll);
        search_.spread_over_links(node, last_resort); // From a pocket that is full.
    }
}

bool is_walking_apart(const Agent& agent) {
    return agent.presence == Presence::parting && agent.parting_time < longest_parting;
}

Vec2d walk_apart(Agent& agent, double seconds) {
    agent.parting_time += seconds;
    const Vec2d way = normalized(agent.desired);
    const Vec2d bounced = way - agent.wall * (2 * std::min(0.0, dot(way, agent.wall)));
    return (squared(bounced) > 0 ? bounced : Vec2d{1, 0}) * (0.7 * agent.params.speed);
}

} // namespace wend::detail

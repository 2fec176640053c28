#include "crowd/shunt.hpp"

#include "crowd/legs.hpp"
#include "crowd/manoeuvring.hpp"

namespace wend::detail {
namespace {

// Each has its own beat, or two who hold each other up would mirror each other for ever.
bool is_shunt_due(const Agent& agent, Index slot, double seconds) {
    constexpr double between_shunts = 3;
    const auto beats_by = [&](double time) { return std::floor(time / between_shunts + slot * 0.38); };
    const double vain = agent.watch.vain();
    return vain >= between_shunts && beats_by(vain) != beats_by(vain - seconds) && agent.avoidance.is_held_up &&
           agent.has_path && !agent.is_driven && !agent.is_waiting_for_turn() && squared(agent.velocity) == 0 &&
           agent.foothold.polygon != none;
}

// Walkers don't count, since it nudges them aside.
bool is_arc_open(const Throng& throng, Index slot, std::span<const Index> near, DrivenArc arc) {
    const Agent& agent = *throng.agent_of(slot);
    const Body& self = throng.bodies[slot];
    const VehiclePose pose{self.at, agent.facing};
    const Vec2d end = pose.after(arc).at;
    const auto is_met = [&](Index other) {
        const Body& body = throng.bodies[other];
        return other != slot && is_firm_to(body, self) &&
               distance_to_body(body, end) < std::min(self.radius, distance_to_body(body, self.at)) &&
               would_meet(body, agent, self.base, *throng.parameters);
    };
    const Index polygon = agent.foothold.polygon;
    return (arc.length > 0 || agent.params.reverse_speed > 0) && std::none_of(near.begin(), near.end(), is_met) &&
           polygon_after(*agent.mesh, barred_from(*agent.mesh, polygon, agent.excluded), pose, polygon, arc) != none;
}

} // namespace

bool shunt_if_stuck(const Throng& throng, Index slot, Vector<Index>& room) {
    Agent& agent = *throng.agent_of(slot);
    const Index hinderer = throng.body_of(agent.watch.wait);
    if (hinderer == none || !is_shunt_due(agent, slot, throng.seconds)) {
        return false;
    }
    const Body& self = throng.bodies[slot];
    const double turn_radius = turn_radius_of(agent);
    const double longest = std::min(size_of(agent), turn_radius);
    const std::span<const Index> near = throng.grid->near(self.at, self.radius + longest, room);
    double furthest = distance_to_body(throng.bodies[hinderer], self.at) + longest / 16;
    DrivenArc best;
    for (const double share : {1.0, -1.0, 0.5, -0.5, 0.25, -0.25}) {
        for (const double lock : {0.0, -1.0, 1.0}) {
            const DrivenArc arc{share * longest, lock / turn_radius};
            const double apart =
                distance_to_body(throng.bodies[hinderer], VehiclePose{self.at, agent.facing}.after(arc).at);
            if (apart > furthest && is_arc_open(throng, slot, near, arc)) {
                furthest = apart;
                best = arc;
            }
        }
    }
    if (best.length == 0) {
        return false;
    }
    agent.manoeuvre->arcs.assign(1, best);
    agent.manoeuvre->ending = Manoeuvre::Ending::shunt;
    agent.manoeuvre->age = 0;
    return true;
}

} // namespace wend::detail

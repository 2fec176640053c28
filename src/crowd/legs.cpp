#include "crowd/legs.hpp"

namespace wend::detail {

double leg_length(const Agent& agent, const Parameters& parameters, std::size_t leg) {
    const PathLink* link = agent.link_at(leg);
    return link != nullptr ? parameters.to_pitches(agent.navigator->crossing_length(agent.path, *link))
                           : horizontal_distance(parameters, agent.path.points[leg], agent.path.points[leg + 1]);
}

void aim(Agent& agent, const Parameters& parameters) {
    const Vector<Vec3>& points = agent.path.points;
    const std::size_t next = agent.progress.leg + 1;
    Leg& leg = agent.leg;
    leg = {.target = parameters.to_lattice(points[next]),
           .after_links = infinity,
           .goal = parameters.to_lattice(points.back())};
    for (std::size_t later = points.size() - 1; later-- > next;) {
        leg.after_links = agent.link_at(later) != nullptr ? std::min(leg.after_links, leg.after) : leg.after_links;
        leg.after += leg_length(agent, parameters, later);
    }
    const bool is_on_rails = agent.mesh == nullptr || agent.link_at(next - 1) != nullptr;
    agent.remaining = leg.after + (is_on_rails ? leg_length(agent, parameters, next - 1) - agent.progress.along
                                               : length(leg.target - agent.foothold.at));
    if (next + 1 == points.size()) {
        return;
    }
    const Vec2d inward = normalized(leg.target - parameters.to_lattice(points[next - 1]));
    leg.end = agent.link_at(next) != nullptr ? Leg::End::link : Leg::End::corner;
    leg.onward = normalized(parameters.to_lattice(points[next + 1]) - leg.target);
    leg.turn = cross(inward, leg.onward) > 0 ? 1 : -1;
    // It takes the corner slowly enough to swing out by no more than its radius.
    const double sine = dot(inward, leg.onward) > 0 ? std::abs(cross(inward, leg.onward)) : 1;
    const double swing = std::sqrt(2 * agent.params.acceleration * size_of(agent));
    leg.corner_speed =
        leg.end == Leg::End::link || swing >= sine * agent.params.speed ? agent.params.speed : swing / sine;
}

Progress progress_of(const Agent& agent, const Parameters& parameters) {
    if (!agent.has_path || agent.mesh == nullptr) {
        return agent.progress;
    }
    const Vec2d from = parameters.to_lattice(agent.path.points[agent.progress.leg]);
    const double along = dot(agent.foothold.at - from, normalized(agent.leg.target - from));
    return {agent.progress.leg, parameters.to_units(along)};
}

} // namespace wend::detail

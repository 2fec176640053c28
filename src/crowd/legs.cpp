#include "crowd/legs.hpp"

#include "base/vec3.hpp"

namespace wend::detail {

double leg_length(const Agent& agent, const Parameters& parameters, std::size_t leg) {
    const PathLink* taken = agent.link_at(leg);
    const Vec3& from = agent.path.points[leg];
    const Vec3& to = agent.path.points[leg + 1];
    if (taken == nullptr) {
        return horizontal_distance(parameters, from, to);
    }
    if (agent.is_on_link && leg == agent.progress.leg) {
        return agent.link_use.size;
    }
    const double distance = distance_of(from, agent.frames().seen_from(from, to));
    if (const Link* link = agent.navigator->link_of(taken->tag); link != nullptr && (link->duration || link->speed)) {
        return agent.params.speed * (link->duration ? *link->duration : distance / link->speed.value_or(1));
    }
    // A link that costs less than its length, as a teleport does, takes less time too.
    const double cost_of_area = std::min(1.0, cost_of(agent.settings->filter, taken->tag.area));
    return parameters.to_pitches(std::min(taken->cost / cost_of_area, distance));
}

void aim(Agent& agent, const Parameters& parameters) {
    const Vector<Vec3>& points = agent.path.points;
    const std::size_t next = agent.progress.leg + 1;
    Leg& leg = agent.leg;
    leg = {.target = parameters.to_lattice(points[next]),
           .after_links = infinity,
           .to_link = infinity,
           .goal = parameters.to_lattice(points.back())};
    for (std::size_t later = points.size() - 1; later-- > next;) {
        leg.after_links = agent.link_at(later) != nullptr ? std::min(leg.after_links, leg.after) : leg.after_links;
        const double size = leg_length(agent, parameters, later);
        leg.after += size;
        leg.to_link = agent.link_at(later) != nullptr ? 0 : leg.to_link + size;
    }
    const bool is_on_rails = agent.mesh == nullptr || agent.link_at(next - 1) != nullptr;
    agent.remaining = leg.after + (is_on_rails ? leg_length(agent, parameters, next - 1) - agent.progress.along
                                               : length(leg.target - agent.foothold.at));
    if (next + 1 == points.size()) {
        return;
    }
    const Vec2d inward = normalized(leg.target - parameters.to_lattice(points[next - 1]));
    leg.end = agent.link_at(next) != nullptr ? Leg::End::link : Leg::End::corner;
    leg.onward =
        normalized(parameters.to_lattice(agent.frames().seen_from(points[next], points[next + 1])) - leg.target);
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

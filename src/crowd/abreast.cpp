#include "crowd/abreast.hpp"

#include "crowd/gates.hpp"
#include "crowd/legs.hpp"
#include "crowd/trip.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr double least_wheel = 1.5; // These three are multiples of `size_of` the agent.
constexpr double least_room = 4;
constexpr double floor_in_view = 60;
constexpr double seconds_between_surveys = 1;
constexpr double longest_wheel = 6; // In seconds: the watchdog sees no progress meanwhile.

bool may_wheel(const Agent& agent) {
    return agent.has_trip_path() && agent.leg.end == Leg::End::corner && agent.watch.stalled < 1 &&
           !agent.has_costs() && !agent.has_leader() && !agent.params.is_vehicle() && !agent.is_on_track() &&
           (agent.gate.posts.empty() || agent.distance_to_gate() > 3 * gate_sight(agent.params));
}

Vec2d tangent_from(Vec2d heading, double sine, std::int8_t turn) {
    return heading * std::sqrt(1 - sine * sine) - left_of(heading) * (turn * sine);
}

// It tries the way to the circle, two chords of that, and the way on.
bool has_room_to_wheel(const Agent& agent, double radius) {
    const Leg& leg = agent.leg;
    const Vec2d from = agent.foothold.at;
    const double distance = length(leg.target - from);
    const Vec2d heading = tangent_from(normalized(leg.target - from), radius / std::max(radius, distance), leg.turn);
    const Vec2d in = left_of(heading) * -leg.turn;
    const Vec2d out = left_of(leg.onward) * -leg.turn;
    const double view = floor_in_view * size_of(agent);
    Spot spot = agent.foothold.spot();
    const auto walks_to = [&](Vec2d place) {
        const Stop stop = raycast(*agent.mesh, spot, rounded_within_lattice(place), agent.excluded);
        spot = stop.spot;
        return stop.wall == none;
    };
    if (distance > view + radius) {
        return walks_to(from + heading * view);
    }
    const Vec2d middle = normalized(in + out + (heading - leg.onward));
    return walks_to(leg.target + in * radius) && walks_to(leg.target + middle * radius) &&
           walks_to(leg.target + out * radius) && walks_to(leg.target + out * radius + leg.onward * size_of(agent));
}

double measure_room(const Agent& agent, double wanted) {
    const double least = least_room * size_of(agent);
    double radius = std::max(1.25 * wanted, least);
    while (radius >= least && !has_room_to_wheel(agent, radius)) {
        radius *= 0.7;
    }
    return radius >= least ? radius : 0;
}

} // namespace

double radius_abreast(const Body& self, std::span<Neighbour> neighbours) {
    double radius = 0;
    for (Neighbour& other : neighbours) {
        const Body& body = *other.body;
        const double inward = self.turn * cross(self.heading, other.toward);
        if (std::min(inward - 0.5, 2.5 * other.radii - other.distance) <= 0 || body.turn != self.turn ||
            dot(self.heading, body.heading) < 0.8 || !shares_queue(self, body)) {
            continue;
        }
        const double outside = body.wheel + std::clamp(inward * other.distance, 0.0, 1.5 * other.radii);
        radius = outside > radius && is_seen(self, other) ? outside : radius;
    }
    return radius;
}

void adjust_wheel(Agent& agent, double wanted, double seconds) {
    Wheel& wheel = agent.wheel;
    if ((wanted == 0 && wheel.radius == 0) || !may_wheel(agent)) {
        wheel.radius = 0;
        wheel.next_survey = std::max(0.0, wheel.next_survey - seconds);
        return;
    }
    // Those on the inside get round first, and it mustn't then cut in behind them.
    const Vec2d to_corner = agent.leg.target - agent.foothold.at;
    const double kept = wheel.radius - (length(to_corner) < 2 * wheel.radius ? 0 : size_of(agent) * seconds);
    const double chord = length(wheeling_heading(agent, normalized(to_corner), length(to_corner)) - agent.leg.onward);
    wanted = std::min({std::max(wanted, kept), agent.leg.after / 3, length(to_corner),
                       longest_wheel * agent.params.speed / (0.1 + 1.6 * chord)});
    wheel.next_survey -= seconds;
    if (wheel.next_survey <= 0 && wanted >= least_wheel * size_of(agent)) {
        wheel.room = measure_room(agent, wanted);
        wheel.next_survey = seconds_between_surveys / (wheel.room > 0 && wheel.radius == 0 ? 4 : 1);
    }
    wheel.radius = wanted >= least_wheel * size_of(agent) ? std::min(wanted, wheel.room) : 0;
    wheel.has_begun = wheel.has_begun || wheel.radius > 0;
}

Vec2d wheeling_heading(const Agent& agent, Vec2d heading, double distance) {
    return tangent_from(heading, agent.wheel.radius / std::max({agent.wheel.radius, distance, 1.0}), agent.leg.turn);
}

bool is_outside_corner(const Agent& agent) {
    return agent.leg.turn * cross(agent.leg.onward, agent.foothold.at - agent.leg.target) <= 0;
}

bool has_wheeled(const Agent& agent) {
    return dot(agent.leg.onward, agent.foothold.at - agent.leg.target) >= 0 && is_outside_corner(agent);
}

void carry_wheel_on(Agent& agent, std::int8_t turn) {
    const bool turns_alike = agent.leg.end == Leg::End::corner && agent.leg.turn == turn;
    agent.wheel = {.radius = turns_alike ? agent.wheel.radius : 0};
}

} // namespace wend::detail

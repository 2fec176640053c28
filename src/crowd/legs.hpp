// The legs of an agent's path, on the lattice.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

/// In pitches.
inline double horizontal_distance(const Parameters& parameters, const Vec3& from, const Vec3& to) {
    return length(parameters.to_lattice(to) - parameters.to_lattice(from));
}

/// In pitches. A link counts as the walk that would take as long.
double leg_length(const Agent& agent, const Parameters& parameters, std::size_t leg);

/// Sets `leg` and `remaining` from the path and the progress.
void aim(Agent& agent, const Parameters& parameters);

/// With `along` in the game's units, also for one that has left the line.
Progress progress_of(const Agent& agent, const Parameters& parameters);

/// How far from a goal that it can reach it stops.
inline double distance_kept(const Agent& agent) {
    return std::max(agent.params.stopping_distance, agent.has_leader() && agent.trip.course != Course::cut
                                                        ? 1.25 * (agent.params.radius + agent.trip.leader_radius)
                                                        : 0);
}

inline bool has_moving_leader(const Agent& agent) {
    return agent.has_leader() && !agent.is_yielding() &&
           squared(agent.trip.leader_velocity) * 100 > agent.params.speed * agent.params.speed;
}

/// The scale of its manoeuvres, which one without a radius makes too.
inline double size_of(const Agent& agent) { return std::max<double>(agent.params.radius, cell_pitches); }

/// How far before the end of its path it stops.
inline double stopping_distance(const Agent& agent) {
    return agent.path.status != PathStatus::complete || !agent.is_travelling()
               ? 0
               : std::min(distance_kept(agent), agent.leg.after_links);
}

inline bool brakes_at_end(const Agent& agent) {
    return agent.params.brakes || agent.path.status != PathStatus::complete || !agent.is_on_trip() ||
           agent.is_yielding();
}

/// The fastest from which it can stop in `room`, in steps of this length.
inline double braking_speed(double room, double acceleration, double seconds) {
    const double half_step = acceleration * seconds / 2;
    return room <= 0 ? 0
                     : std::min(room / seconds, std::sqrt(2 * acceleration * room + half_step * half_step) - half_step);
}

} // namespace wend::detail

// Keeps those who go the same way round a corner abreast.
//
// Their shortest paths all touch the corner, which would press them into single file. So each one who has another on
// its inner side wheels round the corner at that one's radius plus the distance between them, where the floor has room.
#pragma once

#include "crowd/agent.hpp"
#include "crowd/neighbours.hpp"

namespace wend::detail {

/// The radius that keeps it outside its neighbours.
double radius_abreast(const Body& self, std::span<Neighbour> neighbours);

/// Takes up that radius, as far as its path and the floor allow.
void adjust_wheel(Agent& agent, double wanted, double seconds);

/// For one who wheels: along the tangent to its circle. `heading` leads to the corner.
Vec2d wheeling_heading(const Agent& agent, Vec2d heading, double distance);

/// Whether it is on the outer side of the next leg's line, from where the corner hides nothing.
bool is_outside_corner(const Agent& agent);

/// Whether one who wheels is far enough round to head for the next point.
bool has_wheeled(const Agent& agent);

/// Call it when it has passed a corner that turned this way.
void carry_wheel_on(Agent& agent, std::int8_t turn);

} // namespace wend::detail

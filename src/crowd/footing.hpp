// Putting an agent on the floor, and keeping it there when the ground changes.
#pragma once

#include "crowd/agent.hpp"
#include "crowd/obstacle_shapes.hpp"

namespace wend::detail {

/// Puts it at a point that its navigator gave.
void put_at(Agent& agent, const Parameters& parameters, const Vec3& position);

/// Sets its position. If that is in another frame, it turns its directions so that they stay the same in the world.
void set_position(Agent& agent, const Vec3& position);

/// Moves it along its mesh, for the game.
void shift(Agent& agent, Vec2d offset);

/// It finds its footing, and plans again if the change bears on its way.
void react_to(Agent& agent, const Parameters& parameters, const GroundChange& change, const ObstacleShapes& obstacles,
              const EventSink& sink);
/// Reports that it has lost its floor, and ends its trip, unless it has a floor or that is known.
void check_floor(Agent& agent, const EventSink& sink);

} // namespace wend::detail

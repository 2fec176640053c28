// When an agent searches for a path, and what it does with the answer.
#pragma once

#include "crowd/agent.hpp"
#include "crowd/obstacle_shapes.hpp"

namespace wend::detail {

/// Starts a trip if the agent has none. Otherwise `prepare_plan` takes the new destination up in the next step.
void set_destination(Agent& agent, const Parameters& parameters, const Vec3& destination);
void follow_leader(Agent& agent, const Agent& leader, const Parameters& parameters);
/// Keeps the destination on the obstacle that is its goal.
void follow_obstacle(Agent& agent, const Parameters& parameters, ObstacleShapes& obstacles);

/// It looks for a better way, or from where it stopped short for one that leads nearer, and meanwhile stays as it is.
void review_path(Agent& agent, Search when);
/// Whether the change may have opened such a way.
bool may_gain_from(const Agent& agent, const Parameters& parameters, const GroundChange& change);
bool is_destination_opened(const Agent& agent, const Parameters& parameters, const GroundChange& change);

/// Takes up a changed destination, and puts the question to its navigator. True if it waits for that one's search.
bool prepare_plan(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles);
/// Once that search has ended.
void take_planned_path(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles);

} // namespace wend::detail

// Goals with extent: a range round a point or an agent, an obstacle, and the face of what a destination is inside.
#pragma once

#include "crowd/agent.hpp"
#include "crowd/obstacle_shapes.hpp"

#include <optional>

namespace wend::detail {

/// The places in which an agent counts as being at its goal. It is convex.
struct GoalRegion {
    const Carving* shape = nullptr; ///< Or else it is round `centre`.
    Vec2d centre{};
    double height = 0;
    double reach = 0; ///< Beyond the centre, or the shape's core.
    const Parameters* parameters = nullptr;

    /// How far outside it a place is.
    [[nodiscard]] double gap(Vec2d at, double level) const;
    /// The nearest point that is just within it, at that level.
    [[nodiscard]] Vec2d nearest_to(Vec2d at, double level) const;
};

/// Of a goal that the game gave an extent.
std::optional<GoalRegion> region_of(const Agent& agent, const Parameters& parameters);

/// Where its search should lead: the near side of an obstacle that it is sent to or into, or else the destination.
Vec3 search_target(const Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles);

/// Ends the path that it has just been given where its goal is first reached, and says which Course that makes it.
Course cut_at_goal(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles);

/// Whether it is sure to get a complete path.
bool has_way_to_goal(const Agent& agent, const Vec3& from, Progress progress, const Parameters& parameters,
                     const ObstacleShapes& obstacles);

/// Whether one at the end of a partial path has arrived all the same, since its destination is off the floor and within
/// its stopping distance.
bool is_near_enough(const Agent& agent);

} // namespace wend::detail

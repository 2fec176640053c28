// What a crowd asks about its world's obstacles. Any number of threads may ask at once.
#pragma once

#include "navmesh/carving.hpp"

#include <wend/agent.hpp>
#include <wend/obstacle.hpp>

namespace wend::detail {

/// An obstacle that isn't carving, or the ghost of an agent who is in another frame.
struct LooseObstacle {
    const Carving* shape = nullptr;
    Vec2d velocity;
    ObstacleId id;
    AgentId agent{}; ///< A ghost's. Ghosts come last.
};

class ObstacleShapes {
public:
    ObstacleShapes() = default;
    ObstacleShapes(const ObstacleShapes&) = delete;
    ObstacleShapes(ObstacleShapes&&) = delete;
    ObstacleShapes& operator=(const ObstacleShapes&) = delete;
    ObstacleShapes& operator=(ObstacleShapes&&) = delete;
    virtual ~ObstacleShapes() = default;

    /// Null if the id is stale.
    virtual const Carving* shape_of(ObstacleId id) = 0;
    /// One that has taken the floor at this point, or null.
    [[nodiscard]] virtual const Carving* carving_at(Vec2d point, double height) const = 0;
};

} // namespace wend::detail

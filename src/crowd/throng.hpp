// The agents together with their bodies, as the passes that run on one thread see them.
#pragma once

#include "base/slots.hpp"
#include "crowd/agent.hpp"
#include "crowd/neighbours.hpp"
#include "crowd/obstacle_shapes.hpp"

namespace wend::detail {

struct Throng : StepContext {
    Slots<Agent>* agents = nullptr;
    std::span<const LooseObstacle> obstacles; ///< Their bodies follow the agents'.
    std::span<const Move> moves;

    /// Null for an obstacle's body.
    [[nodiscard]] Agent* agent_of(Index body) const { return body < agents->limit() ? agents->at(body) : nullptr; }
    [[nodiscard]] AgentId id_of(Index slot) const { return {agents->id_of(slot)}; }
    /// None if the id is stale.
    [[nodiscard]] Index body_of(AgentId id) const {
        return agents->find(id.value) != nullptr ? slot_of(id.value) : none;
    }
    /// None if it is nothing, is gone or carves.
    [[nodiscard]] Index body_of(const Wait& wait) const {
        if (wait.reason != WaitReason::obstacle) {
            return body_of(wait.agent);
        }
        const auto found = std::partition_point(obstacles.begin(), obstacles.end(), [&](const LooseObstacle& loose) {
            return loose.agent.value == 0 && slot_of(loose.id.value) < slot_of(wait.obstacle.value);
        });
        return found != obstacles.end() && found->id == wait.obstacle
                   ? agents->limit() + static_cast<Index>(found - obstacles.begin())
                   : none;
    }
    [[nodiscard]] Wait wait_for(Index body, WaitReason reason) const {
        if (body < agents->limit()) {
            return {reason, id_of(body)};
        }
        const LooseObstacle& loose = obstacles[body - agents->limit()];
        return {loose.agent.value != 0 ? reason : WaitReason::obstacle, loose.agent, loose.id};
    }
};

/// Whether an agent that stood at this height would meet the body, were it near enough.
inline bool would_meet(const Body& other, const Agent& agent, double height, const Parameters& parameters) {
    if (is_ignored(agent.params.ignored_teams, other.team)) {
        return false;
    }
    if (other.shape != nullptr) {
        return height <= other.shape->high && height >= other.shape->low + parameters.height - agent.params.height;
    }
    return are_on_one_storey({height, agent.params.height}, {other.base, other.height},
                             agent.params.radius + other.radius, parameters);
}

/// From a point to the body's edge.
inline double distance_to_body(const Body& body, Vec2d point) {
    return body.shape != nullptr ? -body.shape->depth_of(point) : length(body.at - point) - body.radius;
}

} // namespace wend::detail

// What a World reports after a step.
#pragma once

#include <wend/agent.hpp>
#include <wend/link.hpp>
#include <wend/request.hpp>

#include <cstdint>

namespace wend {

enum class EventKind : std::uint8_t {
    arrived,       ///< The agent entered AgentState::arrived.
    stopped_short, ///< The agent entered AgentState::stopped_short.
    entered_link,
    left_link,
    path_ready, ///< A request has ended, and its path can be taken.
    blocked,    ///< The agent entered AgentState::blocked, because of `other` or `obstacle`.
    cancelled,  ///< Its trip was ended by `clear_path`, `warp` or `remove_agent`, before this step.

    // These come from World::post_event.
    custom,           ///< The game's own; `value` tells which.
    waypoint,         ///< A patrol reached its point number `value`.
    waypoint_skipped, ///< A patrol can't reach its point number `value`.
    idling,           ///< An enemy entered this state; so too the next three.
    wandering,
    attacking,
    fleeing,
    cornered, ///< A fleeing enemy has found no way out.
    attack,   ///< An enemy struck `other` for `amount`.
    damaged,  ///< An enemy lost `amount` of its health to `other`.
    died,     ///< An enemy was killed by `other`. Its id is stale.
    dropped,  ///< An enemy that has just died left the item `value`.

    displaced,  ///< The agent was moved from `position`, out of an obstacle or a wall, or onto the floor that is left.
    lost_floor, ///< The agent entered AgentState::off_mesh, at `position`. Any trip ends in `stopped_short`.
    crouched,   ///< The agent has come to floor that is too low for it to stand on,
    stood_up,   ///< or has left it.
};

struct Event {
    EventKind kind = EventKind::arrived;
    AgentId agent{};
    double time = 0;     ///< The world's time at the end of the step.
    LinkTag link{};      ///< The one that was entered or left.
    RequestId request{}; ///< The one that has ended.
    AgentId other{};     ///< Zero if no agent took that part.
    std::uint64_t value = 0;
    double amount = 0;
    Vec3 position{}; ///< Of the patrol's point, of what was struck, or else of the agent.
    ObstacleId obstacle{};
};

} // namespace wend

// The words for the library's enumerations. Scripts rely on them.
#pragma once

#include <wend/enemy.hpp>
#include <wend/explain.hpp>
#include <wend/navmesh.hpp>
#include <wend/patrol.hpp>
#include <wend/world.hpp>

#include <string_view>

namespace wend::io {

constexpr std::string_view name_of(PathStatus status) {
    switch (status) {
    case PathStatus::complete:
        return "complete";
    case PathStatus::partial:
        return "partial";
    case PathStatus::off_mesh:
        return "off_mesh";
    case PathStatus::over_budget:
        return "over_budget";
    }
    return {};
}

constexpr std::string_view name_of(Reason reason) {
    switch (reason) {
    case Reason::narrow:
        return "narrow";
    case Reason::step:
        return "step";
    case Reason::slope:
        return "slope";
    case Reason::headroom:
        return "headroom";
    case Reason::gap:
        return "gap";
    case Reason::obstacle:
        return "obstacle";
    case Reason::area:
        return "area";
    case Reason::link:
        return "link";
    case Reason::wall:
        return "wall";
    case Reason::speck:
        return "speck";
    case Reason::platform:
        return "platform";
    }
    return {};
}

constexpr std::string_view name_of(AgentState state) {
    switch (state) {
    case AgentState::idle:
        return "idle";
    case AgentState::planning:
        return "planning";
    case AgentState::moving:
        return "moving";
    case AgentState::on_link:
        return "on_link";
    case AgentState::blocked:
        return "blocked";
    case AgentState::off_mesh:
        return "off_mesh";
    case AgentState::arrived:
        return "arrived";
    case AgentState::stopped_short:
        return "stopped_short";
    }
    return {};
}

constexpr std::string_view name_of(WaitReason reason) {
    switch (reason) {
    case WaitReason::none:
        return "none";
    case WaitReason::agent:
        return "agent";
    case WaitReason::obstacle:
        return "obstacle";
    case WaitReason::turn:
        return "turn";
    case WaitReason::link:
        return "link";
    case WaitReason::giving_way:
        return "giving_way";
    case WaitReason::closed_link:
        return "closed_link";
    case WaitReason::no_room_to_turn:
        return "no_room_to_turn";
    }
    return {};
}

constexpr std::string_view name_of(PatrolState state) {
    switch (state) {
    case PatrolState::patrolling:
        return "patrolling";
    case PatrolState::waiting:
        return "waiting";
    case PatrolState::paused:
        return "paused";
    case PatrolState::finished:
        return "finished";
    }
    return {};
}

constexpr std::string_view name_of(EnemyState state) {
    switch (state) {
    case EnemyState::idling:
        return "idling";
    case EnemyState::wandering:
        return "wandering";
    case EnemyState::attacking:
        return "attacking";
    case EnemyState::fleeing:
        return "fleeing";
    }
    return {};
}

constexpr std::string_view name_of(LinkKind kind) {
    switch (kind) {
    case LinkKind::added:
        return "added";
    case LinkKind::drop:
        return "drop";
    case LinkKind::jump:
        return "jump";
    case LinkKind::climb:
        return "climb";
    case LinkKind::jump_up:
        return "jump_up";
    case LinkKind::passage:
        return "passage";
    }
    return {};
}

constexpr std::string_view name_of(EventKind kind) {
    switch (kind) {
    case EventKind::entered_link:
        return "entered_link";
    case EventKind::left_link:
        return "left_link";
    case EventKind::path_ready:
        return "path_ready";
    case EventKind::blocked:
        return "blocked";
    case EventKind::custom:
        return "custom";
    case EventKind::waypoint:
        return "waypoint";
    case EventKind::waypoint_skipped:
        return "waypoint_skipped";
    case EventKind::idling:
        return "idling";
    case EventKind::wandering:
        return "wandering";
    case EventKind::attacking:
        return "attacking";
    case EventKind::fleeing:
        return "fleeing";
    case EventKind::cornered:
        return "cornered";
    case EventKind::attack:
        return "attack";
    case EventKind::damaged:
        return "damaged";
    case EventKind::died:
        return "died";
    case EventKind::dropped:
        return "dropped";
    case EventKind::displaced:
        return "displaced";
    case EventKind::lost_floor:
        return "lost_floor";
    case EventKind::crouched:
        return "crouched";
    case EventKind::stood_up:
        return "stood_up";
    case EventKind::cancelled:
        return "cancelled";
    case EventKind::arrived:
        return "arrived";
    case EventKind::stopped_short:
        return "stopped_short";
    }
    return {};
}

} // namespace wend::io

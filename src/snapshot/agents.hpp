// An agent in a snapshot: its state, which every version reads, and its memory, which only this one does.
#pragma once

#include "snapshot/values.hpp"

namespace wend::detail {

/// Raise it with any change to the members of the memory, here or in contents.hpp, or to what they mean.
inline constexpr std::uint64_t memory_revision = 3;

/// What an agent's path and navigator know of where it is, for a version that can't use those.
struct Whereabouts {
    struct OnLink {
        Crossing crossing{};
        double cost = 0;
        double along = 0; ///< In pitches.
    };

    std::int32_t mesh_radius = 0; ///< In pitches.
    CellStep step{};
    std::optional<OnLink> link{};

    static Whereabouts of(const Agent& agent);
};

/// As it is read: without a navigator, or anything that follows from its settings.
struct SavedAgent {
    Agent agent{};
    Whereabouts whereabouts{};
    std::optional<NavigatorMemory> memory{}; ///< Empty unless the agent's own memory was read too.

    /// Checks all of it, and works out its parameters.
    [[nodiscard]] bool complete(const World& world);
    /// The ground is that of the snapshot, and has caught up.
    Agent revive(LiveGround& ground);
};

void members(auto& io, Crossing& v) { io.all_of(v, v.tag, v.from, v.to); }
void members(auto& io, Whereabouts::OnLink& v) {
    io.record_of(v, InFormat1{3}, v.crossing, ranged(v.cost, 0, infinity), not_negative(v.along));
}

void state_members(auto& io, Agent& v, Whereabouts& whereabouts) {
    io.record(InFormat1{14}, *v.settings, up_to(v.state, AgentState::blocked), v.is_paused, v.is_driven,
              v.trip.is_cleared, v.position, v.velocity, v.climb, v.facing, v.wanted_facing, v.walked,
              v.trip.destination, v.trip.leader, whereabouts.link);
    if (v.is_driven) {
        io(v.drive);
    }
    v.settings->values.cell_movement ? io(whereabouts.step.behind, whereabouts.step.ahead)
                                     : mesh_radius(io, whereabouts.mesh_radius);
}
void members(auto& io, Agent& agent) {
    Whereabouts whereabouts = Whereabouts::of(agent);
    state_members(io, agent, whereabouts);
}
void members(auto& io, SavedAgent& saved) {
    saved.agent.settings = make_owned<SettingsCopy<AgentSettings>>();
    state_members(io, saved.agent, saved.whereabouts);
}

// The rest is memory. SavedAgent::complete checks what one member requires of another.

void members(auto& io, Foothold& v) {
    io.all_of(v, v.at, v.height, v.inward, elsewhere(v.polygon), v.triangle, elsewhere(v.layer), elsewhere(v.revision));
}
void members(auto& io, Leg& v) {
    io.all_of(v, v.target, v.onward, v.after, unbounded(v.after_links), v.corner_speed, v.goal, v.turn,
              up_to(v.end, Leg::End::goal));
}
void members(auto& io, Rank& v) { io.all_of(v, v.priority, v.holds_gate, v.slot); }
void members(auto& io, AvoidanceState& v) {
    io.all_of(v, v.sight, v.sight_age, v.stalled, v.keep_right, v.yielding, v.shove, v.shove_way, v.shove_hops,
              v.is_held_up);
}
void members(auto& io, Trip& v) {
    io.all_of(v, v.wants_path, v.is_asking, v.is_retargeted, v.is_path_stale, v.wants_detour, elsewhere(v.is_cleared),
              v.keeps_place, v.is_returning, v.is_displaced, elsewhere(v.leader), v.leader_radius, v.leader_velocity,
              v.timer, v.drift, v.turn, v.place, elsewhere(v.destination), v.planned_for);
}
void members(auto& io, GatePost& v) { io.all_of(v, v.key, ranged(v.side, 0, 1), v.to_go); }
void members(auto& io, Gate& v) {
    io.all_of(v, up_to(v.signal, Gate::Signal::held), v.is_link, unbounded(v.look_again), v.entry_to_go, v.waited,
              v.entry, v.axis, v.posts);
}
void members(auto& io, Progress& v) { io.all_of(v, v.leg, not_negative(v.along)); }
void members(auto& io, JobProgress& v) {
    constexpr std::uint64_t most_work = std::uint64_t{1} << 48U;
    io.all_of(v, v.is_searching, v.is_outdated, ranged(v.work_done, 0, most_work));
}
void members(auto& io, NavigatorMemory& v) {
    io.all_of(v, v.job, elsewhere(v.ends), elsewhere(v.cell_ends), v.is_stranded, v.cells);
    if (v.job.is_searching) {
        io(v.ends, v.cell_ends);
    }
}

void agent_memory_members(auto& io, Agent& v, NavigatorMemory& navigator) {
    io.all_of(v, elsewhere(v.state), elsewhere(v.is_paused), elsewhere(v.is_driven), v.has_path, elsewhere(v.mesh),
              v.foothold, elsewhere(v.params), elsewhere(v.velocity), v.desired, elsewhere(v.facing),
              elsewhere(v.wanted_facing), v.wall, elsewhere(v.climb), elsewhere(v.walked), v.remaining,
              elsewhere(v.position), v.leg, v.avoidance, v.trip, v.gate, elsewhere(v.excluded), elsewhere(v.drive),
              v.progress, elsewhere(v.path), navigator, elsewhere(v.settings));
    if (v.has_path) {
        io.all_of(v.path, up_to(v.path.status, PathStatus::partial), v.path.points, elsewhere(v.path.length),
                  elsewhere(v.path.plan_length), elsewhere(v.path.cost), elsewhere(v.path.work), v.path.links);
    }
}

} // namespace wend::detail

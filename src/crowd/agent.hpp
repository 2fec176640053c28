// All that a world keeps of one agent. Lengths are in pitches and heights in units, but for paths and settings, which
// are the game's.
#pragma once

#include "crowd/body.hpp"
#include "crowd/navigator.hpp"
#include "path/path_data.hpp"
#include "settings/agent.hpp"
#include "settings/copy.hpp"

#include <wend/world.hpp>

#include <memory>

namespace wend::detail {

/// The leg of its path that it is on. It follows from the path, the progress and the gait.
struct Leg {
    enum class End : std::uint8_t { corner, link, goal };

    Vec2d target{};
    Vec2d onward{};         ///< The next leg's direction.
    double after = 0;       ///< The length of the path beyond the target.
    double after_links = 0; ///< And beyond its last link; infinite without one.
    double corner_speed = 0;
    Vec2d goal{};
    std::int8_t turn = 0; ///< 1 to the left, -1 to the right.
    End end = End::goal;
};

/// One side of a real wall's corner, or an end of a link, that those who come the other way pass on its other side.
struct GatePost {
    Index key = 0;
    std::uint8_t side = 0;
    double to_go = 0; ///< From it to the end of the path.
};

/// The next stretch of its path that must be taken in turns.
struct Gate {
    enum class Signal : std::uint8_t { open, opposed, held };

    Signal signal = Signal::open;
    bool is_link = false;
    double look_again = infinity; ///< It looks for a gate once it has less than this to go.
    double entry_to_go = 0;
    double waited = 0; ///< In seconds. Once it holds the gate, for how long its side has.
    Vec2d entry{};
    Vec2d axis{};           ///< The way in.
    Vector<GatePost> posts; ///< Those not yet passed. Empty if there is no gate near.
};

struct Trip {
    bool wants_path = false;
    bool is_asking = false;     ///< Its navigator has the question.
    bool is_retargeted = false; ///< The destination has changed since the last step.
    bool is_path_stale = false; ///< The path is cut or leads elsewhere, so it takes no link and doesn't arrive.
    bool wants_detour = false;
    bool is_cleared = false;  ///< It is only finishing a link.
    bool keeps_place = false; ///< It has arrived, and goes back to `Agent::place` after making way.
    bool is_returning = false;
    bool is_displaced = false; ///< The game has moved it since its last trip ended.
    AgentId leader{};
    double leader_radius = 0;
    Vec2d leader_velocity{};
    double timer = 0; ///< Seconds since it last checked its way or, at rest, since it was disturbed or tried a detour.
    double drift = 0; ///< How far the path's end has been moved since it was planned.
    std::uint64_t turn = 0; ///< In the queue of searches; 0 if it has none.
    Vec2d place{};
    Vec3 destination{};
    Vec3 planned_for{}; ///< The destination of the path, or of the question.
};

struct Agent {
    AgentState state = AgentState::idle;
    bool is_paused = false;
    bool is_driven = false;
    bool has_path = false;
    const Mesh* mesh = nullptr; ///< Null on cells.
    Foothold foothold;
    AgentParameters params;
    Vec2d velocity{};
    Vec2d desired{};
    Vec2d facing{1, 0};
    Vec2d wanted_facing{}; ///< Zero to face the way that it walks.
    Vec2d wall{};          ///< The normal of one that it met in its last move.
    double climb = 0;      ///< The upward part of its velocity, in units.
    double walked = 0;
    double remaining = 0;
    Vec3 position{};
    Leg leg;
    AvoidanceState avoidance{};
    Trip trip;
    Gate gate;
    AreaSet excluded;

    Vec2d drive{};
    Progress progress;
    PathData path;
    std::unique_ptr<Navigator> navigator;
    Owned<SettingsCopy<AgentSettings>> settings; ///< As the game gave them.

    [[nodiscard]] bool is_on_trip() const {
        return !trip.is_cleared &&
               (state == AgentState::planning || state == AgentState::moving || state == AgentState::on_link);
    }
    [[nodiscard]] bool has_leader() const { return trip.leader.value != 0; }
    /// Along its path; negative once it is in the gate.
    [[nodiscard]] double distance_to_gate() const { return remaining - gate.entry_to_go; }
    /// Null if the leg is walked.
    [[nodiscard]] const PathLink* link_at(std::size_t number) const { return link_on_leg(path.links, number); }

    void stop_dead() {
        velocity = desired = {};
        climb = 0;
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(gate.posts, path, settings) + navigator->bytes();
    }
};

/// Where one agent's events go.
struct EventSink {
    AgentId agent{};
    Vector<Event>* events;

    void emit(EventKind kind, const LinkTag& link = {}) const { events->push_back({kind, agent, 0, link}); }
};

} // namespace wend::detail

// An agent or a moving obstacle, as the others meet it in one part of a step. Lengths are in pitches, heights in units.
#pragma once

#include "crowd/foothold.hpp"
#include "navmesh/carving.hpp"

#include <tuple>

namespace wend::detail {

/// From the one that gives way most.
enum class Stance : std::uint8_t {
    absent,
    resting, ///< It has no trip, or waits for its turn.
    walking,
    driven,
    fixed, ///< Nothing moves it: an obstacle, or an agent that is paused, on a link or on cells.
};

/// Who prevails in a deadlock. The strongest never yields, so somebody always gets on.
struct Rank {
    std::int32_t priority = 0;
    bool holds_gate = false;
    Index slot = none; ///< None for no rank at all.

    friend bool operator==(const Rank&, const Rank&) = default;
    [[nodiscard]] bool beats(const Rank& other) const {
        return slot != none && (other.slot == none || std::tie(priority, holds_gate, other.slot) >
                                                          std::tie(other.priority, other.holds_gate, slot));
    }
};

/// What an agent remembers of the crowd round it.
struct AvoidanceState {
    double sight = 0;      ///< How far it looks. It looks less far where that shows many.
    double sight_age = 0;  ///< Seconds since it last adapted that.
    double stalled = 0;    ///< Seconds without headway.
    double keep_right = 0; ///< From 0 to 1, as it meets oncoming traffic or follows those who do.
    double yielding = 0;   ///< Seconds for which it goes on backing away.
    Rank shove{};          ///< Of the stalled agent whose push it makes or passes on,
    Vec2d shove_way{};     ///< in this direction,
    Index shove_hops = 0;  ///< through this many others.
    bool is_held_up = false;
};

/// What its neighbours read most comes first.
struct alignas(64) Body {
    Vec2d at{};
    Vec2d velocity{};
    double radius = 0;              ///< Of a circle round an obstacle.
    const Carving* shape = nullptr; ///< An obstacle's.
    float base = 0;
    float height = 0;
    Stance stance = Stance::absent;
    bool has_settled = false; ///< Its trip has ended at or round `goal`.
    bool holds_gate = false;
    bool has_opening = false;
    std::int32_t priority = 0;

    Vec2d heading{}; ///< Of its path: a unit vector, or zero.
    const Mesh* mesh = nullptr;
    Index polygon = none;
    bool is_blocked = false;
    double speed = 0;
    AvoidanceState avoidance{};

    Vec2d desired{};
    double acceleration = 0;
    double room = 0; ///< How far it goes before it stops.
    Vec2d goal{};
    Vec2d opening{};       ///< The gate or the corner that it heads for, if it has one,
    Vec2d way_in{};        ///< the way on from there,
    double to_opening = 0; ///< and how far it is; negative once it is in a gate.
    Vec2d wall{};          ///< The normal of one that it has just met.
    const AreaSet* excluded = nullptr;
};

/// What a body does in that part of the step.
struct Move {
    Stride stride{};
    Vec2d velocity{};
    Vec2d desired{};
    AvoidanceState avoidance{};
    bool was_pushed = false;
    bool is_disturbed = false;  ///< It makes way for somebody.
    bool meets_rester = false;  ///< It touches one that rests in its way.
    bool meets_blocker = false; ///< It is close to something that won't make way.
    bool joins_settled = false; ///< It is as near to a shared goal as the others there let it come.
};

} // namespace wend::detail

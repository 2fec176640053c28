// Spreads the enemies who close on one target round it.
//
// Those who strike fill arcs of a ring. The rest, nearest first, each take the nearest free place in it and walk there
// outside the ring, or wait in rows. Nothing is kept from one `think` to the next.
#pragma once

#include <wend/world.hpp>

namespace wend::detail {

inline constexpr double ring_notice = 14; ///< An attacker takes part within this many of its radii beyond its reach.

struct Station {
    enum class Kind : std::uint8_t {
        chase,    ///< Straight at the target, as if it were alone.
        walk,     ///< To `place`.
        sidestep, ///< To `place`, while it goes on striking.
        wait,
    };

    Kind kind = Kind::chase;
    Vec3 place{};
};

struct Attacker {
    AgentId id{};
    AgentTransform target{};
    Vec3 position{};
    double radius = 0;
    double reach = 0;
    bool is_standing = false;
    bool wants_orders = false;
    Station station{};
};

/// Whether one this far from its target takes part.
bool is_near_ring(const Attacker& attacker);

/// Sorts them, and gives a station to each who wants orders.
void surround(World& world, std::span<Attacker> attackers);

} // namespace wend::detail

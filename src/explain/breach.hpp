// A place where the floor could be crossed if something were changed, and how much that asks.
//
// The bake notes why each edge of the floor is there. From the causes on the two sides, a breach is judged to be a
// step, a slope, low headroom, a gap or a wall. That is only a guess, which a TrialBake checks later.
#pragma once

#include "explain/radius_ladder.hpp"

#include <wend/explain.hpp>

namespace wend::detail {

/// Of each but the last, the greatest change serves a whole route.
enum class Remedy : std::uint8_t { nothing, radius, climb, slope, height, drop, jump, link };

struct Breach {
    Standpoint from{};
    Standpoint to{};
    Vec3 position{};
    Reason reason = Reason::wall;
    Remedy remedy = Remedy::link;
    double measure = 0;
    double drop = 0;     ///< From edge to edge; negative if it leads up.
    double severity = 0; ///< About 1 where a setting would have to double.
};

/// One side of a breach: a point of the floor's edge, or of the floor beneath a ledge.
struct BreachSide {
    Vec3 position{};
    EdgeCause cause = EdgeCause::ledge;
    double measure = 0;
    Standpoint stand{};
};

/// What most likely lies between the two, judged from their causes alone.
Breach judge_breach(const BreachSide& from, const BreachSide& to, const Parameters& parameters, bool is_grid);

} // namespace wend::detail

// What a vehicle may not do in one step, judged from its poses alone.
#pragma once

#include "support/vectors.hpp"

#include <wend/agent.hpp>

#include <string>

namespace wend::test {

/// Empty if an arc of at least this radius joins the two. Positions are rounded to the lattice.
inline std::string driving_fault(const AgentTransform& before, const AgentTransform& after, double radius) {
    constexpr double rounding = 1e-3;
    const Vec2 chord = plan(after.position) - plan(before.position);
    if (distance(plan(before.facing), plan(after.facing)) * radius > 1.01 * length(chord) + rounding) {
        return "turns tighter than its radius";
    }
    // Even an S-bend of that radius strays no further from the mean of its two headings.
    const double aside = std::abs(cross(unit(plan(before.facing) + plan(after.facing)), chord));
    return aside > dot(chord, chord) / (4 * radius) + rounding ? "slides" : "";
}

} // namespace wend::test

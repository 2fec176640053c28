// When the tip of a wall's grown corner must be bevelled, so as not to close a gap.
#pragma once

#include "navmesh/carving.hpp"
#include "surface/parameters.hpp"

#include <optional>

namespace wend::detail {

/// In radii.
inline constexpr double longest_mitre = 1.6;

/// Anything this near to a wall's corner may give it a bevel.
inline double bevel_reach(double radius) { return 2 * longest_mitre * radius + cell_pitches / 8.0; }

/// A tip as it is before any bevel. A mesh keeps them, to tell at little cost which carvings affect its walls.
struct Mitre {
    Point corner;
    Point tip;
    bool is_modified = false; ///< A carving may have bevelled it, or the world rounded it.
};

/// The way from a corner to the nearest point of something that faces it.
struct Gap {
    double width = 0;
    Vec2d direction;
    double far_overshoot = 0; ///< How much more than the radius the far side may take.

    /// Whether a tip that reaches `overshoot` beyond the radius along it needs a bevel. A corner on the far side
    /// applies the same rule, so each may take a third of the room to spare.
    [[nodiscard]] bool may_close(double radius, double overshoot) const {
        const double spare = width - 2 * radius;
        return overshoot > std::max(1.0, spare / 3) && overshoot + far_overshoot + cell_pitches / 8.0 > spare;
    }
};

/// Nothing if it is closed anyway, or too wide to matter.
inline std::optional<Gap> gap_to(const Carving& carving, Vec2d corner, double radius) {
    const Vec2d across = carving.nearest_to(corner) - corner;
    const double width = length(across) - carving.rounding;
    if (width <= 2 * radius || width >= bevel_reach(radius)) {
        return {};
    }
    return Gap{width, normalized(across), max_carving_overshoot};
}

} // namespace wend::detail

// Finds and measures the opening that is too narrow.
//
// Bisection finds the largest radius for which the ends are connected. The opening is then the shortest line from wall
// to wall that the path for that radius crosses.
#pragma once

#include "explain/breach_finder.hpp"

#include <wend/explain.hpp>

namespace wend::detail {

struct Opening {
    Barrier barrier{};
    double radius = 0; ///< The largest that passes.
};

/// The tightest place on the widest way between two points of the bare world. Empty if `radius` fits all the way, or if
/// nothing does.
std::optional<Opening> find_opening(World& bare, std::span<const FloorEdge> floor_edges, double radius,
                                    const Vec3& from, const Vec3& to);

} // namespace wend::detail

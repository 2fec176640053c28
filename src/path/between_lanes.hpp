// Lets a route cross a wide link anywhere, and not only by a lane.
//
// The search knows only the lanes. Between two neighbouring ones, the cost of the legs before, over and after the link
// is convex, so a ternary search finds the best place to cross. It is taken if both legs are still clear.
#pragma once

#include "path/area_cost_table.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// Moves each crossing toward a neighbouring lane, as far as that makes the route cheaper.
void move_between_lanes(const Mesh& mesh, const AreaCostTable& area_costs, Route& route);

} // namespace wend::detail

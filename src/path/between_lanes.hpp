// Lets a route cross a wide link anywhere, and not only by a lane.
#pragma once

#include "path/area_cost_table.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// Moves each crossing toward a neighbouring lane, as far as that makes the route cheaper.
void move_between_lanes(const Mesh& mesh, const AreaCostTable& prices, Route& route);

} // namespace wend::detail

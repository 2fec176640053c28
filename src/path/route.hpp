// A path as searches leave it, on the lattice.
#pragma once

#include "navmesh/lanes.hpp"

namespace wend::detail {

/// A point of a route, and the leg that leads to it.
struct RoutePoint {
    Spot spot;
    Area area = 0;             ///< The leg costs what this does.
    bool is_on_border = false; ///< Between areas.
    Index lane = none;         ///< If the leg is a link.
    double lane_weight = 0;
};

using Route = Vector<RoutePoint>;

} // namespace wend::detail

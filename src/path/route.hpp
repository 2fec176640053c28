// A path as searches leave it, on the lattice.
#pragma once

#include "navmesh/lanes.hpp"
#include "surface/terrain.hpp"

#include <optional>

namespace wend::detail {

/// A point of a route, and the leg that leads to it.
struct RoutePoint {
    Spot spot;
    Terrain terrain{};         ///< The leg costs what this does.
    bool is_on_border = false; ///< Between costs.
    Index lane = none;         ///< If the leg is a link.
    double lane_weight = 0;
    std::optional<double> height{}; ///< Of the ground there, if that is known.
    double added_arc = 0;           ///< To the lane's own.
};

using Route = Vector<RoutePoint>;

} // namespace wend::detail

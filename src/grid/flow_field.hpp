// Dijkstra's search from a set of goals over the whole grid.
#pragma once

#include "grid/cell_graph.hpp"

#include <span>

namespace wend::detail {

/// The unit can stand on every goal.
FlowField make_flow_field(const Terrain& terrain, std::span<const Point> goals);

} // namespace wend::detail

// Dijkstra's search from a set of goals over the whole grid.
//
// It runs backward, so each cell gets its cost to the nearest goal and the step that leads there. The open list is a
// ring of buckets, which needs no sorting.
#pragma once

#include "grid/cell_graph.hpp"

#include <span>

namespace wend::detail {

/// The unit can stand on every goal.
FlowField make_flow_field(const CellGraph& graph, std::span<const Point> goals);

} // namespace wend::detail

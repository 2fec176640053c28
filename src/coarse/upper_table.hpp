// The table of a cluster above the lowest level, from searches on the level below.
#pragma once

#include "coarse/coarse_graph.hpp"

namespace wend::detail {

/// The level below is up to date. `kept` may be null, and is the result if its ports are still the same.
SharedTable make_upper_table(const CoarseGraph& graph, Index level, Point cluster, const SharedTable& kept);

} // namespace wend::detail

// Jump point search, for squares of one cost and with no preparation.
//
// It is A* whose successors are the jump points that jumps.hpp finds (JPS: Harabor and Grastien, 2011). It ends at the
// first expanded node that has the target in sight, since the heuristic of that node is exact.
#pragma once

#include "grid/jump_map.hpp"
#include "grid/length_queue.hpp"
#include "grid/search_tree.hpp"

#include <span>

namespace wend::detail {

struct JumpProblem {
    const BitPlane* open;
    const JumpMap* jump_map;
    Stepping stepping;
    std::span<const Point> sources;
    Point target; ///< Some source can reach it.
};

void begin_jump_search(const JumpProblem& problem, SearchTree& tree, LengthQueue& queue);

/// Returns the target's node, or none once the tree's touches have reached `pause`. From each node's parent, the way to
/// it goes by Stepping::bend.
Index jump_search(const JumpProblem& problem, SearchTree& tree, LengthQueue& queue, std::uint64_t pause);

} // namespace wend::detail

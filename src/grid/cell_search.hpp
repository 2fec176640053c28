// A* and Dijkstra's search, cell by cell, for any shape and any costs.
//
// This is the general search, for hexagons, mixed costs, and callers who choose the heuristic. A node that improves is
// pushed again, and its older entries are skipped when they leave the queue. All state is in the tree and the queue, so
// the search can pause between any two nodes.
#pragma once

#include "base/heap.hpp"
#include "grid/cell_graph.hpp"
#include "grid/search_tree.hpp"

#include <span>

namespace wend::detail {

/// The cost from a cell to the target, as an Estimate has it.
class GridHeuristic {
public:
    GridHeuristic(Estimate estimate, Tessellation tessellation, const Stepping& stepping, double cell_cost,
                  Point target);
    double operator()(Point cell) const;

private:
    Tessellation tessellation_;
    Stepping stepping_;
    bool is_euclidean_;
    double cell_cost_;
    Point target_;
};

using CellQueue = MinHeap<PreciseKey>;

void begin_cell_search(const CellGraph& graph, std::span<const Point> sources, const GridHeuristic& heuristic,
                       SearchTree& tree, CellQueue& queue);

/// Returns the target's node, which some source can reach; or none once `pause` cells are expanded. If `backward`,
/// costs are those of going from the target to the sources.
Index search_cells(const CellGraph& graph, Point target, bool backward, const GridHeuristic& heuristic,
                   SearchTree& tree, CellQueue& queue, std::uint64_t pause);

/// `budget` is in the world's units.
std::vector<ReachedCell> reach_within(const CellGraph& graph, Point source, double budget, SearchTree& tree,
                                      CellQueue& queue);

} // namespace wend::detail

// A* and Dijkstra's search, cell by cell, for any shape and any costs.
#pragma once

#include "base/heap.hpp"
#include "grid/cell_graph.hpp"
#include "grid/search_tree.hpp"

#include <span>

namespace wend::detail {

/// The cost from a cell to the target, as an Estimate has it.
class GridHeuristic {
public:
    GridHeuristic(Estimate estimate, Tessellation tessellation, const Stepping& stepping, double price, Point target);
    double operator()(Point cell) const;

private:
    Tessellation tessellation_;
    Stepping stepping_;
    bool is_euclidean_;
    double price_;
    Point target_;
};

using CellQueue = MinHeap<PreciseKey>;

void begin_cell_search(const Terrain& terrain, std::span<const Point> sources, const GridHeuristic& estimate,
                       SearchTree& tree, CellQueue& queue);

/// Returns the target's node, which some source can reach; or none once `pause` cells are expanded. If `inward`, paths
/// are priced from the target to the sources.
Index search_cells(const Terrain& terrain, Point target, bool inward, const GridHeuristic& estimate, SearchTree& tree,
                   CellQueue& queue, std::uint64_t pause);

/// `budget` is in the world's units.
std::vector<ReachedCell> reach_within(const Terrain& terrain, Point source, double budget, SearchTree& tree,
                                      CellQueue& queue);

} // namespace wend::detail

// From the corners of a way over cells to what a GridPath says of it.
//
// A route's legs are straight or diagonal, and may be empty; on hexagons they are single steps.
#pragma once

#include "grid/cell_graph.hpp"
#include "grid/path_data.hpp"

#include <span>

namespace wend::detail {

void list_cells(std::span<const Point> route, Vector<Cell>& cells);
void list_turns(std::span<const Point> route, Tessellation tessellation, Vector<Cell>& turns);

/// Sets the length, and the cost as it is where every cell costs `cell_cost`.
void measure(std::span<const Point> route, const GridLayout& layout, const Movement& movement, double cell_cost,
             GridPathData& path);
bool stays_at_lowest_cost(const CellGraph& graph, std::span<const Point> route);
/// The cost on any ground, of a route of single steps.
double cost_over(const CellGraph& graph, std::span<const Point> route, const Movement& movement);

} // namespace wend::detail

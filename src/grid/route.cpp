#include "grid/route.hpp"

#include <numbers>

namespace wend::detail {
namespace {

bool goes_diagonally(const GridLayout& layout, Point leg) {
    return layout.shape == CellShape::square && leg.x != 0 && leg.y != 0;
}

double diagonal_cost(const Movement& movement) {
    return movement.diagonal_cost == DiagonalCost::exact ? std::numbers::sqrt2 : 1.4;
}

template <class Test> bool all_cells_of(std::span<const Point> route, const Test& test) {
    Point cell = route.front();
    for (const Point end : route) {
        for (const Point step = sign_of(end - cell); cell != end; cell = cell + step) {
            if (!test(cell)) {
                return false;
            }
        }
    }
    return test(cell);
}

} // namespace

void list_cells(std::span<const Point> route, Vector<Cell>& cells) {
    cells.clear();
    all_cells_of(route, [&](Point cell) {
        cells.push_back(cell_of(cell));
        return true;
    });
}

bool stays_at_lowest_cost(const CellGraph& graph, std::span<const Point> route) {
    return all_cells_of(route, [&](Point cell) { return graph.cell_cost(cell) == graph.cost_range().lowest; });
}

void list_turns(std::span<const Point> route, Tessellation tessellation, Vector<Cell>& turns) {
    turns.resize(route.size());
    turns.front() = cell_of(route.front());
    std::size_t last = 0;
    Point heading;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point step = sign_of(tessellation.to_axial(route[i]) - tessellation.to_axial(route[i - 1]));
        const bool turns_here = step != heading && step != Point{};
        last += turns_here ? 1 : 0;
        heading = turns_here ? step : heading;
        turns[last] = cell_of(route[i]);
    }
    turns.resize(last + 1);
}

void measure(std::span<const Point> route, const GridLayout& layout, const Movement& movement, double cell_cost,
             GridPathData& path) {
    std::int32_t steps = 0;
    std::int32_t diagonals = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point leg = route[i] - route[i - 1];
        steps += steps_in(leg);
        diagonals += goes_diagonally(layout, leg) ? steps_in(leg) : 0;
    }
    path.plan_length = (steps - diagonals + diagonals * std::numbers::sqrt2) * layout.cell_size;
    path.cost = (steps - diagonals + diagonals * diagonal_cost(movement)) * layout.cell_size * cell_cost;
}

double cost_over(const CellGraph& graph, std::span<const Point> route, const Movement& movement) {
    const GridLayout& layout = graph.cells().layout();
    double cost = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const double length = goes_diagonally(layout, route[i] - route[i - 1]) ? diagonal_cost(movement) : 1;
        cost += length * graph.cost_of_step(route[i - 1], route[i]);
    }
    return cost * layout.cell_size;
}

} // namespace wend::detail

#include "grid/cell_search.hpp"

#include "base/assert.hpp"

namespace wend::detail {
namespace {

template <class HeuristicOf>
void begin_search(const CellGraph& graph, std::span<const Point> sources, const HeuristicOf& heuristic,
                  SearchTree& tree, CellQueue& queue) {
    tree.begin(graph.cells().open().size());
    queue.clear();
    for (const Point source : sources) {
        const Index index = tree.node_at(source);
        tree[index].cost = 0;
        queue.push({heuristic(source), index});
    }
}

// Expands cells until `is_last(node)`, and returns that node; none if there is none, or `pause` are expanded.
template <class HeuristicOf, class IsLast>
Index search(const CellGraph& graph, bool backward, const HeuristicOf& heuristic, const IsLast& is_last,
             SearchTree& tree, CellQueue& queue, std::uint64_t pause) {
    const auto reach = [&](Point cell, double cost, Index parent) {
        const Index index = tree.node_at(cell);
        if (SearchTree::Node& node = tree[index]; cost < node.cost && !node.is_expanded) {
            node.cost = cost;
            node.parent = parent;
            queue.push({cost + heuristic(cell), index});
        }
    };
    while (!queue.empty() && tree.expanded().size() < pause) {
        const Index index = queue.pop().item();
        const SearchTree::Node node = tree[index];
        if (!tree.expand(index)) {
            continue;
        }
        WEND_ASSERT(node.parent == none || tree[node.parent].is_expanded);
        if (is_last(node)) {
            return index;
        }
        graph.each_step(node.cell, backward, [&](Heading heading, double cost) {
            reach(node.cell + step_of(heading), node.cost + cost, index);
        });
    }
    return none;
}

} // namespace

GridHeuristic::GridHeuristic(Estimate estimate, Tessellation tessellation, const Stepping& stepping, double cell_cost,
                             Point target)
    : tessellation_(tessellation), stepping_(stepping), is_euclidean_(estimate == Estimate::euclidean),
      cell_cost_(estimate == Estimate::none ? 0 : cell_cost), target_(target) {
    if (estimate == Estimate::manhattan) {
        stepping_.diagonal_length = 2 * straight_length;
    } else if (estimate == Estimate::octile) {
        stepping_.diagonal_length = std::min(stepping.diagonal_length, exact_diagonal_length);
    } else if (is_euclidean_ && !tessellation.is_hex()) { // A diagonal of 1.4 is shorter than the straight line.
        cell_cost_ *= std::min(1.0, static_cast<double>(stepping.diagonal_length) / exact_diagonal_length);
    }
}

double GridHeuristic::operator()(Point cell) const {
    if (is_euclidean_) {
        return std::sqrt(tessellation_.squared_distance(cell, target_)) * straight_length * cell_cost_;
    }
    const Length distance = tessellation_.is_hex() ? tessellation_.hex_steps(cell, target_) * straight_length
                                                   : stepping_.distance(target_ - cell);
    return static_cast<double>(distance) * cell_cost_;
}

void begin_cell_search(const CellGraph& graph, std::span<const Point> sources, const GridHeuristic& heuristic,
                       SearchTree& tree, CellQueue& queue) {
    begin_search(graph, sources, heuristic, tree, queue);
}

Index search_cells(const CellGraph& graph, Point target, bool backward, const GridHeuristic& heuristic,
                   SearchTree& tree, CellQueue& queue, std::uint64_t pause) {
    const auto is_target = [&](const SearchTree::Node& node) { return node.cell == target; };
    return search(graph, backward, heuristic, is_target, tree, queue, pause);
}

std::vector<ReachedCell> reach_within(const CellGraph& graph, Point source, double budget, SearchTree& tree,
                                      CellQueue& queue) {
    // A cell that costs just the budget is within it, though floats and the diagonal's length have rounded its cost.
    const double limit = budget / graph.in_units(1) * (1 + 1e-7);
    const auto is_beyond = [&](const SearchTree::Node& node) { return node.cost > limit; };
    const auto no_heuristic = [](Point) { return 0.0; };
    begin_search(graph, {&source, 1}, no_heuristic, tree, queue);
    const Index beyond = search(graph, false, no_heuristic, is_beyond, tree, queue, never);
    std::vector<ReachedCell> reached;
    Vector<Index> number_of_node(tree.size());
    for (const Index index : tree.expanded()) {
        if (const SearchTree::Node& node = tree[index]; index != beyond) {
            number_of_node[index] = count(reached);
            reached.push_back({cell_of(node.cell), std::min(budget, graph.in_units(node.cost)),
                               node.parent == none ? 0 : number_of_node[node.parent]});
        }
    }
    return reached;
}

} // namespace wend::detail

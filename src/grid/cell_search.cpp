#include "grid/cell_search.hpp"

#include "base/assert.hpp"

namespace wend::detail {
namespace {

template <class EstimateOf>
void begin_search(const Terrain& terrain, std::span<const Point> sources, const EstimateOf& estimate, SearchTree& tree,
                  CellQueue& queue) {
    tree.begin(terrain.cells().open().size());
    queue.clear();
    for (const Point source : sources) {
        const Index index = tree.node_at(source);
        tree[index].cost = 0;
        queue.push({estimate(source), index});
    }
}

// Expands cells until `is_last(node)`, and returns that node; none if there is none, or `pause` are expanded.
template <class EstimateOf, class IsLast>
Index search(const Terrain& terrain, bool inward, const EstimateOf& estimate, const IsLast& is_last, SearchTree& tree,
             CellQueue& queue, std::uint64_t pause) {
    const auto reach = [&](Point cell, double cost, Index parent) {
        const Index index = tree.node_at(cell);
        if (SearchTree::Node& node = tree[index]; cost < node.cost && !node.is_expanded) {
            node.cost = cost;
            node.parent = parent;
            queue.push({cost + estimate(cell), index});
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
        terrain.each_step(node.cell, inward, [&](Heading heading, double cost) {
            reach(node.cell + step_of(heading), node.cost + cost, index);
        });
    }
    return none;
}

} // namespace

GridHeuristic::GridHeuristic(Estimate estimate, Tessellation tessellation, const Stepping& stepping, double price,
                             Point target)
    : tessellation_(tessellation), stepping_(stepping), is_euclidean_(estimate == Estimate::euclidean),
      price_(estimate == Estimate::none ? 0 : price), target_(target) {
    if (estimate == Estimate::manhattan) {
        stepping_.diagonal_length = 2 * straight_length;
    } else if (estimate == Estimate::octile) {
        stepping_.diagonal_length = std::min(stepping.diagonal_length, exact_diagonal_length);
    } else if (is_euclidean_ && !tessellation.is_hex()) { // A diagonal of 1.4 is shorter than the straight line.
        price_ *= std::min(1.0, static_cast<double>(stepping.diagonal_length) / exact_diagonal_length);
    }
}

double GridHeuristic::operator()(Point cell) const {
    if (is_euclidean_) {
        return std::sqrt(tessellation_.squared_distance(cell, target_)) * straight_length * price_;
    }
    const Length distance = tessellation_.is_hex() ? tessellation_.hex_steps(cell, target_) * straight_length
                                                   : stepping_.distance(target_ - cell);
    return static_cast<double>(distance) * price_;
}

void begin_cell_search(const Terrain& terrain, std::span<const Point> sources, const GridHeuristic& estimate,
                       SearchTree& tree, CellQueue& queue) {
    begin_search(terrain, sources, estimate, tree, queue);
}

Index search_cells(const Terrain& terrain, Point target, bool inward, const GridHeuristic& estimate, SearchTree& tree,
                   CellQueue& queue, std::uint64_t pause) {
    const auto is_target = [&](const SearchTree::Node& node) { return node.cell == target; };
    return search(terrain, inward, estimate, is_target, tree, queue, pause);
}

std::vector<ReachedCell> reach_within(const Terrain& terrain, Point source, double budget, SearchTree& tree,
                                      CellQueue& queue) {
    // A cell that costs just the budget is within it, though floats and the diagonal's length have rounded its cost.
    const double limit = budget / terrain.in_units(1) * (1 + 1e-7);
    const auto is_beyond = [&](const SearchTree::Node& node) { return node.cost > limit; };
    const auto no_estimate = [](Point) { return 0.0; };
    begin_search(terrain, {&source, 1}, no_estimate, tree, queue);
    const Index beyond = search(terrain, false, no_estimate, is_beyond, tree, queue, never);
    std::vector<ReachedCell> reached;
    Vector<Index> place_of_node(tree.size());
    for (const Index index : tree.expanded()) {
        if (const SearchTree::Node& node = tree[index]; index != beyond) {
            place_of_node[index] = count(reached);
            reached.push_back({cell_of(node.cell), std::min(budget, terrain.in_units(node.cost)),
                               node.parent == none ? 0 : place_of_node[node.parent]});
        }
    }
    return reached;
}

} // namespace wend::detail

#include "grid/jump_search.hpp"

#include "base/assert.hpp"
#include "grid/goal_sight.hpp"
#include "grid/jumps.hpp"

namespace wend::detail {
namespace {

template <StepRule Rule>
Index search(const JumpProblem problem, SearchTree& tree, LengthQueue& queue, std::uint64_t pause) {
    const Jumper<Rule> jumper(*problem.open, *problem.jump_map);
    const GoalSight goal_sight(*problem.open, *problem.jump_map, problem.stepping, problem.target);
    Index parent = none;
    const auto reach = [&](Point cell, Length cost, Heading heading) {
        const Index index = tree.node_at(cell);
        if (SearchTree::Node& node = tree[index]; static_cast<double>(cost) < node.cost) {
            node.cost = static_cast<double>(cost);
            node.parent = parent;
            node.heading = static_cast<std::uint8_t>(heading);
            queue.push(cost + problem.stepping.distance(problem.target - cell), index);
        }
    };
    while (tree.touches() < pause) {
        parent = queue.pop();
        if (!tree.expand(parent)) {
            continue;
        }
        const SearchTree::Node node = tree[parent];
        const Headings headings =
            node.parent == none
                ? all_headings
                : onward_headings(Rule, node.heading, forced_turns(*problem.open, Rule, node.cell, node.heading));
        const auto found = [&, cost = static_cast<Length>(node.cost)](Point cell, Heading heading) {
            reach(cell, cost + problem.stepping.distance(cell - node.cell), heading);
        };
        // The way to a target in sight is as short as the least priority in the queue.
        if (goal_sight.is_open_from(node.cell)) {
            found(problem.target, 0);
            return tree.node_at(problem.target);
        }
        jumper.jump(node.cell, headings, found);
    }
    return none;
}

} // namespace

void begin_jump_search(const JumpProblem& problem, SearchTree& tree, LengthQueue& queue) {
    WEND_ASSERT(!problem.sources.empty() && problem.open->holds(problem.target));
    tree.begin(problem.open->size());
    queue.clear();
    for (const Point source : problem.sources) {
        const Index index = tree.node_at(source);
        tree[index].cost = 0;
        queue.push(problem.stepping.distance(problem.target - source), index);
    }
}

Index jump_search(const JumpProblem& problem, SearchTree& tree, LengthQueue& queue, std::uint64_t pause) {
    return with_constant(problem.stepping.rule, [&](auto rule) { return search<rule()>(problem, tree, queue, pause); });
}

} // namespace wend::detail

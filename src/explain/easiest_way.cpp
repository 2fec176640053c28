#include "explain/easiest_way.hpp"

#include "base/heap.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t remedies = static_cast<std::size_t>(Remedy::link) + 1;

struct Label {
    double cost = infinity;
    std::array<double, remedies> paid{};
    Index step = none;
};

Label extended(Label label, const Breach& step, Index number) {
    constexpr double for_a_remedy = 0.5;
    constexpr double for_a_step = 0.05;
    label.step = number;
    if (step.remedy != Remedy::nothing) {
        double& paid = label.paid[static_cast<std::size_t>(step.remedy)];
        const double cost = step.severity + for_a_remedy;
        label.cost += for_a_step + (step.remedy == Remedy::link ? cost : std::max(0.0, cost - paid));
        paid = std::max(paid, cost);
    }
    return label;
}

struct Way {
    double cost = infinity;
    Vector<Index> steps{};
};

// Dijkstra's search. It is exact for one remedy; with several, a node keeps only its cheapest mix.
Way search(std::span<const Breach> steps, const Buckets<>& leaving, Index nodes, std::array<Index, 2> ends,
           std::optional<Remedy> only) {
    const auto [start, goal] = ends;
    Vector<Label> labels(nodes);
    labels[start].cost = 0;
    MinHeap<std::pair<double, Index>> open;
    open.push({0, start});
    while (!open.empty() && open.least().second != goal) {
        const auto [cost, node] = open.pop();
        for (const Index number : cost == labels[node].cost ? leaving[node] : std::span<const Index>()) {
            const Breach& step = steps[number];
            const Label next = extended(labels[node], step, number);
            if ((!only || step.remedy == *only || step.remedy == Remedy::nothing) &&
                next.cost < labels[step.to.node].cost) {
                labels[step.to.node] = next;
                open.push({next.cost, step.to.node});
            }
        }
    }
    Way way{labels[goal].cost};
    for (Index node = goal; labels[node].step != none; node = steps[labels[node].step].from.node) {
        way.steps.push_back(labels[node].step);
    }
    std::reverse(way.steps.begin(), way.steps.end());
    return way;
}

} // namespace

Vector<Breach> ladder_steps(const RadiusLadder& ladder) {
    Vector<Breach> steps;
    for (Index node = 0; node < ladder.nodes(); ++node) {
        if (const Index parent = ladder.parent_of(node); parent != none) {
            const Index rung = ladder.rung_of(node);
            const double likely_radius = (ladder.radius(rung) + ladder.radius(rung + 1)) / 2;
            Breach step{.from = {node},
                        .to = {parent},
                        .reason = Reason::narrow,
                        .remedy = Remedy::radius,
                        .severity = ladder.radius(0) / likely_radius - 1};
            steps.push_back(step);
            std::swap(step.from, step.to);
            steps.push_back(step);
        }
    }
    ladder.each_link(
        [&](Index from, Index to) { steps.push_back({.from = {from}, .to = {to}, .remedy = Remedy::nothing}); });
    return steps;
}

Vector<Index> find_easiest_way(std::span<const Breach> steps, Index nodes, Index start, Index goal) {
    Buckets<> leaving;
    leaving.fill(nodes, [&](const auto& put) {
        for (Index number = 0; number < count(steps); ++number) {
            put(steps[number].from.node, number);
        }
    });
    Way best = search(steps, leaving, nodes, {start, goal}, {});
    for (const Remedy only :
         {Remedy::radius, Remedy::climb, Remedy::slope, Remedy::height, Remedy::drop, Remedy::jump}) {
        if (Way way = search(steps, leaving, nodes, {start, goal}, only); way.cost < best.cost) {
            best = std::move(way);
        }
    }
    return std::move(best.steps);
}

} // namespace wend::detail

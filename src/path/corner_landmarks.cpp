#include "path/corner_landmarks.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/heap.hpp"

namespace wend::detail {
namespace {

constexpr double most_steps = 16'000; // The sum of two still fits.
constexpr std::size_t fewest_corners = 2 * CornerLandmarks::number;

// Dijkstra's search, over one component of the graph at a time.
class VisibilityDijkstra {
public:
    explicit VisibilityDijkstra(const VisibilityGraph& graph) : graph_(&graph), distances_(graph.corners(), infinity) {}

    void run_from(Index source) {
        for (const Index corner : component_) {
            distances_[corner] = infinity;
        }
        component_.clear();
        reach(source, 0);
        while (!queue_.empty()) {
            if (const PreciseKey key = queue_.pop(); distances_[key.item()] == key.priority()) {
                WEND_ASSERT(component_.empty() || distances_[component_.back()] <= key.priority());
                component_.push_back(key.item());
                for (const VisibilityGraph::Leg& leg : graph_->legs_from_corner(key.item())) {
                    reach(corner_of(leg.to), key.priority() + leg.length);
                }
            }
        }
    }

    /// Nearest first.
    [[nodiscard]] const Vector<Index>& component() const { return component_; }
    [[nodiscard]] double distance(Index corner) const { return distances_[corner]; }

private:
    void reach(Index corner, double distance) {
        if (distance < distances_[corner]) {
            distances_[corner] = distance;
            queue_.push({distance, corner});
        }
    }

    const VisibilityGraph* graph_;
    Vector<double> distances_;
    Vector<Index> component_;
    MinHeap<PreciseKey> queue_;
};

} // namespace

// Each landmark is the corner that is furthest from those before it.
CornerLandmarks::CornerLandmarks(const VisibilityGraph& graph)
    : components_(graph.corners(), none), distances_(graph.corners()) {
    VisibilityDijkstra dijkstra(graph);
    Vector<Index> first_landmarks;
    Vector<bool> is_seen(graph.corners());
    for (Index first = 0; first < graph.corners(); ++first) {
        if (is_seen[first]) {
            continue;
        }
        dijkstra.run_from(first);
        for (const Index corner : dijkstra.component()) {
            is_seen[corner] = true;
        }
        if (dijkstra.component().size() >= fewest_corners) {
            first_landmarks.push_back(dijkstra.component().back());
            step_ = std::max(step_, 2 * dijkstra.distance(first_landmarks.back()) / most_steps);
        }
    }
    Vector<double> to_nearest(graph.corners(), infinity);
    for (const Index first : first_landmarks) {
        Index furthest = first;
        for (std::size_t landmark = 0; landmark < number; ++landmark) {
            dijkstra.run_from(furthest);
            for (const Index corner : dijkstra.component()) {
                components_[corner] = first;
                distances_[corner][landmark] =
                    static_cast<std::int16_t>(std::min(dijkstra.distance(corner) / step_, most_steps));
                to_nearest[corner] = std::min(to_nearest[corner], dijkstra.distance(corner));
                furthest = to_nearest[corner] > to_nearest[furthest] ? corner : furthest;
            }
        }
    }
}

void CornerLandmarks::add_to(GoalBounds& goal, Index corner, double to_goal) const {
    if (goal.component == none && components_[corner] != none) {
        goal.component = components_[corner];
        goal.least.fill(static_cast<std::int16_t>(2 * most_steps));
        goal.most.fill(static_cast<std::int16_t>(-most_steps));
    }
    if (components_[corner] == goal.component) {
        const auto steps = static_cast<std::int16_t>(std::min(to_goal / step_, most_steps));
        for (std::size_t i = 0; i != number; ++i) {
            goal.least[i] = std::min(goal.least[i], static_cast<std::int16_t>(distances_[corner][i] + steps));
            goal.most[i] = std::max(goal.most[i], static_cast<std::int16_t>(distances_[corner][i] - steps));
        }
    }
}

} // namespace wend::detail

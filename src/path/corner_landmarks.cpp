#include "path/corner_landmarks.hpp"

#include <numeric>

namespace wend::detail {

void CornerLandmarks::forget(const VisibilityGraph& graph, std::span<const Index> nodes) {
    forgotten_ += nodes.size();
    if (2 * forgotten_ >= graph.nodes() || renewed_.size() > 2 * std::size_t{graph.nodes()}) {
        *this = {};
        return;
    }
    distances_.resize(placed_ > 0 ? graph.nodes() : 0, all(unreached));
    for (const Index node : placed_ > 0 ? nodes : std::span<const Index>()) {
        distances_[node] = all(unreached);
    }
}

void CornerLandmarks::lower(Index node, std::size_t landmark, float distance) {
    if (distance < unreached / 2 && std::min(distance, furthest) < distances_[node][landmark]) {
        distances_[node][landmark] = std::min(distance, furthest);
        open_[landmark].push(distances_[node][landmark], node);
    }
}

std::uint64_t CornerLandmarks::check_legs(const VisibilityGraph& graph, Index node) {
    std::uint64_t legs = 0;
    graph.each_neighbour(node, [&](Index other, double length) {
        const float steps = in_steps(length);
        for (std::size_t landmark = 0; landmark < placed_; ++landmark) {
            lower(node, landmark, distances_[other][landmark] + steps);
            lower(other, landmark, distances_[node][landmark] + steps);
        }
        ++legs;
    });
    return 1 + legs / 3;
}

void CornerLandmarks::find_components(const VisibilityGraph& graph) {
    components_.assign(graph.nodes(), none);
    Vector<bool> is_seen(graph.nodes());
    Vector<Index> members;
    Index components = 0;
    for (Index first = 0; first < graph.nodes(); ++first) {
        members.assign(is_seen[first] ? 0 : 1, first);
        is_seen[first] = true;
        for (std::size_t done = 0; done < members.size();) { // The list grows as it goes.
            graph.each_neighbour(members[done++], [&](Index other, double /*length*/) {
                if (!is_seen[other]) {
                    is_seen[other] = true;
                    members.push_back(other);
                }
            });
        }
        if (members.size() >= 2 * number) {
            std::for_each(members.begin(), members.end(), [&](Index node) { components_[node] = components; });
            ++components;
        }
    }
}

// The mean counts too, since one in the middle of open ground would tell little.
double CornerLandmarks::remoteness(const Distances& distances) const {
    const std::span<const float> known = std::span(distances).first(placed_);
    return *std::min_element(known.begin(), known.end()) +
           1.5 * std::accumulate(known.begin(), known.end(), 0.0) / static_cast<double>(placed_);
}

// Each component gets its own: first an outermost node, and then the one that is most remote from those before it.
void CornerLandmarks::place_landmark(const VisibilityGraph& graph) {
    if (placed_ == 0) {
        distances_.assign(graph.nodes(), all(unreached));
        forgotten_ = 0;
        find_components(graph);
    }
    Vector<std::pair<double, Index>> best;
    for (Index node = 0; node < count(components_); ++node) {
        if (const Index component = components_[node]; component != none) {
            const Distances& own = distances_[node];
            const double rank = placed_ == 0 ? 0.0 + graph.place_of(node).x + graph.place_of(node).y : remoteness(own);
            best.resize(std::max(count(best), component + 1), {-infinity, none});
            best[component] = rank < unreached / 2 ? std::max(best[component], {rank, node}) : best[component];
        }
    }
    for (const auto& [rank, node] : best) {
        node != none ? lower(node, placed_, 0) : void();
    }
    if (++placed_ == number) {
        components_ = Vector<Index>();
    }
}

bool CornerLandmarks::mend(const VisibilityGraph& graph, std::uint64_t& allowed) {
    const auto spend = [&](std::uint64_t work) { allowed -= std::min(allowed, work); };
    for (renewed_.resize(placed_ > 0 ? renewed_.size() : 0); !renewed_.empty() && allowed > 0; renewed_.pop_back()) {
        spend(check_legs(graph, renewed_.back()));
    }
    for (std::size_t landmark = 0; landmark < number && allowed > 0; ++landmark) {
        if (landmark == placed_) {
            place_landmark(graph);
            spend(graph.nodes() / 8);
        }
        for (Heap& open = open_[landmark]; !open.empty() && allowed > 0; spend(1)) {
            const float distance = open.least();
            if (const Index node = open.pop(); distances_[node][landmark] == distance) {
                graph.each_neighbour(
                    node, [&](Index other, double length) { lower(other, landmark, distance + in_steps(length)); });
            }
        }
    }
    if (allowed > 0) {
        renewed_ = Vector<Index>();
        open_ = {};
    }
    return allowed > 0;
}

void CornerLandmarks::add_to(GoalBounds& goal, Index node, double to_goal) const {
    const float steps = in_steps(to_goal);
    const Distances distances = distances_[node]; // A copy can't overlap the bounds, so the loop is vectorised.
    for (std::size_t i = 0; i != number; ++i) {
        const float own = distances[i];
        const float further = own + steps;
        const float nearer = own - steps;
        goal.least[i] = further < goal.least[i] ? further : goal.least[i];
        goal.most[i] = greater(goal.most[i], own < unreached ? nearer : -furthest);
    }
}

} // namespace wend::detail

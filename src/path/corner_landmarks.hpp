// Each node's distance from a few far-off ones, over a VisibilityGraph. Two places are at least as far apart as their
// distances from any landmark differ (Goldberg and Harrelson, 2005), which tells a search of the walls between them.
//
// That holds for any numbers that differ by no more than the length of each leg. So after a change it is enough to
// lower those that a new leg shows to be too high. Nothing raises them, so they are made anew after many changes.
#pragma once

#include "base/heap.hpp"
#include "path/visibility_graph.hpp"

namespace wend::detail {

class CornerLandmarks {
public:
    static constexpr std::size_t number = 16;
    /// In whole steps, so that sums are exact. They fill one cache line.
    struct alignas(64) Distances : std::array<float, number> {};

    /// What the nodes that see a goal tell of it.
    struct GoalBounds {
        Distances least = all(unreached); ///< The way from each landmark to the goal.
        Distances most = all(-furthest);  ///< A node further than this from the landmark is the excess from the goal.
    };

    /// For nodes of the graph that are other ones now.
    void forget(const VisibilityGraph& graph, std::span<const Index> nodes);
    /// The graph appends those that have new legs.
    [[nodiscard]] Vector<Index>& renewed() { return renewed_; }
    /// For a graph that is up to date. It takes its work off `allowed`, and is true once the bounds hold.
    bool mend(const VisibilityGraph& graph, std::uint64_t& allowed);

    void add_to(GoalBounds& goal, Index node, double to_goal) const;

    /// At most the way from the node to the goal.
    [[nodiscard]] double bound(Index node, const GoalBounds& goal) const {
        const Distances& own = distances_[node];
        std::array<float, 4> lanes{};
        for (std::size_t first = 0; first < number; first += lanes.size()) {
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                const std::size_t i = first + lane;
                lanes[lane] = greater(lanes[lane], greater(goal.least[i] - own[i], own[i] - goal.most[i]));
            }
        }
        const float greatest = greater(greater(lanes[0], lanes[1]), greater(lanes[2], lanes[3]));
        return greatest < unreached / 2 ? step * greatest : 0;
    }

    [[nodiscard]] std::size_t bytes() const { return distances_.size() * sizeof(Distances); }
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(distances_, components_, renewed_, open_); }

private:
    static constexpr double step = 32; ///< In pitches.
    static constexpr float furthest = 1U << 23U;
    static constexpr float unreached = 1e30F;

    static constexpr Distances all(float distance) {
        Distances distances{};
        distances.fill(distance);
        return distances;
    }
    /// Unlike std::max, it becomes one instruction for a whole vector.
    static float greater(float a, float b) { return a > b ? a : b; }
    static float in_steps(double length) {
        return static_cast<float>(static_cast<std::int32_t>(std::min<double>(length / step, furthest)));
    }

    void lower(Index node, std::size_t landmark, float distance);
    std::uint64_t check_legs(const VisibilityGraph& graph, Index node);
    void find_components(const VisibilityGraph& graph);
    [[nodiscard]] double remoteness(const Distances& distances) const;
    void place_landmark(const VisibilityGraph& graph);

    Vector<Distances> distances_;
    std::size_t placed_ = 0;
    std::size_t forgotten_ = 0; ///< Since the first was placed.
    Vector<Index> components_;  ///< While they are being placed. None for a node in a tiny one.
    Vector<Index> renewed_;
    std::array<Heap, number> open_;
};

} // namespace wend::detail

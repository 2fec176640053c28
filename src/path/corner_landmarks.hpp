// Each corner's distance from a few far-off ones, over a VisibilityGraph. Two places are at least as far apart as their
// distances from any landmark differ (Goldberg and Harrelson, 2005), which tells a search of the walls between them.
//
// This is the heuristic of ALT. The goal is no node of the graph, so its bounds come from the corners that see it.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/visibility_graph.hpp"

#include <array>

namespace wend::detail {

class CornerLandmarks {
public:
    static constexpr std::size_t number = 16;
    /// In steps of one size, rounded down. Every vector unit can take the greatest of 16-bit numbers.
    using Distances = std::array<std::int16_t, number>;

    /// What the corners that see a goal tell of it.
    struct GoalBounds {
        Index component = none;
        Distances least{}; ///< The way from each landmark to the goal.
        Distances most{};  ///< A corner further than this from the landmark is at least the excess from the goal.
    };

    /// Each connected component of the graph gets its own, unless it is tiny.
    explicit CornerLandmarks(const VisibilityGraph& graph);

    /// The bounds keep to the component of the first corner that has landmarks.
    void add_to(GoalBounds& goal, Index corner, double to_goal) const;

    /// At most the way from the corner to the goal.
    [[nodiscard]] double bound(Index corner, const GoalBounds& goal) const {
        if (components_[corner] != goal.component || goal.component == none) {
            return 0;
        }
        const Distances& own = distances_[corner];
        std::int16_t greatest = 0;
#pragma GCC unroll 1
        for (std::size_t i = 0; i != number; ++i) {
            const auto before = static_cast<std::int16_t>(goal.least[i] - own[i]);
            const auto beyond = static_cast<std::int16_t>(own[i] - goal.most[i]);
            const std::int16_t bound = std::max(before, beyond);
            greatest = std::max(greatest, bound);
        }
        return step_ * (greatest - 1);
    }

    [[nodiscard]] std::size_t bytes() const { return components_.size() * (sizeof(Index) + sizeof(Distances)); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(components_, distances_); }

private:
    double step_ = 1;
    Vector<Index> components_;
    Vector<Distances> distances_;
};

} // namespace wend::detail

// A lower bound on the cost to a goal, which allows for links that cost less than walking as far.
//
// The straight line at the lowest area cost would overestimate where there is a teleport. So the bound is the least
// over a few targets: the goal, and the starts of the best such shortcuts, each with a bound on the rest of the way.
// One constant stands for all other shortcuts. Platforms count as being where they are planned to be.
#pragma once

#include "base/assert.hpp"
#include "base/heap_bytes.hpp"
#include "path/area_cost_table.hpp"

namespace wend::detail {

class Heuristic {
public:
    void set_goal(const Mesh& mesh, const AreaCostTable& area_costs, Point goal);

    /// `distance_to(point)` is a lower bound on the way from `start` to a point, of which `certain` must be gone
    /// wherever it leads.
    template <class DistanceTo>
    [[nodiscard]] double least(Point start, double certain, const DistanceTo& distance_to) const {
        WEND_ASSERT(!targets_.empty());
        double least = lowest_cost_ * certain + rest_of_others_;
        for (const Target& target : targets_) {
            least = std::min(least,
                             lowest_cost_ * distance_to(frames_ == nullptr ? target.at : seen_from(start, target.at)) +
                                 target.rest);
        }
        return least;
    }
    [[nodiscard]] double from(Point point) const {
        return least(point, 0, [point](Point target) { return length(target - point); });
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(targets_); }

private:
    /// The goal, or the start of a shortcut.
    struct Target {
        Point at;
        double rest = 0; ///< The least cost from there.
    };

    [[nodiscard]] Point seen_from(Point start, Point target) const;

    const Frames* frames_ = nullptr; ///< Null without platforms.
    double lowest_cost_ = 1;
    Vector<Target> targets_;
    double rest_of_others_ = 0; ///< The least `rest` of the shortcuts that are no targets.
};

} // namespace wend::detail

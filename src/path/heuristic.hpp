// A lower bound on the cost to a goal, which allows for links that cost less than walking as far.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/area_prices.hpp"

namespace wend::detail {

class Heuristic {
public:
    void aim(const Mesh& mesh, const AreaCostTable& prices, Point goal);

    /// `distance_to(point)` is a lower bound on the way to a point, of which `certain` must be gone wherever it leads.
    template <class DistanceTo> [[nodiscard]] double least(double certain, const DistanceTo& distance_to) const {
        double least = price_ * certain + of_the_others_;
        for (const Target& target : targets_) {
            least = std::min(least, price_ * distance_to(target.at) + target.rest);
        }
        return least;
    }
    [[nodiscard]] double from(Point point) const {
        return least(0, [point](Point target) { return length(target - point); });
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(targets_); }

private:
    /// The goal, or the start of a shortcut.
    struct Target {
        Point at;
        double rest = 0; ///< The least cost from there.
    };

    double price_ = 1;
    Vector<Target> targets_;
    double of_the_others_ = 0; ///< The least `rest` of the shortcuts that are no targets.
};

} // namespace wend::detail

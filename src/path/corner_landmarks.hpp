// Each corner's distance from a few far-off ones, over a VisibilityGraph. Two places are at least as far apart as their
// distances from any landmark differ (Goldberg and Harrelson, 2005), which tells a search of the walls between them.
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
    struct Aim {
        Index part = none;
        Distances least{}; ///< The way from each landmark to the goal.
        Distances most{};  ///< A corner further than this from the landmark is at least the excess from the goal.
    };

    /// Each connected part of the graph gets its own, unless it is tiny.
    explicit CornerLandmarks(const VisibilityGraph& graph);

    /// The aim keeps to the part of the first corner that has landmarks.
    void add_to(Aim& aim, Index corner, double to_goal) const;

    /// At most the way from the corner to the goal.
    [[nodiscard]] double bound(Index corner, const Aim& aim) const {
        if (parts_[corner] != aim.part || aim.part == none) {
            return 0;
        }
        const Distances& own = distances_[corner];
        std::int16_t greatest = 0;
#pragma GCC unroll 1
        for (std::size_t i = 0; i != number; ++i) {
            const auto before = static_cast<std::int16_t>(aim.least[i] - own[i]);
            const auto beyond = static_cast<std::int16_t>(own[i] - aim.most[i]);
            const std::int16_t bound = std::max(before, beyond);
            greatest = std::max(greatest, bound);
        }
        return step_ * (greatest - 1);
    }

    [[nodiscard]] std::size_t bytes() const { return parts_.size() * (sizeof(Index) + sizeof(Distances)); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(parts_, distances_); }

private:
    double step_ = 1;
    Vector<Index> parts_;
    Vector<Distances> distances_;
};

} // namespace wend::detail

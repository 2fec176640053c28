// Each corner's distance from a few far-off ones. Two places are at least as far apart as their distances from any
// landmark differ (Goldberg and Harrelson, 2005), which tells a search of the walls that lie between them.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/corner_map.hpp"

namespace wend::detail {

class Landmarks {
public:
    static constexpr Index most = 16;
    static constexpr std::size_t bytes_each = sizeof(std::int32_t); ///< For each corner.
    /// Longer distances are held as this, which weakens the bounds but leaves them true.
    static constexpr std::int32_t farthest = 0x3FFFFFFF;
    using Distances = std::array<std::int32_t, most>;

    /// Each island gets its own: a multiple of 4 up to `most`. They take at most `max_bytes`, and `max_peak_bytes` with
    /// the memory that works them out.
    Landmarks(const CornerMap& map, const Stepping& stepping, std::size_t max_bytes, std::size_t max_peak_bytes);

    [[nodiscard]] Index number() const { return number_; }
    [[nodiscard]] std::size_t bytes() const { return distances_.size() * bytes_each; }

    [[nodiscard]] bool is_landmark(Index corner) const {
        const auto own = distances_.begin() + static_cast<std::ptrdiff_t>(std::size_t{corner} * number_);
        return std::find(own, own + number_, 0) != own + number_;
    }

    /// Lowers `distances` to those of a place that is `beyond` from the corner.
    template <Index Number> void lower(Distances& distances, Index corner, Length beyond) const {
        const std::int32_t* own = distances_.data() + std::size_t{corner} * Number;
        const auto added = static_cast<std::int32_t>(std::min<Length>(beyond, farthest));
#pragma GCC unroll 1
        for (Index i = 0; i != Number; ++i) {
            distances[i] = std::min(distances[i], own[i] + added);
        }
    }

    /// At most the distance from the corner to a place on its island. `Number` is `number()`.
    template <Index Number> [[nodiscard]] Length bound(Index corner, const Distances& place) const {
        const std::int32_t* own = distances_.data() + std::size_t{corner} * Number;
        std::int32_t greatest = 0;
#pragma GCC unroll 1
        for (Index i = 0; i != Number; ++i) {
            greatest = std::max(greatest, std::abs(own[i] - place[i]));
        }
        return greatest;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(distances_); }

private:
    Index number_ = 0;
    Vector<std::int32_t> distances_; ///< Corner by corner.
};

} // namespace wend::detail

#include "grid/landmarks.hpp"

#include "base/assert.hpp"
#include "grid/corner_sight.hpp"
#include "grid/length_queue.hpp"

#include <limits>

namespace wend::detail {
namespace {

constexpr Length unreached = std::numeric_limits<Length>::max();

// Dijkstra's search between corners that see each other, over one island at a time.
class Surveyor {
public:
    Surveyor(const CornerMap& map, const CornerSight& sight, const Stepping& stepping, std::size_t sights)
        : map_(&map), stepping_(stepping), distances_(map.corners(), unreached) {
        seen_.reserve(sights);
        first_seen_.reserve(map.corners() + 1);
        island_.reserve(map.corners());
        Vector<Index> seen;
        for (Index corner = 0; corner < map.corners(); ++corner) {
            first_seen_.push_back(count(seen_));
            sight.find_seen(map.cell(corner), seen);
            seen_.insert(seen_.end(), seen.begin(), seen.end());
        }
        first_seen_.push_back(count(seen_));
    }

    void survey_from(Index source) {
        for (const Index corner : island_) {
            distances_[corner] = unreached;
        }
        island_.clear();
        queue_.clear();
        reach(source, 0);
        while (!queue_.empty()) {
            if (const Index corner = queue_.pop(); distances_[corner] == queue_.priority()) {
                WEND_ASSERT(island_.empty() || distances_[island_.back()] <= distances_[corner]);
                island_.push_back(corner);
                const Point cell = map_->cell(corner);
                for (Index i = first_seen_[corner]; i < first_seen_[corner + 1]; ++i) {
                    reach(seen_[i], queue_.priority() + stepping_.distance(map_->cell(seen_[i]) - cell));
                }
            }
        }
    }

    /// Nearest first.
    [[nodiscard]] const Vector<Index>& island() const { return island_; }
    [[nodiscard]] Length distance(Index corner) const { return distances_[corner]; }

private:
    void reach(Index corner, Length distance) {
        if (distance < distances_[corner]) {
            distances_[corner] = distance;
            queue_.push(distance, corner);
        }
    }

    const CornerMap* map_;
    Stepping stepping_;
    Vector<Index> first_seen_;
    Vector<Index> seen_;
    Vector<Length> distances_;
    Vector<Index> island_;
    LengthQueue queue_;
};

std::uint64_t count_sights(const CornerMap& map, const CornerSight& sight) {
    std::uint64_t sights = 0;
    Vector<Index> seen;
    for (Index corner = 0; corner < map.corners(); ++corner) {
        sight.find_seen(map.cell(corner), seen);
        sights += seen.size();
    }
    return sights;
}

} // namespace

// Each landmark is the corner that is furthest from those before it.
Landmarks::Landmarks(const CornerMap& map, const Stepping& stepping, std::uint64_t max_bytes,
                     std::uint64_t max_peak_bytes) {
    const CornerSight sight(map, stepping.rule);
    const std::uint64_t sights = count_sights(map, sight);
    const std::uint64_t working_bytes = sight.bytes() + (sights + 2 * std::uint64_t{map.corners()}) * sizeof(Index) +
                                        2 * sizeof(Length) * std::uint64_t{map.corners()};
    if (working_bytes < max_peak_bytes && sights < none && map.corners() > 0) {
        const std::uint64_t room = std::min(max_bytes, max_peak_bytes - working_bytes);
        number_ = static_cast<Index>(std::min<std::uint64_t>(room / bytes_each / map.corners(), most)) / 4 * 4;
    }
    if (number_ == 0) {
        return;
    }
    distances_.resize(std::size_t{map.corners()} * number_);
    Surveyor surveyor(map, sight, stepping, static_cast<std::size_t>(sights));
    Vector<Length> to_nearest(map.corners(), unreached);
    for (Index first = 0; first < map.corners(); ++first) {
        if (to_nearest[first] != unreached) {
            continue;
        }
        surveyor.survey_from(first);
        Index furthest = surveyor.island().back();
        for (Index landmark = 0; landmark < number_; ++landmark) {
            surveyor.survey_from(furthest);

            for (const Index corner : surveyor.island()) {
                const Length distance = surveyor.distance(corner);
                distances_[std::size_t{corner} * number_ + landmark] =
                    static_cast<std::int32_t>(std::min<Length>(distance, farthest));
                to_nearest[corner] = std::min(to_nearest[corner], distance);
                furthest = to_nearest[corner] > to_nearest[furthest] ? corner : furthest;
            }
        }
    }
}

} // namespace wend::detail

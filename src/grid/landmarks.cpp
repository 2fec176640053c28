#include "grid/landmarks.hpp"

#include "base/assert.hpp"
#include "grid/corner_map.hpp"
#include "grid/length_queue.hpp"

#include <limits>

namespace wend::detail {
namespace {

/// Which corners see each other: the subgoal graph of Uras, Koenig and Hernández (2013). Unlike jumps, it holds a
/// shortest way to every corner, whether or not a path turns there.
class CornerSight {
public:
    CornerSight(const CornerMap& map, StepRule rule)
        : map_(&map), open_(&map.open()), rule_(rule), stops_(map.open(), corner_rule(rule)) {}

    /// The corners to which every order of the steps of a shortest way from an open cell is open, and passes no other.
    void find_seen(Point cell, Vector<Index>& found) const;
    [[nodiscard]] std::size_t bytes() const { return stops_.bytes(); }

private:
    [[nodiscard]] std::int32_t sweep_length(BitIndex bit, Heading heading) const;
    void scan_along(Point cell, Heading sweep, std::int32_t steps, Heading heading, std::int32_t limit,
                    Vector<Index>& found) const;

    const CornerMap* map_;
    const BitPlane* open_;
    StepRule rule_;
    ScanStops stops_;
};

// Scans and sweeps as jump point search does. Until the end, `found` holds bit indices, which fit an Index.
void CornerSight::find_seen(Point cell, Vector<Index>& found) const {
    found.clear();
    const BitIndex bit = open_->bit_of(cell);
    const auto offer = [&](Heading heading, std::int32_t steps) {
        if (const BitIndex end = bit + steps * open_->offset_of(step_of(heading)); map_->is_corner(end)) {
            found.push_back(static_cast<Index>(end));
        }
    };
    const Heading aside = rule_ == StepRule::four ? 2 : 1;
    std::array<std::int32_t, 8> distances{};
    for (Heading heading = 0; heading < 8; heading += 2 * aside) {
        distances[heading] = stops_.distance(stops_.bit_of(heading, cell));
        offer(heading, distances[heading]);
    }
    for (Heading sweep = aside; sweep < 8; sweep += 2 * aside) {
        const std::int32_t steps = sweep_length(bit, sweep);
        if (can_step(*open_, rule_, cell + step_of(sweep) * steps, step_of(sweep))) {
            offer(sweep, steps + 1);
        }
        for (const Heading heading : {sweep - aside, (sweep + aside) % 8}) {
            scan_along(cell, sweep, steps, heading, distances[heading], found);
        }
    }
    for (Index& entry : found) {
        entry = map_->corner_at(entry);
    }
}

// The steps that come before a wall or a corner.
std::int32_t CornerSight::sweep_length(BitIndex bit, Heading heading) const {
    const Point step = step_of(heading);
    const BitIndex ahead = open_->offset_of(step);
    const BitIndex across = open_->offset_of({0, step.y});
    std::int32_t steps = 0;
    for (; open_->test(bit + ahead) && !map_->is_corner(bit + ahead) &&
           may_pass(rule_, open_->test(bit + step.x), open_->test(bit + across));
         bit += ahead) {
        ++steps;
    }
    return steps;
}

// No scan need go as far as the one before it was stopped: a shortest way to what lies beyond passes a corner.
void CornerSight::scan_along(Point cell, Heading sweep, std::int32_t steps, Heading heading, std::int32_t limit,
                             Vector<Index>& found) const {
    const BitIndex stop_step = stops_.offset_of(heading, step_of(sweep));
    const BitIndex open_step = open_->offset_of(step_of(sweep));
    const BitIndex scan_step = open_->offset_of(step_of(heading));
    BitIndex stop_bit = stops_.bit_of(heading, cell);
    BitIndex bit = open_->bit_of(cell);
    for (; steps > 0 && limit > 1; --steps) {
        stop_bit += stop_step;
        bit += open_step;
        if (const std::int32_t distance = stops_.distance(stop_bit); distance < limit) {
            limit = distance;
            if (map_->is_corner(bit + distance * scan_step)) {
                found.push_back(static_cast<Index>(bit + distance * scan_step));
            }
        }
    }
}

constexpr Length unreached = std::numeric_limits<Length>::max();

// Dijkstra's search between corners that see each other, over one island at a time.
class CornerDijkstra {
public:
    CornerDijkstra(const CornerMap& map, const CornerSight& sight, const Stepping& stepping, std::size_t edges)
        : map_(&map), stepping_(stepping), distances_(map.corners(), unreached) {
        seen_.reserve(edges);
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

    void run_from(Index source) {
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

std::uint64_t count_edges(const CornerMap& map, const CornerSight& sight) {
    std::uint64_t edges = 0;
    Vector<Index> seen;
    for (Index corner = 0; corner < map.corners(); ++corner) {
        sight.find_seen(map.cell(corner), seen);
        edges += seen.size();
    }
    return edges;
}

} // namespace

// Each landmark is the corner that is furthest from those before it.
Landmarks::Landmarks(const CornerMap& map, const Stepping& stepping, std::uint64_t max_bytes,
                     std::uint64_t max_peak_bytes) {
    const CornerSight sight(map, stepping.rule);
    const std::uint64_t edges = count_edges(map, sight);
    const std::uint64_t working_bytes = sight.bytes() + (edges + 2 * std::uint64_t{map.corners()}) * sizeof(Index) +
                                        2 * sizeof(Length) * std::uint64_t{map.corners()};
    if (working_bytes < max_peak_bytes && edges < none && map.corners() > 0) {
        const std::uint64_t room = std::min(max_bytes, max_peak_bytes - working_bytes);
        number_ = static_cast<Index>(std::min<std::uint64_t>(room / bytes_each / map.corners(), most)) / 4 * 4;
    }
    if (number_ == 0) {
        return;
    }
    distances_.resize(std::size_t{map.corners()} * number_);
    CornerDijkstra dijkstra(map, sight, stepping, static_cast<std::size_t>(edges));
    Vector<Length> to_nearest(map.corners(), unreached);
    for (Index first = 0; first < map.corners(); ++first) {
        if (to_nearest[first] != unreached) {
            continue;
        }
        dijkstra.run_from(first);
        Index furthest = dijkstra.island().back();
        for (Index landmark = 0; landmark < number_; ++landmark) {
            dijkstra.run_from(furthest);

            for (const Index corner : dijkstra.island()) {
                const Length distance = dijkstra.distance(corner);
                distances_[std::size_t{corner} * number_ + landmark] =
                    static_cast<std::int32_t>(std::min<Length>(distance, farthest));
                to_nearest[corner] = std::min(to_nearest[corner], distance);
                furthest = to_nearest[corner] > to_nearest[furthest] ? corner : furthest;
            }
        }
    }
}

} // namespace wend::detail

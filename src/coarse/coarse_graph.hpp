// The clusters of one ground for one kind of walker, joined at their ports.
//
// Large grounds get up to two further levels, whose clusters hold four by four of the level below and keep only some of
// their ports. So a search stays small at any size, and a change costs one table on each level.
//
// It is a cache: whatever is mended when, a graph that is up to date is a function of the ground alone.
#pragma once

#include "base/ordered.hpp"
#include "coarse/cluster_table.hpp"
#include "geometry/box.hpp"

#include <wend/scheduler.hpp>

#include <array>
#include <mutex>

namespace wend::detail {

/// The cluster of that level that holds one of the lowest.
inline Point above(Point cluster, Index levels) { return {cluster.x >> (2 * levels), cluster.y >> (2 * levels)}; }

inline Point cluster_at(Point at, std::int32_t side) { return {floor_divide(at.x, side), floor_divide(at.y, side)}; }

/// Calls `visit(cluster)` for each of the lowest level that meets the box.
template <class Visit> void each_cluster(const Box& box, std::int32_t side, const Visit& visit) {
    const Point last = cluster_at(box.max, side);
    for (Point cluster = cluster_at(box.min, side); cluster.x <= last.x; ++cluster.x) {
        for (cluster.y = floor_divide(box.min.y, side); cluster.y <= last.y; ++cluster.y) {
            visit(cluster);
        }
    }
}

class CoarseGraph {
public:
    static constexpr Index most_levels = 3;

    struct Link {
        Index cluster = none;
        Index port = none;
    };
    struct Cluster {
        SharedTable table;
        Vector<Link> beyond; ///< For each port.

        /// A table that two graphs have counts half in each.
        [[nodiscard]] std::size_t heap_bytes() const {
            return heap_bytes_of(beyond) +
                   heap_bytes_of(table) / static_cast<std::size_t>(std::max(table.use_count(), 1L));
        }
    };

    /// `side` is that of a cluster of the lowest level.
    explicit CoarseGraph(std::int32_t side) : side_(side) {}
    CoarseGraph(const CoarseGraph&) = delete;
    CoarseGraph(CoarseGraph&&) = delete;
    CoarseGraph& operator=(const CoarseGraph&) = delete;
    CoarseGraph& operator=(CoarseGraph&&) = delete;
    virtual ~CoarseGraph() = default;

    [[nodiscard]] std::int32_t side() const { return side_; }

    /// The cluster's ground has changed, or that just beyond its rim. Nothing else may use the graph meanwhile.
    void mark(Point cluster) { marks_ += levels_[0].outdated.try_emplace(cluster, true).second ? 1 : 0; }

    /// Then it would be about as quick to make it anew.
    [[nodiscard]] bool is_mostly_outdated() const { return marks_ > levels_[0].numbers.size() + 64; }

    // Any number of threads may call these two at once.

    /// Brings one table up to date, after all of the levels below. Null if there is no such cluster.
    SharedTable mend(Index level, Point cluster);
    void mend_all(const Scheduler& scheduler = {});

    // The rest is for a graph that is up to date.

    [[nodiscard]] Index levels() const { return levels_in_use_; }
    [[nodiscard]] float least_rate() const { return least_rate_; }
    /// None if it has no ports.
    [[nodiscard]] Index find(Index level, Point cluster) const {
        const auto found = levels_[level].numbers.find(cluster);
        return found != levels_[level].numbers.end() ? found->second : none;
    }
    [[nodiscard]] const Cluster& at(Index level, Index number) const { return levels_[level].clusters[number]; }

    [[nodiscard]] virtual std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(levels_[0], levels_[1], levels_[2]);
    }

protected:
    void add(Point cluster) { levels_[0].outdated[cluster] = true; }

private:
    struct Level {
        Vector<Cluster> clusters;
        Vector<Index> unused;
        Map<Point, Index> numbers;
        Map<Point, bool> outdated; ///< False if only a neighbour has changed.

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(clusters, unused, numbers, outdated); }
    };

    /// For the lowest level, on any thread.
    [[nodiscard]] virtual SharedTable make_table(Point cluster) const = 0;

    void mark_upper(Index level, Point cluster);
    [[nodiscard]] SharedTable table_at(Index level, Point cluster) const;
    [[nodiscard]] SharedTable renewed(Index level, Point cluster, bool has_changed) const;
    void put(Index level, Point cluster, SharedTable table);
    void mend_level(Index level, const Scheduler& scheduler);
    void choose_levels();

    std::int32_t side_;
    mutable std::mutex mutex_;
    std::array<Level, most_levels> levels_;
    Index levels_in_use_ = 1;
    float least_rate_ = no_way;
    bool has_new_tables_ = false;
    std::size_t marks_ = 0; ///< Since it was last up to date.
};

} // namespace wend::detail

#include "coarse/coarse_graph.hpp"

#include "base/parallel.hpp"
#include "coarse/upper_table.hpp"

namespace wend::detail {

void CoarseGraph::mark_upper(Index level, Point cluster) {
    Level& own = levels_[level];
    own.outdated[cluster] = true;
    for (std::int32_t around = 0; around < 9; ++around) {
        own.outdated.try_emplace(cluster + Point{around % 3 - 1, around / 3 - 1}, false);
    }
}

SharedTable CoarseGraph::table_at(Index level, Point cluster) const {
    const Index number = find(level, cluster);
    return number != none ? at(level, number).table : nullptr;
}

SharedTable CoarseGraph::renewed(Index level, Point cluster, bool has_changed) const {
    return level == 0 ? make_table(cluster)
                      : make_upper_table(*this, level, cluster, has_changed ? nullptr : table_at(level, cluster));
}

void CoarseGraph::put(Index level, Point cluster, SharedTable table) {
    Level& own = levels_[level];
    Index number = find(level, cluster);
    const bool is_empty = !table || table->ports.empty();
    if (number == none ? is_empty : own.clusters[number].table == table) {
        return;
    }
    has_new_tables_ = true;
    if (level + 1 < levels_in_use_) {
        mark_upper(level + 1, above(cluster, 1));
    }
    if (number == none) {
        if (own.unused.empty()) {
            own.unused.push_back(count(own.clusters));
            own.clusters.emplace_back();
        }
        number = own.numbers[cluster] = own.unused.back();
        own.unused.pop_back();
    }
    for (const Link& link : std::exchange(own.clusters[number], {}).beyond) {
        if (link.cluster != none) {
            own.clusters[link.cluster].beyond[link.port] = {};
        }
    }
    if (is_empty) {
        own.numbers.erase(cluster);
        own.unused.push_back(number);
        return;
    }
    Vector<Link> links(table->ports.size());
    for (Index port = 0; port < count(links); ++port) {
        const Index other = find(level, above(table->ports[port].beyond, level));
        if (const Index twin = other != none ? at(level, other).table->find(table->ports[port].key) : none;
            twin != none) {
            links[port] = {other, twin};
            own.clusters[other].beyond[twin] = {number, port};
        }
    }
    own.clusters[number] = {std::move(table), std::move(links)};
}

void CoarseGraph::mend_level(Index level, const Scheduler& scheduler) {
    Map<Point, bool>& outdated = levels_[level].outdated;
    if (!outdated.empty()) {
        const Vector<std::pair<Point, bool>> clusters(outdated.begin(), outdated.end());
        outdated.clear();
        Vector<SharedTable> tables(clusters.size());
        parallel_for(scheduler, count(clusters),
                     [&](Index i) { tables[i] = renewed(level, clusters[i].first, clusters[i].second); });
        for (std::size_t i = 0; i < clusters.size(); ++i) {
            put(level, clusters[i].first, std::move(tables[i]));
        }
    }
    if (level == 0) {
        choose_levels();
    }
}

void CoarseGraph::choose_levels() {
    const std::size_t clusters = levels_[0].numbers.size();
    const Index wanted = 1 + (clusters > 400 ? 1 : 0) + (clusters > 6400 ? 1 : 0);
    for (; levels_in_use_ > wanted; --levels_in_use_) {
        levels_[levels_in_use_ - 1] = {};
    }
    for (; levels_in_use_ < wanted; ++levels_in_use_) {
        for (const auto& [cluster, number] : levels_[0].numbers) {
            levels_[levels_in_use_].outdated[above(cluster, levels_in_use_)] = true;
        }
    }
}

SharedTable CoarseGraph::mend(Index level, Point cluster) {
    const std::scoped_lock lock(mutex_);
    for (Index lower = 0; lower < level; ++lower) {
        mend_level(lower, {});
    }
    if (const auto outdated = levels_[level].outdated.extract(cluster)) {
        put(level, cluster, renewed(level, cluster, outdated.mapped()));
    }
    return table_at(level, cluster);
}

void CoarseGraph::mend_all(const Scheduler& scheduler) {
    const std::scoped_lock lock(mutex_);
    for (Index level = 0; level < levels_in_use_; ++level) {
        mend_level(level, scheduler);
    }
    marks_ = 0;
    if (std::exchange(has_new_tables_, false)) {
        least_rate_ = no_way;
        for (const Cluster& cluster : levels_[levels_in_use_ - 1].clusters) {
            least_rate_ = cluster.table ? std::min(least_rate_, cluster.table->least_rate) : least_rate_;
        }
    }
}

} // namespace wend::detail

// What a coarse graph knows of one square of the ground: the ways in and out, and the cost from each to each. These are
// the clusters and entrances of HPA* (Botea, Müller and Schaeffer, 2004).
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "base/sort.hpp"
#include "geometry/point.hpp"

#include <limits>

namespace wend::detail {

inline constexpr float no_way = std::numeric_limits<float>::infinity();

/// A point of a cluster's border, or the end of a link that leads to another cluster.
struct Port {
    std::uint64_t key = 0; ///< The port that it leads to has the same.
    HighPoint place{};
    Index polygon = none;
    Point home{};   ///< Its cluster of the lowest level,
    Point beyond{}; ///< and the one that it leads to.
    float toll = 0; ///< For going through.
    float ground_cost = 1;
    bool is_entry = true;
    bool is_exit = true;
};

/// It depends only on the ground of its cluster and on its rim, and not on the changes that led to them.
struct ClusterTable {
    Vector<Port> ports;  ///< By key.
    Vector<float> costs; ///< Within the cluster: a row for each port as an entry, and a column for each as an exit.
    float least_rate = no_way; ///< No cost or toll is less than this times the straight line.
    std::uint64_t rim = 0;     ///< On an upper level, a digest of its ports, in which its neighbours have a say.
    std::uint64_t work = 0;    ///< That it took.
    bool is_filtered = false;  ///< It isn't that of the graph for no filter.

    /// None if there is no such port.
    [[nodiscard]] Index find(std::uint64_t key) const {
        const auto found =
            std::partition_point(ports.begin(), ports.end(), [key](const Port& port) { return port.key < key; });
        return found != ports.end() && found->key == key ? static_cast<Index>(found - ports.begin()) : none;
    }
    [[nodiscard]] float cost(Index entry, Index exit) const { return costs[entry * ports.size() + exit]; }

    void sort_ports() {
        quicksort(ports.begin(), ports.end(), [](const Port& a, const Port& b) { return a.key < b.key; });
        const auto are_twins = [](const Port& a, const Port& b) { return a.key == b.key; };
        ports.erase(std::unique(ports.begin(), ports.end(), are_twins), ports.end());
        ports.shrink_to_fit();
    }

    void set_cost(Index entry, Index exit, double cost) {
        if (entry != exit && ports[entry].is_entry && ports[exit].is_exit) {
            costs[entry * ports.size() + exit] = static_cast<float>(cost);
            note_rate(cost, length(ports[exit].place.at - ports[entry].place.at));
        }
    }
    void set_both_ways(Index one, Index other, double cost) {
        set_cost(one, other, cost);
        set_cost(other, one, cost);
    }
    void note_rate(double cost, double distance) {
        least_rate = distance > 0 ? std::min(least_rate, static_cast<float>(cost / distance)) : least_rate;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(ports, costs); }
};

using SharedTable = std::shared_ptr<const ClusterTable>;

} // namespace wend::detail

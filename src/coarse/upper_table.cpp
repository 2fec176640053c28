#include "coarse/upper_table.hpp"

#include "base/digest.hpp"
#include "base/sort.hpp"
#include "coarse/coarse_search.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// Both sides of a border choose alike. A port is dropped if another is a short way from it on both sides, so whatever
// was connected stays so.
void choose_ports(const CoarseGraph& graph, Index level, const CoarseGraph::Cluster& part, Point cluster,
                  Vector<Port>& chosen) {
    const ClusterTable& table = *part.table;
    Vector<Index> leaving;
    for (Index port = 0; port < count(table.ports); ++port) {
        if (above(table.ports[port].beyond, level) != cluster && part.beyond[port].cluster != none) {
            leaving.push_back(port);
        }
    }
    const auto is_walked = [&](Index port) { return table.ports[port].is_entry && table.ports[port].is_exit; };
    const auto share_side = [&](Index a, Index b) {
        return is_walked(a) && is_walked(b) && part.beyond[a].cluster == part.beyond[b].cluster;
    };
    const auto furthest_from = [&](Index port) {
        double furthest = 0;
        for (const Index other : leaving) {
            const double apart = length(table.ports[other].place.at - table.ports[port].place.at);
            furthest = share_side(port, other) ? std::max(furthest, apart) : furthest;
        }
        return furthest;
    };
    // Cheap ground first, and then the middle of the side.
    Vector<std::tuple<float, double, std::uint64_t, Index>> order;
    for (const Index port : leaving) {
        order.emplace_back(table.ports[port].ground_cost, furthest_from(port), table.ports[port].key, port);
    }
    quicksort(order.begin(), order.end());
    const double reach = graph.side() * static_cast<double>(1U << (2 * (level - 1)));
    Vector<Index> kept;
    for (const auto& [ground_cost, furthest, key, port] : order) {
        const CoarseGraph::Link link = part.beyond[port];
        const ClusterTable& other = *graph.at(level - 1, link.cluster).table;
        const auto stands_in = [&, from = port, most = reach * ground_cost](Index to) {
            const Index twin = part.beyond[to].port;
            return share_side(from, to) && std::max({table.cost(from, to), table.cost(to, from),
                                                     other.cost(link.port, twin), other.cost(twin, link.port)}) <= most;
        };
        if (std::none_of(kept.begin(), kept.end(), stands_in)) {
            kept.push_back(port);
            chosen.push_back(table.ports[port]);
        }
    }
}

} // namespace

SharedTable make_upper_table(const CoarseGraph& graph, Index level, Point cluster, const SharedTable& kept) {
    ClusterTable table;
    each_part(cluster, [&](Point place) {
        if (const Index number = graph.find(level - 1, place); number != none) {
            choose_ports(graph, level, graph.at(level - 1, number), cluster, table.ports);
            table.least_rate = std::min(table.least_rate, graph.at(level - 1, number).table->least_rate);
        }
    });
    table.sort_ports();
    Digest rim;
    for (const Port& port : table.ports) {
        rim.add(port.key);
    }
    table.rim = rim.value();
    if (kept && kept->rim == table.rim) {
        return kept;
    }
    CoarseSearch search;
    search.fill_costs(graph, level, cluster, table);
    table.work = search.take_work();
    return make_shared_object<ClusterTable>(std::move(table));
}

} // namespace wend::detail

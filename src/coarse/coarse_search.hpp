// A* over the ports of a CoarseGraph. A far route is found on the highest level first, and then on each below, in
// windows that slide along the route above.
#pragma once

#include "base/heap.hpp"
#include "base/index_map.hpp"
#include "coarse/coarse_graph.hpp"

#include <span>

namespace wend::detail {

/// Calls `visit(part)` for each cluster of the level below.
template <class Visit> void each_part(Point cluster, const Visit& visit) {
    for (std::int32_t part = 0; part < 16; ++part) {
        visit(cluster * 4 + Point{part % 4, part / 4});
    }
}

/// How one end of a trip joins the ports of its cluster.
struct Join {
    Point at;
    Point cluster;       ///< Of the lowest level.
    Vector<float> costs; ///< To each port from a start, or from each to a goal.

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(costs); }
};

/// Working memory for one search at a time.
class CoarseSearch {
public:
    struct Question {
        const CoarseGraph* graph = nullptr;
        const Join* start = nullptr;
        const Join* goal = nullptr;
        float direct = no_way; ///< The cost within the cluster, if both ends are in one.
    };

    /// False if there is no way. A sketch has only its first stretch on the lowest level.
    bool find(const Question& question, bool is_sketch);
    /// The same for a caller that will search whole clusters: a port of each, but for the goal's, through which the
    /// cheapest way may lead if ports are up to `astray` off it. Of very many, it gives the likeliest.
    std::span<const Port* const> find_near_best(const Question& question, double astray);
    /// About that of the route that `find` found.
    [[nodiscard]] double cost() const { return cost_; }
    /// The ports by which that leaves its clusters, and those at which links land.
    [[nodiscard]] std::span<const Port* const> route() const { return route_; }

    /// Until `restore_costs`, this search alone takes these tables for those clusters of the lowest level. They have
    /// the same ports, and no lower costs.
    void replace_costs(const CoarseGraph& graph, Vector<ClusterTable> tables);
    void restore_costs() { replaced_.clear(); }

    /// For an upper cluster that has its ports.
    void fill_costs(const CoarseGraph& graph, Index level, Point cluster, ClusterTable& table);

    std::uint64_t take_work() { return std::exchange(effort_, 0) / effort_in_work; }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(first_label_, labels_, costs_, open_, from_start_, to_goal_, route_, upper_route_, tail_,
                             replaced_, near_best_, is_listed_, excesses_, hops_);
    }

private:
    static constexpr std::uint64_t effort_in_work = 56; ///< A unit of effort is about one cost that is compared.

    /// The best way found to leave by a port; backward, from entering by it.
    struct Label {
        Index parent = none;
        Index cluster = none;
        Index first = 0; ///< Of its cluster's.
        bool is_done = false;
    };

    struct Replaced {
        Index level = 0;
        Index cluster = none;
        ClusterTable table;

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(table); }
    };

    [[nodiscard]] const ClusterTable& table_at(Index level, Index cluster) const {
        for (const Replaced& replaced : replaced_) {
            if (replaced.level == level && replaced.cluster == cluster) {
                return replaced.table;
            }
        }
        return *graph_->at(level, cluster).table;
    }
    [[nodiscard]] const Port& port_of(Index label) const {
        return graph_->at(level_, labels_[label].cluster).table->ports[label - labels_[label].first];
    }
    void begin(Index level, bool is_confined, bool is_backward);
    Index admit(Index cluster);
    void admit_parts(Point cluster);
    void admit_round(Point lowest);
    void relax(Index first, const ClusterTable& table, const float* costs, std::size_t stride, float base,
               Index parent);
    void start_from(Point cluster, std::span<const float> costs);
    bool run(std::uint64_t most_labels);
    Index label_of(const Port& port);
    void lift(const Join& end, bool is_goal, Index level);
    void aim_at_goal(float rate);
    void aim_at(const Port& port, float rate);
    void append_route();
    bool search_admitted(float rate, std::uint64_t most_labels);
    Index search_top(const Question& question);
    bool search_window(Index level, std::size_t first, std::size_t target);
    [[nodiscard]] std::size_t upper_exit_after(std::size_t first, double distance) const;
    bool refine(Index level, bool is_sketch);

    float slack_of_best(double astray);
    void trace_back(Index cluster, const float* costs, std::size_t stride, float due, float excess);
    void list_near_best(std::size_t most_others);
    void search_below(Index level);

    const CoarseGraph* graph_ = nullptr;
    const Join* start_ = nullptr;
    const Join* goal_ = nullptr;
    float direct_ = no_way;
    Index level_ = 0;
    bool is_confined_ = false; ///< To the clusters that were admitted.
    bool is_backward_ = false;
    Index last_cluster_ = none; ///< The goal's, if that is the target;
    Index last_label_ = none;   ///< otherwise the target is this.
    Point target_;
    float rate_ = 0;            ///< The estimate is this times the straight line to the target,
    float rebate_ = 0;          ///< less this.
    float least_rate_ = no_way; ///< Of the clusters that were admitted.
    float best_ = no_way;
    float cost_ = no_way;
    float slack_ = 0; ///< It goes on to routes that cost this much more.
    Index best_label_ = none;
    std::uint64_t effort_ = 0;

    Vector<Replaced> replaced_;
    IndexMap first_label_;
    Vector<Label> labels_;
    Vector<float> costs_; ///< Of the labels. They stand apart, so that a row is compared at once.
    Heap open_;
    std::array<Vector<float>, CoarseGraph::most_levels> from_start_;
    std::array<Vector<float>, CoarseGraph::most_levels> to_goal_;
    Vector<const Port*> route_;
    Vector<const Port*> upper_route_;
    Vector<const Port*> tail_; ///< Of the last window, which the next does again.

    Vector<const Port*> near_best_;
    IndexMap is_listed_;
    Vector<float> excesses_; ///< For each label: of the best route through it, over the best of all.
    Vector<float> hops_;
};

} // namespace wend::detail

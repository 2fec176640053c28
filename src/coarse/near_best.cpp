// CoarseSearch's other way down the levels: all the clusters through which a route is nearly as cheap as the best.
//
// A search runs on until it has the cost to every port that such a route can use. Another then goes back from the goal
// and adds up what each hop loses against those costs (the sidetracks of Eppstein, 1998). Each level confines the next.
#include "base/sort.hpp"
#include "coarse/coarse_search.hpp"

namespace wend::detail {

// A port is some way off the best place to cross, so a route's cost is uncertain. The errors partly cancel on a long
// one, unless a little dear ground outweighs the rest. The slack is what could hide a way that is 3% cheaper.
float CoarseSearch::slack_of_best(double astray) {

    constexpr double allowed = 0.03;
    constexpr double least = 0.003; // That keeps the mean low.
    double variance = 0;
    hops_.clear();
    float after = best_;
    for (Index number = best_label_; number != none; number = labels_[number].parent) {
        const double error = astray * port_of(number).ground_cost;
        variance += error * error;
        hops_.push_back(after - costs_[number]);
        after = costs_[number];
    }
    hops_.push_back(after);
    quicksort(hops_.begin(), hops_.end());
    for (const float hop : hops_) {
        const double outstanding = 2 * std::max(0.0F, hop - 2 * hops_[hops_.size() / 2]);
        variance += outstanding * outstanding;
    }
    return static_cast<float>(std::max(std::sqrt(variance) - allowed * best_, least * best_));
}

// The ports by which the cluster can be entered lose `excess`, and whatever more than `due` it costs to get there.
void CoarseSearch::trace_back(Index cluster, const float* costs, std::size_t stride, float due, float excess) {
    const CoarseGraph::Cluster& own = graph_->at(level_, cluster);
    effort_ += 3 * own.beyond.size();
    for (Index port = 0; port < count(own.beyond); ++port) {
        const auto [before, twin] = own.beyond[port];
        const Index first = before != none ? first_label_.find(before) : none;
        if (first == none || !own.table->ports[port].is_entry) {
            continue;
        }
        const float through = costs_[first + twin] + own.table->ports[port].toll + costs[port * stride];
        if (const float sum = excess + std::max(0.0F, through - due); sum < excesses_[first + twin]) {
            excesses_[first + twin] = sum;
            open_.push(sum, first + twin);
        }
    }
}

// The best route, and then the others by their excess.
void CoarseSearch::list_near_best(std::size_t most_others) {
    is_listed_.clear();
    near_best_.clear();
    for (const Port* port : route_) {
        is_listed_[graph_->find(level_, above(port->home, level_))] = 0;
        near_best_.push_back(port);
    }
    open_.clear();
    excesses_.assign(costs_.size(), slack_);
    trace_back(last_cluster_, to_goal_[level_].data(), 1, best_, 0);
    while (!open_.empty() && near_best_.size() < route_.size() + most_others) {
        const float excess = open_.least();
        if (const Index number = open_.pop(); excesses_[number] == excess) {
            const Index cluster = labels_[number].cluster;
            const ClusterTable& table = *graph_->at(level_, cluster).table;
            if (std::exchange(is_listed_[cluster], 0) == none) {
                near_best_.push_back(&port_of(number));
            }
            trace_back(cluster, &table.costs[number - labels_[number].first], table.ports.size(), costs_[number],
                       excess);
            effort_ += 12;
        }
    }
}

// Within the clusters that were listed on the level above.
void CoarseSearch::search_below(Index level) {
    begin(level, true, false);
    admit_round(start_->cluster);
    admit_round(goal_->cluster);
    for (const Port* port : near_best_) {
        admit_parts(above(port->home, level + 1));
    }
    search_admitted(least_rate_, never);
}

std::span<const Port* const> CoarseSearch::find_near_best(const Question& question, double astray) {
    constexpr std::array further_astray{1, 3, 9}; // On each level.
    constexpr std::uint64_t most_labels_beyond_best = 4000;
    constexpr std::size_t most_rivals = 512; // On the lowest level.
    near_best_.clear();
    for (Index level = search_top(question); best_ < no_way; search_below(--level)) {
        slack_ = slack_of_best(astray * further_astray[level]);
        run(most_labels_beyond_best);
        list_near_best(most_rivals >> (3 * level));
        if (level == 0) {
            return near_best_;
        }
    }
    return {};
}

} // namespace wend::detail

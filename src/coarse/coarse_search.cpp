#include "coarse/coarse_search.hpp"

#include "geometry/yard.hpp"

namespace wend::detail {
namespace {

// A platform may be anywhere.
float straight_way(Point from, Point to) {
    return std::max(from.x, to.x) >= yard_start ? 0 : static_cast<float>(length(to - from));
}

} // namespace

void CoarseSearch::begin(Index level, bool is_confined, bool is_backward) {
    level_ = level;
    is_confined_ = is_confined;
    is_backward_ = is_backward;
    last_cluster_ = last_label_ = best_label_ = none;
    best_ = least_rate_ = no_way;
    rate_ = rebate_ = slack_ = 0;
    first_label_.clear();
    labels_.clear();
    costs_.clear();
    open_.clear();
}

// Returns its first label.
Index CoarseSearch::admit(Index cluster) {
    effort_ += 16;
    if (cluster == none) {
        return none;
    }
    Index& first = first_label_[cluster];
    if (first == none) {
        first = count(labels_);
        for (std::size_t port = graph_->at(level_, cluster).beyond.size(); port > 0; --port) {
            labels_.push_back({none, cluster, first});
            costs_.push_back(no_way);
        }
        least_rate_ = std::min(least_rate_, graph_->at(level_, cluster).table->least_rate);
    }
    return first;
}

void CoarseSearch::admit_parts(Point cluster) {
    each_part(cluster, [this](Point part) { admit(graph_->find(level_, part)); });
}

// The best way may run just beside the upper clusters, or cut a corner between two.
void CoarseSearch::admit_round(Point lowest) {
    admit_parts(above(lowest, level_ + 1));
    for (std::int32_t around = 0; around < 25; ++around) {
        const Point part = above(lowest, level_) + Point{around % 5 - 2, around / 5 - 2};
        if (above(part, 1) != above(lowest, level_ + 1)) {
            admit(graph_->find(level_, part));
        }
    }
}

void CoarseSearch::relax(Index first, const ClusterTable& table, const float* costs, std::size_t stride, float base,
                         Index parent) {
    constexpr Index at_once = 32;
    const Index ports = count(table.ports);
    effort_ += ports;
    for (Index row = 0; row < ports; row += at_once) {
        std::uint32_t better = 0; // A branch for each would often be mispredicted.
        for (Index port = std::min(ports, row + at_once); port-- > row;) {
            better = 2 * better + (base + costs[port * stride] < costs_[first + port] ? 1 : 0);
        }
        for (; better != 0; better &= better - 1) {
            const Index port = row + static_cast<Index>(std::countr_zero(better));
            if (Label& label = labels_[first + port]; !label.is_done) {
                const float cost = costs_[first + port] = base + costs[port * stride];
                label.parent = parent;
                const auto straight = straight_way(table.ports[port].place.at, target_);
                open_.push(cost + std::max(0.0F, rate_ * straight - rebate_), first + port);
                effort_ += 12;
            }
        }
    }
}

void CoarseSearch::start_from(Point cluster, std::span<const float> costs) {
    if (const Index number = graph_->find(level_, cluster); number != none) {
        relax(admit(number), *graph_->at(level_, number).table, costs.data(), 1, 0, none);
    }
}

// False if it gave up.
bool CoarseSearch::run(std::uint64_t most_labels) {
    while (!open_.empty() && open_.least() < best_ + slack_) {
        const Index number = open_.pop();
        const Label label = labels_[number];
        if (std::exchange(labels_[number].is_done, true)) {
            continue;
        }
        if (most_labels-- == 0) {
            return false;
        }
        if (number == last_label_) {
            best_ = costs_[number];
            best_label_ = number;
            break;
        }
        const auto [next, port] = graph_->at(level_, label.cluster).beyond[number - label.first];
        const Index first = is_confined_ && next != none ? first_label_.find(next) : admit(next);
        if (first == none) {
            continue;
        }
        const ClusterTable& table = table_at(level_, next);
        if (!(is_backward_ ? table.ports[port].is_exit : table.ports[port].is_entry)) {
            continue;
        }
        const float cost = costs_[number] + table.ports[port].toll;
        if (next == last_cluster_ && cost + to_goal_[level_][port] < best_) {
            best_ = cost + to_goal_[level_][port];
            best_label_ = number;
        }
        const std::size_t ports = table.ports.size();
        relax(first, table, &table.costs[is_backward_ ? port : port * ports], is_backward_ ? ports : 1, cost, number);
    }
    return true;
}

// For a port of this level or the one above, in a cluster that was admitted.
Index CoarseSearch::label_of(const Port& port) {
    const Index cluster = graph_->find(level_, above(port.home, level_));
    return first_label_[cluster] + graph_->at(level_, cluster).table->find(port.key);
}

void CoarseSearch::fill_costs(const CoarseGraph& graph, Index level, Point cluster, ClusterTable& table) {
    graph_ = &graph;
    const Index ports = count(table.ports);
    table.costs.assign(std::size_t{ports} * ports, no_way);
    for (Index entry = 0; entry < ports; ++entry) {
        const Point part = above(table.ports[entry].home, level - 1);
        const ClusterTable& lower = table_at(level - 1, graph.find(level - 1, part));
        begin(level - 1, true, false);
        admit_parts(cluster);
        start_from(part, std::span(lower.costs).subspan(lower.find(table.ports[entry].key) * lower.ports.size()));
        run(never);
        for (Index exit = 0; exit < ports; ++exit) {
            table.set_cost(entry, exit, costs_[label_of(table.ports[exit])]);
        }
    }
}

void CoarseSearch::replace_costs(const CoarseGraph& graph, Vector<ClusterTable> tables) {
    Set<Point> places;
    for (ClusterTable& table : tables) {
        const Point place = *places.insert(table.ports.front().home).first;
        replaced_.push_back({0, graph.find(0, place), std::move(table)});
    }
    for (Index level = 1; level < graph.levels(); ++level) {
        for (const Point lower : std::exchange(places, {})) {
            const Point place = above(lower, 1);
            if (const Index cluster = graph.find(level, place); places.insert(place).second && cluster != none) {
                ClusterTable table = *graph.at(level, cluster).table;
                fill_costs(graph, level, place, table);
                replaced_.push_back({level, cluster, std::move(table)});
            }
        }
    }
}

// Joins an end to its cluster on the next level.
void CoarseSearch::lift(const Join& end, bool is_goal, Index level) {
    auto& joins = is_goal ? to_goal_ : from_start_;
    joins[level + 1].clear();
    if (const Index upper = graph_->find(level + 1, above(end.cluster, level + 1)); upper != none) {
        begin(level, true, is_goal);
        admit_parts(above(end.cluster, level + 1));
        start_from(above(end.cluster, level), joins[level]);
        run(never);
        for (const Port& port : graph_->at(level + 1, upper).table->ports) {
            joins[level + 1].push_back(costs_[label_of(port)]);
        }
    }
}

void CoarseSearch::aim_at_goal(float rate) {
    target_ = goal_->at;
    rate_ = rate < no_way ? rate : 0;
    last_cluster_ = graph_->find(level_, above(goal_->cluster, level_));
    for (std::size_t port = 0; last_cluster_ != none && port < to_goal_[level_].size(); ++port) {
        const Point at = graph_->at(level_, last_cluster_).table->ports[port].place.at;
        rebate_ = std::max(rebate_, rate_ * straight_way(at, target_) - to_goal_[level_][port]);
    }
}

// It is an exit on the level above.
void CoarseSearch::aim_at(const Port& port, float rate) {
    target_ = port.place.at;
    rate_ = rate < no_way ? rate : 0;
    last_label_ = label_of(port);
}

void CoarseSearch::append_route() {
    const std::ptrdiff_t first = std::ssize(route_);
    for (Index number = best_label_; number != none; number = labels_[number].parent) {
        const CoarseGraph::Cluster& cluster = graph_->at(level_, labels_[number].cluster);
        const Index port = number - labels_[number].first;
        if (const auto [next, twin] = cluster.beyond[port]; !cluster.table->ports[port].is_entry) {
            route_.push_back(&graph_->at(level_, next).table->ports[twin]);
        }
        route_.push_back(&cluster.table->ports[port]);
    }
    std::reverse(route_.begin() + first, route_.end());
}

// False if it gave up.
bool CoarseSearch::search_admitted(float rate, std::uint64_t most_labels) {
    route_.clear();
    best_ = level_ == 0 ? direct_ : no_way;
    aim_at_goal(rate);
    if (last_cluster_ != none) {
        start_from(above(start_->cluster, level_), from_start_[level_]);
    }
    const bool has_ended = run(most_labels);
    append_route();
    return has_ended;
}

// From the start or the last window's tail, to the upper port `target`; to the goal if there is none.
bool CoarseSearch::search_window(Index level, std::size_t first, std::size_t target) {
    const bool is_last = target == upper_route_.size();
    begin(level, true, false);
    admit_round(tail_.empty() ? start_->cluster : tail_.front()->home);
    for (const Port* port : tail_) {
        admit(graph_->find(level, above(port->home, level)));
    }
    for (std::size_t port = first; port <= target; ++port) {
        admit_round(port < upper_route_.size() ? upper_route_[port]->home : goal_->cluster);
    }
    is_last ? aim_at_goal(least_rate_) : aim_at(*upper_route_[target], least_rate_);
    if (tail_.empty()) {
        best_ = is_last && level == 0 ? direct_ : no_way;
        start_from(above(start_->cluster, level), from_start_[level]);
    } else {
        costs_[label_of(*tail_.front())] = 0;
        open_.push(0, label_of(*tail_.front()));
    }
    run(never);
    return best_ < no_way;
}

// The first exit of the upper route that is this far on from the port before `first`.
std::size_t CoarseSearch::upper_exit_after(std::size_t first, double distance) const {
    for (; first < upper_route_.size(); ++first) {
        distance -=
            length(upper_route_[first]->place.at - (first > 0 ? upper_route_[first - 1]->place.at : start_->at));
        if (distance < 0 && upper_route_[first]->is_exit) {
            break;
        }
    }
    return first;
}

// Puts a route on this level in place of the one above. Each window is kept up to where its end no longer tells.
bool CoarseSearch::refine(Index level, bool is_sketch) {
    const double side = graph_->side() * static_cast<double>(4U << (2 * level));
    const double window_length = 2 * side;
    const double window_overlap = 0.8 * side;
    upper_route_.swap(route_);
    route_.clear();
    tail_.clear();
    std::size_t first = 0;
    for (std::size_t target = upper_exit_after(0, window_length); search_window(level, first, target);) {
        const std::size_t settled = route_.size();
        append_route();
        if (target == upper_route_.size() || is_sketch) {
            const std::size_t rest = std::min(target + 1, upper_route_.size());
            route_.insert(route_.end(), upper_route_.begin() + static_cast<std::ptrdiff_t>(rest), upper_route_.end());
            return true;
        }
        // The last port that it keeps begins the next window, which lists it again.
        std::size_t kept = route_.size() - 1;
        double tail = 0;
        for (; kept > settled && (tail < window_overlap || !route_[kept]->is_exit); --kept) {
            tail += length(route_[kept]->place.at - route_[kept - 1]->place.at);
        }
        tail_.assign(route_.begin() + static_cast<std::ptrdiff_t>(kept), route_.end());
        route_.resize(kept);
        first = std::exchange(target, upper_exit_after(target + 1, window_length - tail));
    }
    return false;
}

// On the lowest level that will do, which it returns.
Index CoarseSearch::search_top(const Question& question) {
    constexpr std::int32_t near_clusters = 8;
    constexpr std::uint64_t most_near_labels = 500;
    graph_ = question.graph;
    start_ = question.start;
    goal_ = question.goal;
    direct_ = question.direct;
    from_start_[0] = start_->costs;
    to_goal_[0] = goal_->costs;
    for (Index level = 0;; ++level) {
        const bool is_top = level + 1 == graph_->levels();
        const Point apart = above(goal_->cluster, level) - above(start_->cluster, level);
        begin(level, false, false);
        if ((is_top || std::max(std::abs(apart.x), std::abs(apart.y)) <= near_clusters) &&
            search_admitted(graph_->least_rate(), is_top ? never : most_near_labels)) {
            return level;
        }
        lift(*start_, false, level);
        lift(*goal_, true, level);
    }
}

bool CoarseSearch::find(const Question& question, bool is_sketch) {
    Index level = search_top(question);
    cost_ = best_;
    bool is_found = level > 0 || best_ < no_way;
    while (is_found && level-- > 0) {
        is_found = refine(level, is_sketch);
    }
    return is_found;
}

} // namespace wend::detail

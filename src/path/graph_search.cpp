#include "path/graph_search.hpp"

#include "path/ties.hpp"

#include <algorithm>

namespace wend::detail {

std::uint64_t GraphSearch::find(const Ground& ground, Spot goal, double tolerance, Route& route) {
    ground_ = ground;
    start_ = route.back().spot.at;
    goal_ = goal.at;
    weight_ = 1 + tolerance;
    begin();

    // The bounds must be complete before the first node takes its heuristic from them.
    std::uint64_t work = ground.graph->look_from(goal, sight_);
    if (const CornerLandmarks* landmarks = ground.landmarks) {
        for (const auto& [heading, bend] : sight_.legs) {
            landmarks->add_to(goal_bounds_, node_of(bend), length(heading));
        }
    }
    for (const auto& [heading, bend] : sight_.legs) {
        node_at(node_of(bend), goal_ + heading).sees_goal = !ground.graph->is_lane_start(node_of(bend));
    }
    work += ground.graph->look_from(route.back().spot, sight_);
    for (const Leg& leg : sight_.legs) {
        reach(none, start_, leg, 0);
    }
    while (!open_.empty() && open_.least() < best_cost_) {
        if (const Index node = open_.pop(); std::exchange(nodes_[node].is_open, false)) {
            expand(node);
            ++work;
        }
    }
    if (best_node_ == none) {
        return work;
    }

    const std::ptrdiff_t first = std::ssize(route);
    for (Index node = best_node_; node != none; node = nodes_[node].parent) {
        route.push_back(point_at(node));
    }
    std::reverse(route.begin() + first, route.end());
    route.push_back({goal, ground.mesh->polygons[goal.polygon].area});
    return work;
}

RoutePoint GraphSearch::point_at(Index node) const {
    const VisibilityGraph& graph = *ground_.graph;
    const Spot spot = graph.spot_of(node);
    if (graph.is_corner(node) || graph.is_lane_start(node)) {
        return {spot, ground_.mesh->polygons[spot.polygon].area};
    }
    return {spot, 0, false, graph.lane_of(node), ground_.mesh->lanes[graph.lane_of(node)].weight};
}

void GraphSearch::begin() {
    if (++search_ == 0) {
        nodes_.clear();
        search_ = 1;
    }
    nodes_.resize(ground_.graph->nodes());
    open_.clear();
    goal_bounds_ = {};
    best_cost_ = infinity;
    best_node_ = none;
    has_shortcuts_ = !ground_.mesh->lanes.with_own_cost().empty();
    if (has_shortcuts_) {
        shortcuts_.set_goal(*ground_.mesh, *ground_.area_costs, goal_);
    }
}

WEND_INLINE GraphSearch::Node& GraphSearch::node_at(Index node, Point place) {
    Node& own = nodes_[node];
    if (own.search != search_) {
        const double straight = has_shortcuts_ ? shortcuts_.from(place) : length(goal_ - place);
        const double bound = ground_.landmarks != nullptr ? ground_.landmarks->bound(node, goal_bounds_) : 0;
        own = {infinity, {}, static_cast<float>(weight_ * std::max(straight, bound)), none, search_};
    }
    return own;
}

void GraphSearch::break_tie(Index candidate, Point place, Index& parent) const {
    const auto turn_at = [this](Index node) {
        const Index lane = node != none ? point_at(node).lane : none;
        Turn turn{node != none ? ground_.graph->place_of(node) : start_, 0,
                  lane != none ? ground_.mesh->lanes[lane].tag.id.value : 0};
        for (; lane != none && node != none; node = nodes_[node].parent) {
            turn.links += point_at(node).lane != none ? 1 : 0;
        }
        return turn;
    };
    parent = wins_tie(turn_at(candidate), turn_at(parent), place) ? candidate : parent;
}

// `cost` is that of the leg's start.
WEND_INLINE void GraphSearch::reach(Index parent, Point from, const Leg& leg, double cost) {
    const Index number = node_of(leg.to);
    if (!ground_.graph->is_corner(number) && !ground_.graph->is_lane_start(number)) {
        return;
    }
    cost += length(leg.heading);
    Node& node = node_at(number, from + leg.heading);
    if (cost >= node.cost - tie_tolerance) {
        if (cost <= node.cost + tie_tolerance) {
            break_tie(parent, from + leg.heading, node.parent);
        }
        return;
    }
    node.cost = cost;
    node.parent = parent;
    node.heading = leg.heading;
    node.is_on_right = leg.to % 2 == 1;
    arrive(number, from + leg.heading);
}

WEND_INLINE void GraphSearch::arrive(Index node, Point place) {
    constexpr double below_rounding = 1 - 4e-7; // Keeps a priority a lower bound when it is rounded to a float, twice.
    Node& own = nodes_[node];
    const Bend bend = 2 * node + (own.is_on_right ? 1 : 0);
    if (own.sees_goal && ground_.graph->is_taut(bend, own.heading, {goal_ - place})) {
        const double whole = own.cost + length(goal_ - place);
        if (whole < best_cost_ - tie_tolerance) {
            best_cost_ = whole;
            best_node_ = node;
        } else if (whole <= best_cost_ + tie_tolerance) {
            break_tie(node, goal_, best_node_);
        }
    }
    const double priority = (own.cost + own.heuristic) * below_rounding;
    own.is_open = priority < best_cost_;
    // Even a leg that nothing follows shows that longer ways round its corner are no shortest paths.
    if (own.is_open && ground_.graph->is_corner(node)) {
        const std::span<const Leg> onward = ground_.graph->legs_from(bend);
        own.is_open = !onward.empty() && ground_.graph->is_taut(bend, own.heading, onward.front());
    }
    if (own.is_open) {
        open_.push(static_cast<float>(priority), node);
    }
}

void GraphSearch::expand(Index number) {
    const Node node = nodes_[number];
    const VisibilityGraph& graph = *ground_.graph;
    if (graph.is_lane_start(number)) {
        Node& end = node_at(number + 1, graph.place_of(number + 1));
        end.cost = node.cost + ground_.mesh->lanes[graph.lane_of(number)].weight;
        end.parent = number;
        arrive(number + 1, graph.place_of(number + 1));
        return;
    }
    const Bend bend = 2 * number + (node.is_on_right ? 1 : 0);
    const Point place = graph.place_of(number);
    for (const Leg& leg : graph.legs_from(bend)) {
        if (!graph.is_taut(bend, node.heading, leg)) {
            return;
        }
        reach(number, place, leg, node.cost);
    }
}

} // namespace wend::detail

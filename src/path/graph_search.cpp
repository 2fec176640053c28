#include "path/graph_search.hpp"

#include "path/ties.hpp"

#include <algorithm>

namespace wend::detail {

std::uint64_t GraphSearch::find(const Ground& ground, Spot goal, double tolerance, double most_cost, Route& route) {
    ground_ = ground;
    start_ = route.back().spot.at;
    goal_ = goal.at;
    weight_ = 1 + tolerance;
    begin(most_cost);
    std::uint64_t work = ground.graph->look_from(goal, sight_);
    see_goal();
    loss_at_ends_ = loss_in_sight();
    work += ground.graph->look_from(route.back().spot, sight_);
    loss_at_ends_ += loss_in_sight();
    follow(none, start_, 0, sight_.legs);
    while (!open_.empty() && open_.least() < best_cost_) {
        if (const Index node = open_.pop(); nodes_[node].is_open) {
            nodes_[node].is_open = false;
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
    route.push_back({goal, Terrain(nodes_[best_node_].area_to_goal)});
    return work;
}

// The bounds must be complete before the first node takes its heuristic from them.
void GraphSearch::see_goal() {
    const VisibilityGraph& graph = *ground_.graph;
    if (const CornerLandmarks* landmarks = ground_.landmarks) {
        for (const Leg& leg : sight_.legs) {
            landmarks->add_to(goal_bounds_, node_of(leg.to), graph.cost_of(leg));
        }
    }
    for (const Leg& leg : sight_.legs) {
        Node& node = node_at(node_of(leg.to), goal_ + leg.heading);
        if (const auto area = static_cast<Area>(leg.area);
            !node.sees_goal || graph.area_costs()[area] < graph.area_costs()[node.area_to_goal]) {
            node.area_to_goal = area;
        }
        node.sees_goal = !graph.is_lane_start(node_of(leg.to));
    }
}

RoutePoint GraphSearch::point_at(Index node) const {
    const VisibilityGraph& graph = *ground_.graph;
    const Spot spot = graph.spot_of(node);
    if (!graph.is_on_lane(node)) {
        return {spot, Terrain(nodes_[node].area), graph.border_node(node) != nullptr, none, 0, graph.height_of(node)};
    }
    if (graph.is_lane_start(node)) {
        return {spot, Terrain(nodes_[node].area)};
    }
    return {spot, {}, false, graph.lane_of(node), ground_.mesh->lanes[graph.lane_of(node)].weight};
}

// An end that is close to a border should cross it square on, where there may be no node.
double GraphSearch::loss_in_sight() const {
    const VisibilityGraph& graph = *ground_.graph;
    const AreaCostTable& area_costs = graph.area_costs();
    if (!area_costs.differ()) {
        return 0;
    }
    const double widest = spacing_of_border_nodes(*ground_.mesh, area_costs, area_costs.lowest());
    double loss = 0;
    for (const Leg& leg : sight_.legs) {
        if (squared(to_vec2d(leg.heading)) < widest * widest && graph.border_node(node_of(leg.to)) != nullptr) {
            const double cost = area_costs[static_cast<Area>(leg.area)];
            loss = std::max(loss, (cost - area_costs.lowest()) *
                                      spacing_of_border_nodes(*ground_.mesh, area_costs, cost) / 2);
        }
    }
    return loss;
}

double GraphSearch::loss_at_borders() const {
    const AreaCostTable& area_costs = ground_.graph->area_costs();
    double loss = loss_at_ends_;
    Index after = none;
    for (Index node = best_node_; node != none; after = std::exchange(node, nodes_[node].parent)) {
        if (const BorderNode* border = ground_.graph->border_node(node); border != nullptr && !border->is_vertex) {
            const std::array costs{area_costs[nodes_[node].area],
                                   area_costs[after != none ? nodes_[after].area : nodes_[node].area_to_goal]};
            const std::array legs{length(nodes_[node].heading),
                                  length(after != none ? nodes_[after].heading : goal_ - border->spot.at)};
            const double astray = spacing_of_border_nodes(*ground_.mesh, area_costs, std::max(costs[0], costs[1])) / 2;
            for (std::size_t side = 0; side < 2; ++side) {
                loss += costs[side] * (length(Vec2d{legs[side], astray}) - legs[side]);
            }
        }
    }
    return loss;
}

void GraphSearch::begin(double most_cost) {
    if (++search_ == 0) {
        nodes_.clear();
        search_ = 1;
    }
    nodes_.resize(ground_.graph->nodes());
    open_.clear();
    goal_bounds_ = {};
    best_cost_ = most_cost;
    best_node_ = none;
    has_shortcuts_ = !ground_.mesh->lanes.with_own_cost().empty() || !ground_.mesh->frames().empty();
    if (has_shortcuts_) {
        shortcuts_.set_goal(*ground_.mesh, ground_.graph->area_costs(), goal_);
    }
}

WEND_INLINE GraphSearch::Node& GraphSearch::node_at(Index node, Point place) {
    Node& own = nodes_[node];
    if (own.search != search_) {
        const double straight =
            has_shortcuts_ ? shortcuts_.from(place) : ground_.graph->area_costs().lowest() * length(goal_ - place);
        const double bound = ground_.landmarks != nullptr ? ground_.landmarks->bound(node, goal_bounds_) : 0;
        own = {infinity, {}, static_cast<float>(weight_ * std::max(straight, bound)), none, search_};
    }
    return own;
}

// True if the candidate wins.
bool GraphSearch::break_tie(Index candidate, Point place, Index& parent) const {
    const auto turn_at = [this](Index node) {
        const Index lane = node != none ? point_at(node).lane : none;
        Turn turn{node != none ? ground_.graph->place_of(node) : start_, 0,
                  lane != none ? ground_.mesh->lanes[lane].tag.id.value : 0};
        for (; lane != none && node != none; node = nodes_[node].parent) {
            turn.links += point_at(node).lane != none ? 1 : 0;
        }
        return turn;
    };
    const bool wins = wins_tie(turn_at(candidate), turn_at(parent), place);
    parent = wins ? candidate : parent;
    return wins;
}

// `cost` is that of the leg's start. It returns the node's new priority, or infinity.
WEND_INLINE float GraphSearch::reach(Index parent, Point from, const Leg& leg, double cost) {
    const Index number = node_of(leg.to);
    if (ground_.graph->is_on_lane(number) && !ground_.graph->is_lane_start(number)) {
        return no_gain;
    }
    cost += ground_.graph->cost_of(leg);
    Node& node = node_at(number, from + leg.heading);
    if (cost >= node.cost - tie_tolerance) {
        if (cost <= node.cost + tie_tolerance && break_tie(parent, from + leg.heading, node.parent)) {
            node.area = static_cast<Area>(leg.area);
        }
        return no_gain;
    }
    node.cost = cost;
    node.parent = parent;
    node.heading = leg.heading;
    node.area = static_cast<Area>(leg.area);
    node.is_on_right = leg.to % 2 == 1;
    return arrive(number, from + leg.heading);
}

WEND_INLINE float GraphSearch::arrive(Index node, Point place) {
    constexpr double below_rounding = 1 - 4e-7; // Keeps a priority a lower bound when it is rounded to a float, twice.
    Node& own = nodes_[node];
    const Bend bend = 2 * node + (own.is_on_right ? 1 : 0);
    if (own.sees_goal && ground_.graph->is_taut(bend, own.heading, {goal_ - place})) {
        const double whole = own.cost + ground_.graph->area_costs()[own.area_to_goal] * length(goal_ - place);
        if (whole < best_cost_ - tie_tolerance) {
            best_cost_ = whole;
            best_node_ = node;
        } else if (whole <= best_cost_ + tie_tolerance && best_node_ != none) {
            break_tie(node, goal_, best_node_);
        }
    }
    own.is_open = true;
    return static_cast<float>((own.cost + own.heuristic) * below_rounding);
}

WEND_INLINE bool GraphSearch::is_dead_end(Index node) const {
    const VisibilityGraph& graph = *ground_.graph;
    const Bend bend = 2 * node + (nodes_[node].is_on_right ? 1 : 0);
    const std::span<const Leg> onward = graph.legs_from(bend);
    return graph.is_corner(node) && (onward.empty() || !graph.is_taut(bend, nodes_[node].heading, onward.front()));
}

// Which legs gain anything, and where their nodes go in the heap, can't be predicted. So each is settled for all legs
// in a loop of its own, and the square roots of the loop between don't wait for one another.
void GraphSearch::follow(Index parent, Point from, double cost, std::span<const Leg> legs) {
    constexpr std::size_t at_once = 32;
    for (; !legs.empty(); legs = legs.subspan(std::min(legs.size(), at_once))) {
        std::uint32_t gaining = 0;
        for (std::size_t i = std::min(legs.size(), at_once); i-- > 0;) {
            const Node& next = nodes_[node_of(legs[i].to)];
            gaining = 2 * gaining +
                      (static_cast<std::uint32_t>(next.search != search_) |
                       static_cast<std::uint32_t>(cost + ground_.graph->cost_of(legs[i]) <= next.cost + tie_tolerance));
        }
        std::array<Index, at_once> nodes;
        std::array<float, at_once> priorities;
        std::size_t reached = 0;
        for (; gaining != 0; gaining &= gaining - 1) {
            const Leg& leg = legs[static_cast<std::size_t>(std::countr_zero(gaining))];
            nodes[reached] = node_of(leg.to);
            priorities[reached] = reach(parent, from, leg, cost);
            reached += priorities[reached] < best_cost_ ? 1 : 0;
        }
        for (std::size_t i = 0; i < reached; ++i) {
            // Even a leg that nothing follows shows that longer ways round its corner are no shortest paths.
            if (!is_dead_end(nodes[i])) {
                open_.push(priorities[i], nodes[i]);
            }
        }
    }
}

void GraphSearch::expand(Index number) {
    const Node node = nodes_[number];
    const VisibilityGraph& graph = *ground_.graph;
    if (graph.is_lane_start(number)) {
        Node& end = node_at(number + 1, graph.place_of(number + 1));
        end.cost = node.cost + graph.cost_of_lane(number);
        end.parent = number;
        open_.push(arrive(number + 1, graph.place_of(number + 1)), number + 1);
        return;
    }
    const Bend bend = 2 * number + (node.is_on_right ? 1 : 0);
    const std::span<const Leg> legs = graph.legs_from(bend);
    std::size_t taut = 0;
    while (taut < legs.size() && graph.is_taut(bend, node.heading, legs[taut])) {
        ++taut;
    }
    follow(number, graph.place_of(number), node.cost, legs.first(taut));
}

} // namespace wend::detail

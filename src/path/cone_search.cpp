#include "path/cone_search.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {
namespace {

// Keeps a priority a lower bound when it is rounded to a float.
constexpr double float_margin = 1 - 2e-7;

// Which way a path that comes along `heading` can bend round the corner: 1 left, -1 right, 0 neither.
int turn_round(const Corner& corner, Point heading) {
    const std::int64_t before = cross(heading, corner.to_before);
    const std::int64_t after = cross(heading, corner.to_after);
    if (before > 0 && after >= 0) {
        return 1;
    }
    return after < 0 && before <= 0 ? -1 : 0;
}

// The point of an edge through which the way from the origin to a target is shortest, between two rays. It moves a
// target on the origin's side of the edge to its mirror image, which is as far.
Vec2d way_through(Vec2d start, Vec2d along, Point right, Point left, Vec2d& target) {
    if (const double nearer = cross(along, target - start); nearer > 0) {
        target = target - left_of(along) * (2 * nearer / squared(along));
    }
    Vec2d ray = target;
    if (cross(to_vec2d(right), target) < 0) {
        ray = to_vec2d(right);
    } else if (cross(to_vec2d(left), target) > 0) {
        ray = to_vec2d(left);
    }
    return ray * (cross(start, along) / cross(ray, along));
}

} // namespace

void ConeSearch::begin(const Mesh& mesh, const AreaCostTable& area_costs, Spot start, Spot goal,
                       const SearchLimits& limits) {
    WEND_ASSERT(start.found() && goal.found());
    WEND_ASSERT(!area_costs.excluded()[mesh.polygons[start.polygon].area]);
    mesh_ = &mesh;
    area_costs_ = &area_costs;
    bounds_ = {};
    is_plain_ = !area_costs.make_borders() && mesh.lanes.empty() && blockers_ == nullptr;
    start_ = start;
    goal_ = goal.at;
    goal_polygon_ = goal.polygon;
    other_goal_polygons_.clear();
    each_containing_polygon(mesh, goal, area_costs.excluded(), [&](Index polygon) {
        if (polygon != goal.polygon) {
            other_goal_polygons_.push_back(polygon);
        }
    });
    weight_ = 1 + limits.tolerance;
    improvement_ = tie_tolerance * (is_plain_ ? 1 : area_costs.lowest());
    budget_ = limits.budget == 0 ? never : limits.budget;
    work_ = 0;
    is_over_budget_ = false;
    terrain_ = mesh.polygons[start.polygon].terrain();
    area_cost_ = 1;
    best_cost_ = infinity;
    if (!is_plain_) {
        heuristic_.set_goal(mesh, area_costs, goal.at);
    }
    border_points_.spread_everywhere(start.at, goal.at,
                                     is_plain_ ? 0 : heuristic_.from(start.at) / area_costs.lowest());
    restart();
}

void ConeSearch::flood(const Mesh& mesh, const AreaCostTable& area_costs, Spot start, Viewer viewer) {
    bounds_ = {};
    border_points_.spread_round(start.at);
    spread_with_no_goal(mesh, area_costs, start, viewer);
}

void ConeSearch::flood_within(const Box& bounds, const Mesh& mesh, const AreaCostTable& area_costs, Spot start,
                              Viewer viewer) {
    bounds_ = bounds;
    border_points_.spread_everywhere(start.at, start.at, bounds.size().x);
    spread_with_no_goal(mesh, area_costs, start, viewer);
}

void ConeSearch::spread_with_no_goal(const Mesh& mesh, const AreaCostTable& area_costs, Spot start,
                                     const Viewer& viewer) {
    mesh_ = &mesh;
    area_costs_ = &area_costs;
    viewer_ = &viewer;
    is_plain_ = is_over_budget_ = false;
    start_ = start;
    goal_ = start.at;
    goal_polygon_ = none;
    other_goal_polygons_.clear();
    improvement_ = tie_tolerance * area_costs.lowest();
    budget_ = never;
    work_ = 0;
    best_cost_ = infinity;
    restart();
    run<false>(never);
    viewer_ = nullptr;
}

void ConeSearch::refine(const Route& route) {
    border_points_.gather_round(route);
    weight_ = 1;
    restart();
}

void ConeSearch::restart() {
    if (++search_ == 0) {
        arrivals_.clear();
        search_ = 1;
    }
    cones_.clear();
    open_.clear();
    extras_.clear();
    rows_.clear();
    feet_in_gap_.clear();
    row_of_edge_.clear();
    junction_of_spoke_.clear();
    node_of_lane_.clear();
    node_of_tip_.clear();
    const Root root{start_.at, add_extra({start_}), 0};
    arrivals_[root.node] = {0, none, search_};
    best_root_ = none;
    nearest_distance_ = length(goal_ - start_.at);
    nearest_node_ = root.node;
    each_containing_polygon(*mesh_, start_, area_costs_->excluded(), [&](Index polygon) {
        is_plain_ ? spread_within<true>(root, polygon, {}, 0) : spread_all_round(root, polygon);
    });
}

bool ConeSearch::advance(std::uint64_t pause) { return is_plain_ ? run<true>(pause) : run<false>(pause); }

template <bool Plain> bool ConeSearch::run(std::uint64_t pause) {
    while (!open_.empty() && open_.least() < best_cost_ && !is_over_budget_) {
        if (work_ >= pause) {
            return false;
        }
        const Cone cone = cones_[open_.pop()];
        if (cone.root.cost > arrivals_[cone.root.node].cost) {
            continue;
        }
        if (work_ >= budget_ && (!Plain || cone.edge != none)) {
            is_over_budget_ = true;
        } else if (cone.edge != none) {
            follow<Plain>(cone);
        } else {
            if (const double distance = length(goal_ - cone.root.at); distance < nearest_distance_) {
                nearest_distance_ = distance;
                nearest_node_ = cone.root.node;
            }
            Plain || cone.root.node < count(mesh_->corners) ? spread_corner<Plain>(cone.root, cone.right)
                                                            : spread_extra(cone.root, cone.right);
        }
    }
    return true;
}

// Spreads into the shadow that the corner casts: from its far wall, polygon by polygon, to the line of `heading`.
template <bool Plain> void ConeSearch::spread_corner(const Root& root, Point heading) {
    const Corner& corner = mesh_->corners[root.node];
    if (corner.is_full_turn) {
        mesh_->each_spoke(corner.wall_out,
                          [&](Index spoke) { spread_within<Plain>(root, mesh_->edges[spoke].polygon, {}, 0); });
        return;
    }
    const int turn = turn_round(corner, heading);
    for (Index edge = turn > 0 ? corner.wall_in : corner.wall_out; edge != none;) {
        spread_within<Plain>(root, mesh_->edges[edge].polygon, heading, turn);
        const Index spoke = turn > 0 ? mesh_->edges[edge].next : mesh_->previous(edge);
        const Point spoke_end = turn > 0 ? mesh_->to(spoke) : mesh_->edges[spoke].from;
        edge = turn * cross(heading, spoke_end - corner.at) > 0 ? mesh_->edges[spoke].twin : none;
    }
}

// Spreads from a root in the polygon, on the side of `limit` that `turn` names; all round if that is 0.
template <bool Plain> void ConeSearch::spread_within(const Root& root, Index polygon, Point limit, int turn) {
    if constexpr (!Plain) {
        if (is_out_of_bounds(polygon)) {
            return;
        }
        ++work_;
        enter(polygon);
        show(root, polygon, {}, {});
        see_within(root, polygon, limit * turn, limit * -turn);
    }
    if (holds_goal(polygon) && turn * cross(limit, goal_ - root.at) >= 0) {
        see_goal(root);
    }
    for (Index index = mesh_->polygons[polygon].first; index < mesh_->polygons[polygon].end; ++index) {
        const MeshEdge& edge = mesh_->edges[index];
        const Point right = edge.from - root.at;
        const Point left = mesh_->to(index) - root.at;
        const std::int64_t right_within = turn * cross(limit, right);
        const std::int64_t left_within = turn * cross(limit, left);
        if (edge.corner != none && right_within >= 0) {
            see_corner<Plain>(root, index);
        }
        if (!Plain && is_border(index)) {
            see_border({root, {}, {}}, index, {}, {});
        } else if (cross(right, left) > 0 && (turn == 0 || right_within > 0 || left_within > 0) && edge.twin != none) {
            push<Plain>(root,
                        {right_within < 0 ? limit : right, left_within < 0 ? limit : left, right, left, edge.twin});
        }
    }
}

void ConeSearch::spread_all_round(const Root& root, Index polygon) { spread_within<false>(root, polygon, {}, 0); }

// The root is on the edge's own side.
void ConeSearch::spread_through(const Root& root, Index edge) {
    WEND_ASSERT(mesh_->edges[edge].twin != none);
    const Point right = mesh_->edges[edge].from - root.at;
    const Point left = mesh_->to(edge) - root.at;
    const Index twin = mesh_->edges[edge].twin;
    enter(mesh_->edges[twin].polygon);
    push<false>(root, {right, left, right, left, twin});
}

// Takes the cone through polygons for as long as it has only one way on.
template <bool Plain> void ConeSearch::follow(Cone cone) {
    WEND_ASSERT(cone.edge != none && arrivals_[cone.root.node].search == search_);
    while (true) {
        ++work_;
        const Index polygon = mesh_->edges[cone.edge].polygon;
        if constexpr (!Plain) {
            if (is_out_of_bounds(polygon)) {
                return;
            }
            enter(polygon);
            show(cone.root, polygon, cone.right, cone.left);
            see_within(cone.root, polygon, cone.right, cone.left);
        }
        if (holds_goal(polygon) && is_between(cone.right, cone.left, goal_ - cone.root.at)) {
            see_goal(cone.root);
            if constexpr (Plain) { // Otherwise a link or cheaper ground further on may still be better.
                return;
            }
        }
        ConeExit last;
        const int exits = cross_polygon<Plain>(cone, last);
        if (exits == 0) {
            return;
        }
        if (exits > 1 || work_ >= budget_) {
            push<Plain>(cone.root, last);
            return;
        }
        cone = {cone.root, last.right, last.left, last.edge};
    }
}

// Returns how many parts of the cone go on; all but the last are queued.
template <bool Plain> int ConeSearch::cross_polygon(const Cone& cone, ConeExit& last) {
    int exits = 0;
    const auto leave = [&](Index edge, const ConeExit& exit) {
        if (!Plain && is_border(edge)) {
            see_border(cone, edge, exit.right, exit.left);
        } else if (exit.edge != none && (Plain || !is_dominated(cone.root, exit))) {
            if (exits++ > 0) {
                push<Plain>(cone.root, last);
            }
            last = exit;
        }
    };
    split_cone(*mesh_, cone.root.at, cone.right, cone.left, cone.edge, leave,
               [&](Index spoke) { see_corner<Plain>(cone.root, spoke); });
    return exits;
}

template <bool Plain> void ConeSearch::see_corner(const Root& root, Index spoke) {
    const Index corner = mesh_->edges[spoke].corner;
    const Corner& vertex = mesh_->corners[corner];
    if (!Plain && vertex.is_on_border && area_costs_->make_borders()) {
        see_junction(root, spoke);
        return;
    }
    // No path within the bounds bends round one on their rim, whose far wall may change without their tiles.
    if (!Plain && viewer_ != nullptr && !bounds_.empty() && !bounds_.grown(-1).holds(vertex.at)) {
        return;
    }
    const Point heading = vertex.at - root.at;
    const double cost = root.cost + (Plain ? length(heading) : area_cost_ * length(heading));
    Arrival& arrival = arrivals_[corner];
    if (arrival.search == search_ && cost >= arrival.cost - improvement_) {
        if (cost <= arrival.cost + improvement_) {
            break_tie(root, vertex.at, arrival.parent);
        }
        return;
    }
    if (!Plain && is_barred(root, vertex.at)) {
        return;
    }
    // Even a way that can't bend here shows that longer ways round this corner are no shortest paths.
    arrival = {cost, root.node, search_, terrain_};
    if ((turn_round(vertex, heading) != 0 || vertex.is_full_turn) && (Plain || border_points_.admits(vertex.at))) {
        enqueue({{vertex.at, corner, cost}, heading, heading, none}, cost,
                Plain ? length(goal_ - vertex.at) : estimate_from(vertex.at));
    }
}

// Whether all that the cone covers of the edge is cheaper to get to by a corner at one of the edge's ends. It is enough
// to try the point furthest from that corner (Xin and Wang, 2009). This thins the cones of a border's many points.
bool ConeSearch::is_dominated(const Root& root, const ConeExit& exit) const {
    const auto is_dominated_by = [&](Index spoke, Point at, Point furthest_ray) {
        const Index corner = mesh_->edges[spoke].corner;
        if (corner == none || arrivals_[corner].search != search_ || arrivals_[corner].parent == root.node) {
            return false;
        }
        const Vec2d along = to_vec2d(exit.left_end - exit.right_end);
        const Vec2d furthest =
            to_vec2d(furthest_ray) * (cross(to_vec2d(at), along) / cross(to_vec2d(furthest_ray), along));
        const double own = root.cost + area_cost_ * length(furthest);
        return arrivals_[corner].cost + area_cost_ * length(furthest - to_vec2d(at)) < own * float_margin;
    };
    return (area_costs_->differ() || viewer_ != nullptr) && blockers_ == nullptr &&
           (is_dominated_by(mesh_->edges[exit.edge].next, exit.right_end, exit.left) ||
            is_dominated_by(exit.edge, exit.left_end, exit.right));
}

void ConeSearch::see_goal(const Root& root) {
    const double cost = root.cost + area_cost_ * length(goal_ - root.at);
    if (best_root_ != none && std::abs(cost - best_cost_) <= improvement_) {
        break_tie(root, goal_, best_root_);
    } else if (cost < best_cost_ && !is_barred(root, goal_)) {
        best_cost_ = cost;
        best_root_ = root.node;
        best_terrain_ = terrain_;
    }
}

// Only where a prepared mesh could have served, which has no borders and no blockers.
void ConeSearch::break_tie(const Root& root, Point place, Index& parent) {
    if (root.node == parent || area_costs_->make_borders() || blockers_ != nullptr) {
        return;
    }
    const auto turn_at = [this](Index node) {
        const RoutePoint point = point_at(node);
        Turn turn{point.spot.at, 0, point.lane != none ? mesh_->lanes[point.lane].tag.id.value : 0};
        for (; point.lane != none && node != none; node = arrivals_[node].parent) {
            turn.links += point_at(node).lane != none ? 1 : 0;
        }
        return turn;
    };
    parent = wins_tie(turn_at(root.node), turn_at(parent), place) ? root.node : parent;
}

bool ConeSearch::is_barred(const Root& root, Point to) {
    if (blockers_ == nullptr) {
        return false;
    }
    const bool is_barred = blockers_->bar(point_at(root.node).spot, to);
    work_ += blockers_->take_work();
    return is_barred;
}

// The heuristic is the shortest way to the goal through the part of the edge that the cone covers.
template <bool Plain> void ConeSearch::push(const Root& root, const ConeExit& exit) {
    const Cone cone{root, exit.right, exit.left, exit.edge};
    const Vec2d start = to_vec2d(exit.right_end);
    const Vec2d along = to_vec2d(exit.left_end - exit.right_end);
    if constexpr (Plain) {
        Vec2d goal = to_vec2d(goal_ - root.at);
        const Vec2d through = way_through(start, along, exit.right, exit.left, goal);
        enqueue(cone, root.cost + length(through), length(goal - through));
    } else {
        const double to_edge = length(nearest_on_segment(start, start + along, {}));
        if (viewer_ != nullptr) {
            is_out_of_bounds(mesh_->edges[exit.edge].polygon) ? void()
                                                              : enqueue(cone, root.cost + area_cost_ * to_edge, 0);
            return;
        }
        const double at_lowest_cost = heuristic_.least(root.at, to_edge, [&](Point at) {
            Vec2d target = to_vec2d(at - root.at);
            const Vec2d through = way_through(start, along, exit.right, exit.left, target);
            return length(through) + length(target - through);
        });
        enqueue(cone, root.cost + area_cost_ * to_edge,
                std::max(0.0, at_lowest_cost - area_costs_->lowest() * to_edge));
    }
}

void ConeSearch::enqueue(const Cone& cone, double known, double remaining) {
    const double priority = (known + weight_ * remaining) * float_margin;
    if (priority < best_cost_) {
        open_.push(static_cast<float>(priority), count(cones_));
        cones_.push_back(cone);
    }
}

bool ConeSearch::holds_goal(Index polygon) const {
    return polygon == goal_polygon_ ||
           std::find(other_goal_polygons_.begin(), other_goal_polygons_.end(), polygon) != other_goal_polygons_.end();
}

void ConeSearch::append_route(Route& route) const {
    const std::ptrdiff_t first = std::ssize(route);
    for (Index node = has_reached_goal() ? best_root_ : nearest_node_; arrivals_[node].parent != none;
         node = arrivals_[node].parent) {
        WEND_ASSERT(arrivals_[node].search == search_);
        route.push_back(point_at(node));
    }
    std::reverse(route.begin() + first, route.end());
    if (has_reached_goal()) {
        route.push_back({{goal_polygon_, goal_}, best_terrain_});
    }
}

RoutePoint ConeSearch::point_at(Index node) const {
    if (node < count(mesh_->corners)) {
        return {mesh_->spot_of(mesh_->corners[node]), arrivals_[node].terrain};
    }
    const ExtraNode& extra = extra_at(node);
    if (extra.kind == ExtraNode::Kind::lane_end) {
        return {extra.spot, {}, false, extra.item, mesh_->lanes[extra.item].weight};
    }
    return {extra.spot, arrivals_[node].terrain,
            extra.kind != ExtraNode::Kind::lane_start && extra.kind != ExtraNode::Kind::tip};
}

} // namespace wend::detail

#include "query/cone_search.hpp"

#include "base/checks.hpp"

namespace wend::detail {
namespace {

// A way to a corner must be this many pitches shorter to replace another, so that ties spread only once.
constexpr double improvement = 1e-5;
// Keeps an estimate a lower bound when it is rounded to a float.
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

} // namespace

bool ConeSearch::run(const Mesh& mesh, Spot start, Spot goal, const SearchLimits& limits, std::vector<Spot>& route) {
    begin(mesh, start, goal, limits);
    spread_start(start);
    bool is_over_budget = false;
    while (!open_.empty() && open_.least() < best_cost_ && !is_over_budget) {
        const Cone cone = cones_[open_.pop()];
        if (cone.root.cost > arrivals_[cone.root.corner].cost) {
            continue;
        }
        if (cone.edge == none) {
            spread_corner(cone.root, cone.right);
        } else if (work_ < budget_) {
            follow(cone);
        } else {
            is_over_budget = true;
        }
    }
    const bool reached = best_root_ != none && !is_over_budget;
    write_route(start, reached ? best_root_ : nearest_corner_, route);
    if (reached) {
        route.push_back(goal);
    }
    return reached;
}

void ConeSearch::begin(const Mesh& mesh, Spot start, Spot goal, const SearchLimits& limits) {
    mesh_ = &mesh;
    goal_ = goal.at;
    goal_polygon_ = goal.polygon;
    other_goal_polygons_.clear();
    each_holder(mesh, goal, [&](Index polygon) {
        if (polygon != goal.polygon) {
            other_goal_polygons_.push_back(polygon);
        }
    });
    weight_ = 1 + limits.tolerance;
    budget_ = limits.budget == 0 ? std::numeric_limits<std::uint64_t>::max() : limits.budget;
    work_ = 0;
    best_cost_ = infinity;
    best_root_ = none;
    nearest_distance_ = length(goal.at - start.at);
    nearest_corner_ = count(mesh.corners);
    if (++search_ == 0) {
        arrivals_.clear();
        search_ = 1;
    }
    arrivals_.resize(mesh.corners.size() + 1);
    arrivals_.back() = {0, none, search_};
    cones_.clear();
    open_.clear();
}

void ConeSearch::spread_start(Spot start) {
    const Root root{start.at, count(mesh_->corners), 0};
    each_holder(*mesh_, start, [&](Index polygon) { spread_within(root, polygon, {}, 0); });
}

// Spreads into the shadow that the corner casts: from its far wall, polygon by polygon, to the line of `heading`.
void ConeSearch::spread_corner(const Root& root, Point heading) {
    const Corner& corner = mesh_->corners[root.corner];
    if (const double distance = length(goal_ - corner.at); distance < nearest_distance_) {
        nearest_distance_ = distance;
        nearest_corner_ = root.corner;
    }
    if (corner.is_full_turn) {
        mesh_->each_spoke(corner.wall_out,
                          [&](Index spoke) { spread_within(root, mesh_->edges[spoke].polygon, {}, 0); });
        return;
    }
    const int turn = turn_round(corner, heading);
    for (Index edge = turn > 0 ? corner.wall_in : corner.wall_out; edge != none;) {
        spread_within(root, mesh_->edges[edge].polygon, heading, turn);
        const Index spoke = turn > 0 ? mesh_->edges[edge].next : mesh_->previous(edge);
        const Point spoke_end = turn > 0 ? mesh_->to(spoke) : mesh_->edges[spoke].from;
        edge = turn * cross(heading, spoke_end - corner.at) > 0 ? mesh_->edges[spoke].twin : none;
    }
}

// Spreads from a root in the polygon, on the side of `limit` that `turn` names; all round if that is 0.
void ConeSearch::spread_within(const Root& root, Index polygon, Point limit, int turn) {
    if (holds_goal(polygon)) {
        see_goal(root);
    }
    for (Index index = mesh_->polygons[polygon].first; index < mesh_->polygons[polygon].end; ++index) {
        const MeshEdge& edge = mesh_->edges[index];
        const Point right = edge.from - root.at;
        const Point left = mesh_->to(index) - root.at;
        const std::int64_t right_within = turn * cross(limit, right);
        const std::int64_t left_within = turn * cross(limit, left);
        if (edge.corner != none && right_within >= 0) {
            see_corner(root, edge.corner);
        }
        if (cross(right, left) > 0 && (turn == 0 || right_within > 0 || left_within > 0) && edge.twin != none) {
            push(root, {right_within < 0 ? limit : right, left_within < 0 ? limit : left, right, left, edge.twin});
        }
    }
}

// Takes the cone through polygons for as long as it has only one way on.
void ConeSearch::follow(Cone cone) {
    while (true) {
        ++work_;
        const Point to_goal = goal_ - cone.root.at;
        if (holds_goal(mesh_->edges[cone.edge].polygon) && cross(cone.right, to_goal) >= 0 &&
            cross(cone.left, to_goal) <= 0) {
            see_goal(cone.root);
            return;
        }
        Exit last;
        const int exits = cross_polygon(cone, last);
        if (exits == 0) {
            return;
        }
        if (exits > 1 || work_ >= budget_) {
            push(cone.root, last);
            return;
        }
        cone = {cone.root, last.right, last.left, last.edge};
    }
}

// Sees the corners of the polygon that the cone enters, and splits the cone over its far edges, which run from right
// to left. Returns how many parts go on; all but the last are queued.
int ConeSearch::cross_polygon(const Cone& cone, Exit& last) {
    const MeshEdge* edges = mesh_->edges.data();
    int exits = 0;
    Index edge = edges[cone.edge].next;
    Point from = edges[edge].from - cone.root.at;
    Point right = cone.right;
    for (bool is_spent = false; edge != cone.edge;) {
        const Index next = edges[edge].next;
        const Point to = edges[next].from - cone.root.at;
        const std::int64_t past_right = cross(cone.right, to);
        const std::int64_t past_left = cross(cone.left, to);
        if (past_right > 0 && !is_spent) {
            is_spent = past_left >= 0;
            if (edges[edge].twin != none) {
                if (exits++ > 0) {
                    push(cone.root, last);
                }
                last = {right, is_spent ? cone.left : to, from, to, edges[edge].twin};
            }
            right = to;
        }
        if (past_left > 0) {
            break;
        }
        if (past_right >= 0 && edges[next].corner != none && next != cone.edge) {
            see_corner(cone.root, edges[next].corner);
        }
        edge = next;
        from = to;
    }
    return exits;
}

void ConeSearch::see_corner(const Root& root, Index corner) {
    const Corner& place = mesh_->corners[corner];
    const Point heading = place.at - root.at;
    const double cost = root.cost + length(heading);
    Arrival& arrival = arrivals_[corner];
    if (arrival.search == search_ && cost >= arrival.cost - improvement) {
        return;
    }
    // Even a way that can't bend here shows that longer ways round this corner are no shortest paths.
    arrival = {cost, root.corner, search_};
    if (turn_round(place, heading) != 0 || place.is_full_turn) {
        enqueue({{place.at, corner, cost}, heading, heading, none}, cost, length(goal_ - place.at));
    }
}

void ConeSearch::see_goal(const Root& root) {
    if (const double cost = root.cost + length(goal_ - root.at); cost < best_cost_) {
        best_cost_ = cost;
        best_root_ = root.corner;
    }
}

// The estimate is the shortest way to the goal through the part of the edge that the cone covers.
void ConeSearch::push(const Root& root, const Exit& exit) {
    const Real start = real(exit.right_end);
    const Real along = real(exit.left_end - exit.right_end);
    Real goal = real(goal_ - root.at);
    // A goal on the root's side of the edge is as far as its mirror image.
    if (const double nearer = cross(along, goal - start); nearer > 0) {
        goal = goal - left_of(along) * (2 * nearer / squared(along));
    }
    Real ray = goal;
    if (cross(real(exit.right), goal) < 0) {
        ray = real(exit.right);
    } else if (cross(real(exit.left), goal) > 0) {
        ray = real(exit.left);
    }
    const Real through = ray * (cross(start, along) / cross(ray, along));
    enqueue({root, exit.right, exit.left, exit.edge}, root.cost + length(through), length(goal - through));
}

void ConeSearch::enqueue(const Cone& cone, double known, double estimate) {
    const double priority = (known + weight_ * estimate) * float_margin;
    if (priority < best_cost_) {
        open_.push(static_cast<float>(priority), count(cones_));
        cones_.push_back(cone);
    }
}

bool ConeSearch::holds_goal(Index polygon) const {
    return polygon == goal_polygon_ ||
           std::find(other_goal_polygons_.begin(), other_goal_polygons_.end(), polygon) != other_goal_polygons_.end();
}

void ConeSearch::write_route(Spot start, Index last_corner, std::vector<Spot>& route) const {
    route.clear();
    for (Index index = last_corner; index != count(mesh_->corners); index = arrivals_[index].parent) {
        const Corner& corner = mesh_->corners[index];
        route.push_back({mesh_->edges[corner.wall_in].polygon, corner.at});
    }
    route.push_back(start);
    std::reverse(route.begin(), route.end());
}

} // namespace wend::detail

#include "path/graph_search.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {
namespace {

constexpr double below_rounding = 1 - 4e-7; // Keeps a priority a lower bound when it is rounded to a float, twice.
constexpr double least_improvement = 1e-5;  // So that ties are expanded once.
// The successors of a leg from the start, which are counted only if its corner is expanded.
constexpr Index uncounted = none;

} // namespace

std::uint64_t GraphSearch::find(const Mesh& mesh, const PreparedMesh& prepared, Spot goal, double tolerance,
                                Route& route) {
    WEND_ASSERT(prepared.revision == mesh.revision && !route.empty());
    mesh_ = &mesh;
    prepared_ = &prepared;
    start_ = route.back().spot.at;
    goal_ = goal.at;
    weight_ = 1 + tolerance;
    begin();

    // The bounds must be complete before the first node takes its heuristic from them.
    visible_.look_from(mesh, goal);
    std::uint64_t work = visible_.work();
    for (const auto& [bend, heading] : visible_.sightings()) {
        prepared.landmarks.add_to(goal_bounds_, corner_of(bend), length(heading));
    }
    for (const auto& [bend, heading] : visible_.sightings()) {
        node_at(corner_of(bend)).sees_goal = true;
    }
    visible_.look_from(mesh, route.back().spot);
    work += visible_.work();
    for (const auto& [bend, heading] : visible_.sightings()) {
        reach({0, bend, uncounted}, length(heading), none);
    }
    while (!open_.empty() && open_.least() < best_cost_) {
        if (const Index corner = open_.pop(); std::exchange(nodes_[corner].is_open, false)) {
            expand(corner);
            ++work;
        }
    }

    if (best_corner_ == none) {
        return work;
    }

    const auto point_at = [&](Spot spot) { return RoutePoint{spot, mesh.polygons[spot.polygon].area}; };
    const std::ptrdiff_t first = std::ssize(route);
    for (Index corner = best_corner_; corner != none; corner = nodes_[corner].parent) {
        route.push_back(point_at(mesh.spot_of(mesh.corners[corner])));
    }
    std::reverse(route.begin() + first, route.end());
    route.push_back(point_at(goal));
    return work;
}

void GraphSearch::begin() {
    if (++search_ == 0) {
        nodes_.clear();
        search_ = 1;
    }
    nodes_.resize(mesh_->corners.size());
    open_.clear();
    goal_bounds_ = {};
    best_cost_ = infinity;
    best_corner_ = none;
}

GraphSearch::Node& GraphSearch::node_at(Index corner) {
    Node& node = nodes_[corner];
    if (node.search != search_) {
        const double heuristic =
            std::max(length(goal_ - mesh_->corners[corner].at), prepared_->landmarks.bound(corner, goal_bounds_));
        node = {infinity, static_cast<float>(weight_ * heuristic), search_};
    }
    return node;
}

void GraphSearch::reach(const VisibilityGraph::Leg& leg, double cost, Index parent) {
    const Index corner = corner_of(leg.to);
    Node& node = node_at(corner);
    if (cost >= node.cost - least_improvement) {
        return;
    }
    node.cost = cost;
    node.parent = parent;
    node.bend = leg.to;
    node.successors = leg.successors;
    if (node.sees_goal) {
        if (const double whole = cost + length(goal_ - mesh_->corners[corner].at); whole < best_cost_) {
            best_cost_ = whole;
            best_corner_ = corner;
        }
    }
    // Even a leg that nothing follows shows that longer ways round its corner are no shortest paths.
    const double priority = (cost + node.heuristic) * below_rounding;
    node.is_open = leg.successors > 0 && priority < best_cost_;
    if (node.is_open) {
        WEND_ASSERT(priority >= 0);
        open_.push(static_cast<float>(priority), corner);
    }
}

void GraphSearch::expand(Index corner) {
    const Node node = nodes_[corner];
    const VisibilityGraph& graph = prepared_->graph;
    const Index successors = node.successors != uncounted
                                 ? node.successors
                                 : graph.count_successors(*mesh_, node.bend, mesh_->corners[corner].at - start_);
    WEND_ASSERT(successors <= graph.legs_from(node.bend).size());
    for (const VisibilityGraph::Leg& leg : graph.legs_from(node.bend).first(successors)) {
        reach(leg, node.cost + leg.length, corner);
    }
}

} // namespace wend::detail

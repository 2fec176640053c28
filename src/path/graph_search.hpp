// The shortest path on a prepared mesh: A* over its VisibilityGraph, between the nodes that the two ends see.
//
// An expanded corner tries only the legs that keep the path taut, and the heuristic is the greater of the straight line
// and the landmarks' bound.
#pragma once

#include "path/corner_landmarks.hpp"
#include "path/heuristic.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// Working memory for one search at a time.
class GraphSearch {
public:
    struct Ground {
        const Mesh* mesh = nullptr;

        const VisibilityGraph* graph = nullptr;
        const CornerLandmarks* landmarks = nullptr; ///< May be null.
    };

    /// Appends the cheapest route that turns, if one costs less than `most_cost`, from the route's last point. It
    /// returns its work: polygons entered and nodes expanded.
    std::uint64_t find(const Ground& ground, Spot goal, double tolerance, double most_cost, Route& route);
    /// Of that route, or else `most_cost`.
    [[nodiscard]] double cost() const { return best_cost_; }
    /// About the most that its crossings of borders lose by being at nodes.
    [[nodiscard]] double loss_at_borders() const;
    /// The part of that which is next to its ends. It may have lost as much by taking the wrong way.
    [[nodiscard]] double loss_at_ends() const { return loss_at_ends_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(nodes_, open_, sight_, shortcuts_); }

private:
    using Leg = VisibilityGraph::Leg;
    static constexpr float no_gain = std::numeric_limits<float>::infinity();

    struct alignas(32) Node {
        double cost = 0;
        Point heading;       ///< Of the leg to it.
        float heuristic = 0; ///< Weighted.
        Index parent = none;
        Index search = 0;      ///< The rest is void unless this is the present search.
        Area area = 0;         ///< Of the leg to it,
        Area area_to_goal = 0; ///< and of that on to the goal, if it sees that.
        bool is_on_right : 1 = false;
        bool sees_goal : 1 = false;
        bool is_open : 1 = false;
    };

    void begin(double most_cost);
    void see_goal();
    [[nodiscard]] double loss_in_sight() const;
    Node& node_at(Index node, Point place);
    [[nodiscard]] bool is_dead_end(Index node) const;
    void follow(Index parent, Point from, double cost, std::span<const Leg> legs);
    float reach(Index parent, Point from, const Leg& leg, double cost);
    float arrive(Index node, Point place);
    bool break_tie(Index candidate, Point place, Index& parent) const;
    void expand(Index number);
    [[nodiscard]] RoutePoint point_at(Index node) const;

    Ground ground_;
    Point start_;
    Point goal_;
    double weight_ = 1;
    bool has_shortcuts_ = false;
    Heuristic shortcuts_;
    CornerLandmarks::GoalBounds goal_bounds_;
    double loss_at_ends_ = 0;
    double best_cost_ = 0;
    Index best_node_ = none;

    Index search_ = 0;
    Vector<Node> nodes_;
    Heap open_;
    VisibilityGraph::Sight sight_;
};

} // namespace wend::detail

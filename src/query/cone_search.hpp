// The shortest path on the mesh: A* over cones of sight that spread from the start and from the corners that they
// meet. This is the idea of Polyanya (Cui, Harabor and Grastien, 2017). Here a cone's sides are rays through lattice
// points, so what it sees is decided exactly, and a corner spreads its cones only when its own turn comes.
#pragma once

#include "base/heap.hpp"
#include "query/spot.hpp"

#include <vector>

namespace wend::detail {

struct SearchLimits {
    double tolerance = 0;
    std::uint64_t budget = 0; ///< Polygons to enter; 0 for no limit.
};

/// Working memory for one search at a time.
class ConeSearch {
public:
    /// Writes the start, the corners and the end to `route`. False if the goal wasn't reached; the route then ends
    /// at the corner nearest to it that was.
    bool run(const Mesh& mesh, Spot start, Spot goal, const SearchLimits& limits, std::vector<Spot>& route);

    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    /// The best way found to a corner. The start has the entry after the last corner's.
    struct Arrival {
        double cost = 0;
        Index parent = none;
        Index search = 0; ///< The entry is void unless this is the present search.
    };

    /// A place that cones spread from.
    struct Root {
        Point at;
        Index corner = 0;
        double cost = 0;
    };

    /// What a root sees between two rays, about to enter a polygon through `edge`. With no edge, it stands for a
    /// corner that was reached along `right` and has yet to spread.
    struct Cone {
        Root root;
        Point right;
        Point left;
        Index edge = none;
    };

    /// The part of a cone that leaves a polygon by one edge, with that edge's ends as seen from the root.
    struct Exit {
        Point right;
        Point left;
        Point right_end;
        Point left_end;
        Index edge = none;
    };

    void begin(const Mesh& mesh, Spot start, Spot goal, const SearchLimits& limits);
    void spread_start(Spot start);
    void spread_corner(const Root& root, Point heading);
    void spread_within(const Root& root, Index polygon, Point limit, int turn);
    void follow(Cone cone);
    int cross_polygon(const Cone& cone, Exit& last);
    void see_corner(const Root& root, Index corner);
    void see_goal(const Root& root);
    void push(const Root& root, const Exit& exit);
    void enqueue(const Cone& cone, double known, double estimate);
    [[nodiscard]] bool holds_goal(Index polygon) const;

    void write_route(Spot start, Index last_corner, std::vector<Spot>& route) const;

    const Mesh* mesh_ = nullptr;
    Point goal_;
    Index goal_polygon_ = none;
    std::vector<Index> other_goal_polygons_; ///< For a goal on an edge or a vertex.
    double weight_ = 1;
    std::uint64_t budget_ = 0;
    std::uint64_t work_ = 0;

    double best_cost_ = 0;
    Index best_root_ = none;
    double nearest_distance_ = 0; ///< Of `nearest_corner_` from the goal.
    Index nearest_corner_ = none;

    Index search_ = 0;
    std::vector<Arrival> arrivals_;
    std::vector<Cone> cones_;
    Heap open_;
};

} // namespace wend::detail

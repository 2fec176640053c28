// The shortest path on a prepared mesh: A* over its VisibilityGraph, between the corners that the two ends see.
#pragma once

#include "base/heap.hpp"
#include "base/heap_bytes.hpp"
#include "path/corner_landmarks.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// What NavMesh::prepare makes.
struct PreparedMesh {
    PreparedMesh(std::uint64_t of_mesh, VisibilityGraph legs)
        : revision(of_mesh), graph(std::move(legs)), landmarks(graph) {}

    std::uint64_t revision; ///< Of the mesh. It is of no use for another.
    VisibilityGraph graph;
    CornerLandmarks landmarks;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(graph, landmarks); }
};

/// Working memory for one search at a time.
class GraphSearch {
public:
    /// Appends the shortest route that bends, if there is one, from the route's last point. It returns its work:
    /// polygons entered and corners expanded.
    std::uint64_t find(const Mesh& mesh, const PreparedMesh& prepared, Spot goal, double tolerance, Route& route);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(nodes_, open_, outlook_); }

private:
    struct Node {
        double cost = 0;
        float estimate = 0; ///< Weighted.
        Index search = 0;   ///< The rest is void unless this is the present search.
        Index parent = none;
        Bend bend = none;
        Index followers = 0;
        bool sees_goal = false;
        bool is_open = false;
    };

    void begin();
    void reach(const VisibilityGraph::Leg& leg, double cost, Index parent);
    void expand(Index corner);
    Node& node_at(Index corner);

    const Mesh* mesh_ = nullptr;
    const PreparedMesh* prepared_ = nullptr;
    Point start_;
    Point goal_;
    double weight_ = 1;
    CornerLandmarks::Aim aim_;
    double best_cost_ = 0;
    Index best_corner_ = none;

    Index search_ = 0;
    Vector<Node> nodes_;
    Heap open_;
    CornerOutlook outlook_;
};

} // namespace wend::detail

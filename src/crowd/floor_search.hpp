// Dijkstra's search over the floor near a spot, in steps about the size of a body. Unlike a search for paths it can
// heed anything that stands on the floor, and stop at any place that suits.
//
// From each place it steps eight ways, sliding along walls, and through each polygon edge within a step. So it follows
// a corridor however thin the mesh is there. Of the places in one polygon and one small square, it keeps the cheapest.
#pragma once

#include "base/function_ref.hpp"
#include "base/heap.hpp"
#include "base/index_map.hpp"
#include "path/path_data.hpp"
#include "query/spot.hpp"

namespace wend::detail {

/// Working memory for one search at a time.
class FloorSearch {
public:
    struct Node {
        Spot spot;
        double height = 0; ///< Known once it has been taken.
        double cost = 0;
        double walked = 0;
        Index parent = none;
        Index lane = none; ///< The one that leads to it, if any.
        Index next_in_square = none;
        bool is_on_wall = false;
        bool is_taken = false;

        [[nodiscard]] Vec2d at() const { return to_vec2d(spot.at); }
    };
    /// What a straight walk from a node costs beyond its length. Infinite forbids it.
    using Toll = FunctionRef<double(const Node& from, Vec2d to)>;

    void begin(const Mesh& mesh, const AreaSet& excluded, Spot start, double step);
    /// The cheapest node that hasn't been taken, or none.
    Index take();
    void spread(Index node, Toll toll);
    /// Over the links near it that have a way back.
    void spread_over_links(Index node, double toll, bool may_get_off = false);

    [[nodiscard]] const Node& operator[](Index node) const { return nodes_[node]; }
    [[nodiscard]] Index size() const { return count(nodes_); }
    [[nodiscard]] double step() const { return step_; }
    /// Whether it came to a link on or off a platform, beyond which there may be floor later.
    [[nodiscard]] bool has_met_ride() const { return has_met_ride_; }

    /// The way to a node that was taken, with as few corners as walls and `toll` allow. It leaves the first point to
    /// the caller.
    void write_route(Index node, Toll toll, PathData& route);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(nodes_, open_, first_in_square_, chain_); }

private:
    void offer(Node node);
    void step_to(Index parent, Spot spot, bool is_on_wall, Toll toll);
    [[nodiscard]] Point square_of(Point at) const;
    [[nodiscard]] bool is_straight(const Node& from, const Node& to, Toll toll) const;

    const Mesh* mesh_ = nullptr;
    AreaSet excluded_;
    double step_ = 0;
    std::int32_t square_ = 1;
    bool has_met_ride_ = false;
    Vector<Node> nodes_;
    Heap open_;
    IndexMap first_in_square_;
    Vector<Index> chain_;
};

inline constexpr auto no_toll = [](const FloorSearch::Node& /*from*/, Vec2d /*to*/) { return 0.0; };

} // namespace wend::detail

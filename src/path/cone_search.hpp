// The cheapest path on the mesh: A* over cones of sight that spread from the start and from the corners that they
// meet. This is the idea of Polyanya (Cui, Harabor and Grastien, 2017). Unlike Detour's A* over polygons, it needs no
// funnel afterwards, and its path doesn't depend on the shapes of the polygons.
//
//     S - - - - c - - - - -      The start S sees the corner c, but not the shadow behind it. So c becomes the root of
//          #####  .  shadow      new cones, which cover only that shadow: a shortest path bends only round a wall.
//          #####    G            A cone's priority is the cost to its root, plus the shortest way on through it to G.
//
// Here a cone's sides are rays through lattice points, so what it sees is decided exactly, and a corner spreads its
// cones only when its own turn comes.
//
// A cone stays on ground of one cost. Points on the borders between costs and the ends of links spread as corners do;
// that part is in cone_search_borders.cpp, and a plain search, which has neither, is compiled without it.
#pragma once

#include "base/assert.hpp"
#include "base/function_ref.hpp"
#include "base/heap.hpp"
#include "base/heap_bytes.hpp"
#include "base/index_map.hpp"
#include "path/blockers.hpp"
#include "path/border_points.hpp"
#include "path/heuristic.hpp"
#include "path/ties.hpp"
#include "query/cones.hpp"

namespace wend::detail {

struct SearchLimits {
    double tolerance = 0;
    std::uint64_t budget = 0; ///< Polygons to enter; 0 for no limit.
};

/// What one root of a search sees of one polygon.
struct View {
    Index polygon = none;
    Point root;
    Point right; ///< Rays from the root. Both are zero if it sees the whole polygon.
    Point left;
    double cost = 0;      ///< Of the way to the root,
    double area_cost = 1; ///< and of the ground from there.

    /// For a point of the polygon. Infinite where the root doesn't see it.
    [[nodiscard]] double cost_at(Point point) const {
        return is_between(right, left, point - root) ? cost + area_cost * length(point - root) : infinity;
    }
};

/// Working memory for one search at a time.
class ConeSearch {
public:
    /// Takes a view, and gives the cost up to which the search should go on.
    using Viewer = FunctionRef<double(const View&)>;
    /// Spreads with no goal. The cost of a point within the limit is the least that any view gives it.
    void flood(const Mesh& mesh, const AreaCostTable& area_costs, Spot start, Viewer viewer);
    /// The same over the tiles within the bounds only, and with fewer points on borders.
    void flood_within(const Box& bounds, const Mesh& mesh, const AreaCostTable& area_costs, Spot start, Viewer viewer);

    /// Neither end is excluded. The costs stay as they are until the search has ended.
    void begin(const Mesh& mesh, const AreaCostTable& area_costs, Spot start, Spot goal, const SearchLimits& limits);
    /// Searches again, for a cheaper route close to the one that it found. The work adds up.
    void refine(const Route& route);
    /// Before refining a route that it did not find itself.
    void set_cost_to_beat(double cost) { best_cost_ = cost; }
    /// Right after `begin`. A search that isn't plain then enters only the tiles within the box.
    void keep_within(const Box& bounds) { bounds_ = bounds; }
    void set_budget(std::uint64_t budget) { budget_ = budget; }
    /// For the searches that follow, until it is given others. They may be null.
    void set_blockers(const Blockers* blockers) { blockers_ = blockers; }
    /// Goes on until `work` has about reached `pause`. True if the search has ended.
    bool advance(std::uint64_t pause);

    /// Whether it has no borders, links or blockers to heed.
    [[nodiscard]] bool is_plain() const { return is_plain_; }
    [[nodiscard]] bool has_blockers() const { return blockers_ != nullptr; }
    [[nodiscard]] Point goal() const { return goal_; }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] bool is_over_budget() const { return is_over_budget_; }
    [[nodiscard]] bool has_reached_goal() const { return best_root_ != none && !is_over_budget_; }
    /// Appends the route, from after the start. Short of the goal, it ends at the turn that came nearest.
    void append_route(Route& route) const;

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(other_goal_polygons_, arrivals_, cones_, open_, heuristic_, border_points_, extras_, rows_,
                             feet_in_gap_, row_of_edge_, junction_of_spoke_, node_of_lane_, node_of_tip_, fan_);
    }

private:
    /// The best way found to a node. The nodes are the mesh's corners, followed by `extras_`.
    struct Arrival {
        double cost = 0;
        Index parent = none;
        std::uint16_t search = 0; ///< The entry is void unless this is the present search.
        Terrain terrain{};        ///< Of the last leg.
    };

    struct ExtraNode {
        enum class Kind : std::uint8_t { start, junction, border, lane_start, lane_end, tip };

        Spot spot;
        Kind kind = Kind::start;
        /// At a junction of borders, the spoke by whose polygon it was reached. On a border, the edge of the cheaper
        /// polygon, which holds the spot. Or the lane.
        Index item = none;
    };

    /// The nodes on one edge of a border.
    struct BorderRow {
        Index first = 0;
        Index end = 0;
        Index first_gap = 0; ///< In `feet_in_gap_`.
    };

    /// A node that cones spread from.
    struct Root {
        Point at;
        Index node = 0;
        double cost = 0;
    };

    /// What a root sees between two rays, about to enter a polygon through `edge`. With no edge, it stands for a
    /// node that was reached along `right` and has yet to spread.
    struct Cone {
        Root root;
        Point right;
        Point left;
        Index edge = none;
    };

    void restart();
    void spread_with_no_goal(const Mesh& mesh, const AreaCostTable& area_costs, Spot start, const Viewer& viewer);
    [[nodiscard]] bool is_out_of_bounds(Index polygon) const {
        return !bounds_.empty() && !bounds_.holds(mesh_->polygons[polygon].layer->box.min + Point{1, 1});
    }
    void show(const Root& root, Index polygon, Point right, Point left) {
        if (viewer_ != nullptr) {
            best_cost_ = (*viewer_)({polygon, root.at, right, left, root.cost, area_cost_});
        }
    }
    [[nodiscard]] double estimate_from(Point point) const { return viewer_ != nullptr ? 0 : heuristic_.from(point); }
    template <bool Plain> bool run(std::uint64_t pause);
    template <bool Plain> void spread_corner(const Root& root, Point heading);
    template <bool Plain> void spread_within(const Root& root, Index polygon, Point limit, int turn);
    template <bool Plain> void follow(Cone cone);
    template <bool Plain> int cross_polygon(const Cone& cone, ConeExit& last);
    template <bool Plain> void see_corner(const Root& root, Index spoke);
    template <bool Plain> void push(const Root& root, const ConeExit& exit);
    [[nodiscard]] bool is_dominated(const Root& root, const ConeExit& exit) const;
    void see_goal(const Root& root);
    void enqueue(const Cone& cone, double known, double remaining);
    [[nodiscard]] bool holds_goal(Index polygon) const;
    [[nodiscard]] RoutePoint point_at(Index node) const;

    void enter(Index polygon) {
        terrain_ = mesh_->polygons[polygon].terrain();
        area_cost_ = area_cost_of(polygon);
    }
    /// Of the polygon that was entered.
    [[nodiscard]] bool is_border(Index edge) const {
        if (!area_costs_->make_borders() || mesh_->edges[edge].twin == none) {
            return false;
        }
        const MeshPolygon& beyond = mesh_->polygons[mesh_->edges[mesh_->edges[edge].twin].polygon];
        return (*area_costs_)[beyond] != area_cost_ || area_costs_->excluded()[beyond.area];
    }
    void see_within(const Root& root, Index polygon, Point right, Point left) {
        if (blockers_ != nullptr) {
            see_tips(root, polygon, right, left);
        }
        Index lanes = 0;
        for (Index lane = mesh_->polygons[polygon].first_lane; lane != none; lane = mesh_->lanes[lane].next) {
            work_ += ++lanes % 4 == 0 ? 1 : 0;
            if (is_between(right, left, mesh_->lanes[lane].from.at - root.at)) {
                see_lane(root, lane);
            }
        }
    }
    void spread_extra(const Root& root, Point heading);
    void spread_all_round(const Root& root, Index polygon);
    void spread_junction(const Root& root, Index spoke, Point heading);
    void spread_over_border(const Root& root, Index edge);
    void spread_through(const Root& root, Index edge);
    void see_lane(const Root& root, Index number);
    void see_tips(const Root& root, Index polygon, Point right, Point left);
    bool is_barred(const Root& root, Point to);
    void break_tie(const Root& root, Point place, Index& parent);
    void see_border(const Cone& cone, Index edge, Point right, Point left);
    void see_junction(const Root& root, Index spoke);
    void see_foot(const Root& root, Index edge, const BorderRow& row, Point right, Point left);
    bool reach(const Root& root, Index node);
    void queue_node(Index node, Point heading);
    BorderRow row_on(Index edge);
    Index add_extra(const ExtraNode& extra);
    [[nodiscard]] const ExtraNode& extra_at(Index node) const {
        WEND_ASSERT(node >= count(mesh_->corners) && node - count(mesh_->corners) < count(extras_));
        return extras_[node - count(mesh_->corners)];
    }
    [[nodiscard]] double area_cost_of(Index polygon) const { return (*area_costs_)[mesh_->polygons[polygon]]; }
    [[nodiscard]] double cost_at(Index node) const {
        return arrivals_[node].search == search_ ? arrivals_[node].cost : infinity;
    }

    const Mesh* mesh_ = nullptr;
    const AreaCostTable* area_costs_ = nullptr;
    const Viewer* viewer_ = nullptr; ///< Of a flood.
    const Blockers* blockers_ = nullptr;
    Box bounds_;
    bool is_plain_ = true;
    Spot start_;
    Point goal_;
    Index goal_polygon_ = none;
    Vector<Index> other_goal_polygons_; ///< For a goal on an edge or a vertex.
    double weight_ = 1;
    double improvement_ = 0; ///< A way to a node must be this much cheaper to replace another, so ties spread once.
    std::uint64_t budget_ = 0;
    std::uint64_t work_ = 0;
    bool is_over_budget_ = false;

    Terrain terrain_;      ///< Of the polygon that is being crossed,
    double area_cost_ = 1; ///< and its cost; 1 in a plain search.
    double best_cost_ = 0;
    Index best_root_ = none;
    Terrain best_terrain_;
    double nearest_distance_ = 0; ///< Of `nearest_node_` from the goal.
    Index nearest_node_ = none;

    std::uint16_t search_ = 0;
    Vector<Arrival> arrivals_;
    Vector<Cone> cones_;
    Heap open_;

    Heuristic heuristic_;
    BorderPoints border_points_;
    Vector<ExtraNode> extras_;
    Vector<BorderRow> rows_;
    Vector<std::uint8_t> feet_in_gap_;
    IndexMap row_of_edge_;
    IndexMap junction_of_spoke_;
    IndexMap node_of_lane_;
    IndexMap node_of_tip_;
    Vector<Index> fan_;
};

} // namespace wend::detail

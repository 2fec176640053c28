// A path over cells from end to end.
//
// 1. Snap the ends to walkable cells. If no goal is on the start's island, the nearest cell that is takes their
//    place, so no search ever has to exhaust an island.
// 2. On squares, find a shortest path: with the preparation if it can be trusted, or else by jump point search.
// 3. If that path stays on cells of the lowest cost, it is a cheapest one too. Otherwise, on hexagons, or if the
//    options ask for it, run A* cell by cell.
//    A quick search does that only in a corridor along a route of the coarse graph.
// 4. Write out the cells, the length and the cost.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/cell_search.hpp"
#include "grid/corridor_search.hpp"
#include "grid/jump_search.hpp"
#include "grid/path_data.hpp"
#include "grid/prepared_search.hpp"

namespace wend::detail {

/// Whether a search with these options may take a coarse route. Jumps need none.
bool has_use_for_graph(const CellStore& cells, GridOptionsView options);

/// Working memory for one search at a time.
class GridPlanner {
public:
    /// The options have been checked. They stay where they are until the search has ended.
    void begin(const CellStore& cells, const WalkableMap& walkable, Point from, std::span<const Cell> goals,
               GridOptionsView options);
    /// Goes on until `effort` has reached `pause`. True if the path is written.
    bool advance(std::uint64_t pause);
    [[nodiscard]] GridPathData& path() { return path_; }

    // Effort is work in the unit of a world's budget.

    /// For an exact search, before a quick one takes a coarse route.
    static constexpr std::uint64_t trial_effort = 400;
    /// Of all searches for this path.
    [[nodiscard]] std::uint64_t effort() const {
        if (phase_ == Phase::corridor) {
            return earlier_effort_ + corridor_search_.effort();
        }
        const std::uint64_t present = phase_ == Phase::jumps ? tree_.touches() : tree_.expanded().size();
        return earlier_effort_ + (phase_ == Phase::ended ? 0 : present);
    }

    /// For a search for one goal that has begun. The graph is up to date. Returns the effort.
    std::uint64_t find_route(const GridGraph& graph, bool may_sketch);
    /// As GridGraph::find_route gives it.
    [[nodiscard]] std::span<const Point> coarse_route() const { return coarse_route_; }
    [[nodiscard]] bool has_sketch() const { return !coarse_route_.empty() && coarse_route_.back() != goals_.front(); }
    /// Begins a search in the corridor along such a route. If that is none, it does nothing and returns false.
    bool begin_along(const CellStore& cells, const WalkableMap& walkable, std::span<const Point> route,
                     PathStatus status, GridOptionsView options);

    std::vector<ReachedCell> within_budget(const CellGraph& graph, Point from, double budget) {
        return reach_within(graph, from, budget, tree_, cell_queue_);
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(path_, goals_, goal_numbers_, trail_, route_, tree_, length_queue_, cell_queue_,
                             prepared_search_, coarse_search_, coarse_route_, corridor_search_);
    }

private:
    enum class Phase : std::uint8_t { jumps, cells, corridor, ended };

    void take_question(const CellStore& cells, const WalkableMap& walkable, GridOptionsView options);
    [[nodiscard]] std::optional<Point> snap_to_walkable(Point cell) const;
    PathStatus choose_goals(std::span<const Cell> goals);

    bool search_prepared();
    void search_by_jumps(std::uint64_t pause);
    void take_shortest();
    void begin_by_cells();
    void search_by_cells(std::uint64_t pause);
    void search_corridor(std::uint64_t pause);
    void write_priced_cells(const CellGraph& graph);
    void write_cells();
    void follow_parents(Index node);
    void route_by_bends();
    void finish_search(const GridHeuristic& heuristic, double cell_cost);
    [[nodiscard]] JumpProblem jump_problem() const {
        return {&walkable_->open(), &walkable_->jump_map(), stepping_, sources(), target()};
    }
    [[nodiscard]] GridHeuristic cell_heuristic() const {
        return {options_->estimate, cells_->tessellation(), stepping_, cost_range_.lowest, target()};
    }

    /// One search finds the nearest of several goals if it starts from all of them, and heads for the start.
    [[nodiscard]] bool is_backward() const { return goals_.size() > 1; }
    [[nodiscard]] std::span<const Point> sources() const { return is_backward() ? goals_ : std::span(&start_, 1); }
    [[nodiscard]] Point target() const { return is_backward() ? start_ : goals_.front(); }

    const CellStore* cells_ = nullptr;
    const WalkableMap* walkable_ = nullptr;
    GridOptionsView options_;
    GridPathData path_;
    Phase phase_ = Phase::ended;
    std::uint64_t earlier_effort_ = 0;
    CostRange cost_range_;
    Stepping stepping_;
    Point start_;
    Vector<Point> goals_;              ///< Those that can be reached,
    Vector<std::size_t> goal_numbers_; ///< and their indices among the caller's.

    Vector<Point> trail_; ///< As a search leaves it: from its target back to its source.
    Vector<Point> route_; ///< From the start, straight or diagonally from each to the next.
    SearchTree tree_;
    LengthQueue length_queue_;
    CellQueue cell_queue_;
    PreparedSearch prepared_search_;
    CoarseSearch coarse_search_;
    Vector<Point> coarse_route_;
    CorridorSearch corridor_search_;
};

} // namespace wend::detail

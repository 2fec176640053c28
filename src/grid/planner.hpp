// A path over cells from end to end: settling on the ends, choosing a search, and writing out what it found.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/cell_search.hpp"
#include "grid/jump_search.hpp"
#include "grid/path_data.hpp"
#include "grid/prepared_search.hpp"

namespace wend::detail {

/// Working memory for one search at a time.
class GridPlanner {
public:
    /// The options have been checked. They stay where they are until the search has ended.
    void begin(const CellStore& cells, const WalkableMap& walkable, Point from, std::span<const Cell> goals,
               GridOptionsView options);
    /// Goes on until `work` has reached `pause`. True if the path is written.
    bool advance(std::uint64_t pause);
    [[nodiscard]] GridPathData& path() { return path_; }
    /// Of all searches for this path.
    [[nodiscard]] std::uint64_t work() const {
        return earlier_work_ + (stage_ == Stage::ended ? 0 : tree_.expanded().size());
    }

    std::vector<ReachedCell> within_budget(const Terrain& terrain, Point from, double budget) {
        return reach_within(terrain, from, budget, tree_, cell_queue_);
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(path_, goals_, goal_numbers_, trail_, route_, tree_, length_queue_, cell_queue_,
                             prepared_search_);
    }

private:
    enum class Stage : std::uint8_t { jumps, cells, ended };
    [[nodiscard]] std::optional<Point> settle(Point cell) const;
    PathStatus choose_goals(std::span<const Cell> goals);

    bool search_prepared();
    void search_by_jumps(std::uint64_t pause);
    void take_shortest();
    void begin_by_cells();
    void search_by_cells(std::uint64_t pause);
    void write_cells();
    void follow_parents(Index node);
    void route_by_bends();
    void finish_search(const GridHeuristic& estimate, double price);
    [[nodiscard]] JumpProblem jump_problem() const {
        return {&walkable_->open(), &walkable_->jump_map(), stepping_, sources(), target()};
    }
    [[nodiscard]] GridHeuristic cell_heuristic() const {
        return {options_->estimate, cells_->tessellation(), stepping_, prices_.lowest, target()};
    }

    /// One search finds the nearest of several goals if it starts from all of them, and heads for the start.
    [[nodiscard]] bool is_inward() const { return goals_.size() > 1; }
    [[nodiscard]] std::span<const Point> sources() const { return is_inward() ? goals_ : std::span(&start_, 1); }
    [[nodiscard]] Point target() const { return is_inward() ? start_ : goals_.front(); }

    const CellStore* cells_ = nullptr;
    const WalkableMap* walkable_ = nullptr;
    GridOptionsView options_;
    GridPathData path_;
    Stage stage_ = Stage::ended;
    std::uint64_t earlier_work_ = 0;
    Prices prices_;
    Stepping stepping_;
    Point start_;
    Vector<Point> goals_;              ///< Those that can be reached,
    Vector<std::size_t> goal_numbers_; ///< and their places among the caller's.

    Vector<Point> trail_; ///< As a search leaves it: from its target back to its source.
    Vector<Point> route_; ///< From the start, straight or diagonally from each to the next.
    SearchTree tree_;
    LengthQueue length_queue_;
    CellQueue cell_queue_;
    PreparedSearch prepared_search_;
};

} // namespace wend::detail

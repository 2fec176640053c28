// How a unit moves over a grid, and the answers that a grid gives.
#pragma once

#include <wend/cells.hpp>
#include <wend/filter.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace wend {

/// Of a square. A hexagon always has six.
enum class Neighbours : std::uint8_t { eight, four };

/// When a diagonal step may pass the corner of a blocked cell.
enum class CornerCutting : std::uint8_t {
    never,
    past_one, ///< If one of the two cells beside the step is open.
    always,   ///< Even between two blocked cells.
};

enum class DiagonalCost : std::uint8_t {
    exact,   ///< √2 cells.
    rounded, ///< 1.4 cells: the 14 and 10 of many games.
};

/// Which cells' costs a step pays.
enum class StepCost : std::uint8_t {
    shared,  ///< Half its length in each of its two cells, so a path costs the same both ways.
    entered, ///< All its length in the cell that it enters, as in board games.
};

struct Movement {
    static constexpr std::int32_t max_size = 64;

    Neighbours neighbours = Neighbours::eight;
    CornerCutting corner_cutting = CornerCutting::never;
    DiagonalCost diagonal_cost = DiagonalCost::exact;
    StepCost step_cost = StepCost::shared;
    /// The unit covers this many cells each way, and pays for the dearest of them. Its cell is the one of lowest column
    /// and row. 1 on hexagons.
    std::int32_t size = 1;
    Filter filter{};
    friend bool operator==(const Movement&, const Movement&) = default;
};

enum class SearchMethod : std::uint8_t {
    automatic, ///< The fastest that gives a cheapest path.
    a_star,    ///< Cell by cell, as in a textbook.
};

/// How A* estimates the cost that remains. Each is scaled by the lowest cost on the grid. On hexagons, `manhattan` and
/// `octile` both count steps.
enum class Estimate : std::uint8_t {
    automatic, ///< The tightest that never overestimates.
    manhattan, ///< Overestimates with eight neighbours, so the path may not be the cheapest.
    euclidean,
    octile,
    none, ///< Dijkstra's search.
};

struct GridPathOptions {
    Movement movement{};
    /// An end on which the unit can't stand moves to the nearest cell on which it can, if their centres are at most
    /// this far apart. Otherwise the path is PathStatus::off_mesh.
    double snap_distance = 0;
    bool turns_only = false; ///< List only the ends and the cells at which the path turns.
    SearchMethod method = SearchMethod::automatic;
    Estimate estimate = Estimate::automatic; ///< Any other implies SearchMethod::a_star.
    bool record = false;                     ///< Fill GridPath::searched. The search then uses no preparation.
    /// On mixed costs and hexagons, a far path may cost 0.5% more than the cheapest on average, and takes a fraction of
    /// the time. It has no effect with a `method`, an `estimate`, `record` or several goals.
    bool quick = false;
};

struct CellPathEnds {
    Cell from{};
    Cell to{};
};

/// A cell that a search opened. Costs are in the units of GridPath::cost.
struct SearchedCell {
    Cell cell{};
    Cell parent{};         ///< Where the best way to it comes from; itself for a cell that the search began at.
    double g = 0;          ///< The cost of that way.
    double h = 0;          ///< The estimate of what remains.
    double f = 0;          ///< Their sum.
    bool expanded = false; ///< False if it was still waiting when the search ended.
};

struct GridPath {
    /// A partial path ends at the reachable cell whose centre is nearest to the goal's, as given and not as snapped.
    PathStatus status = PathStatus::off_mesh;
    std::vector<Cell> cells{}; ///< From the start to the end, both included. One if they are the same; none if off.
    double plan_length = 0;    ///< In the world's units, from centre to centre.
    double cost = 0;           ///< The sum of each step's length, as DiagonalCost counts it, × its cost.
    std::size_t goal = 0;      ///< Which of several goals it leads to.
    std::uint64_t work = 0;    ///< Cells expanded.
    /// The expanded cells in the order of expansion, then the rest. A search for several goals runs from them to the
    /// start.
    std::vector<SearchedCell> searched{};
};

struct ReachedCell {
    Cell cell{};
    double cost = 0;
    std::size_t previous = 0; ///< The place in the list of the cell before it on the cheapest way; 0 for the start.
};

/// The cheapest way from every cell to the nearest of some goals. It doesn't follow later edits.
struct FlowField {
    struct Step {
        std::int8_t x = 0;
        std::int8_t y = 0;
    };

    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<double> costs{}; ///< Row by row. Infinite where no goal can be reached.
    std::vector<Step> steps{};   ///< Row by row. Zero at a goal, and where none can be reached.

    /// Infinite outside the grid.
    [[nodiscard]] double cost(Cell cell) const;
    /// The cell to step to: `cell` itself at a goal, and empty where no goal can be reached.
    [[nodiscard]] std::optional<Cell> next(Cell cell) const;
};

} // namespace wend

// A map of cells, for games that move cell by cell.
#pragma once

#include <wend/cells.hpp>
#include <wend/grid_query.hpp>
#include <wend/result.hpp>
#include <wend/scheduler.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#ifndef WEND_BUILDING_CORE
#include <wend/allocator.hpp>
#include <wend/file_path.hpp>
#endif

namespace wend {

class FilePath;

namespace detail {
struct GridData;
} // namespace detail

/// Any number of threads may make const calls at once; other calls need the grid to themselves. An edit counts from the
/// next query. A cell that is outside the grid is an outcome of a query, like a blocked one, and an error in an edit.
///
/// The first query with a new unit size, neighbours, corner cutting or set of excluded areas reads the whole grid once.
/// The grid keeps what it learnt, up to date, for every such kind of unit that is prepared and for the 16 others last
/// used.
class Grid {
public:
    /// `costs` and `cells` are row by row, from row 0.
    static Result<Grid> filled(const GridLayout& layout, const CellData& data = {});
    static Result<Grid> from_cells(const GridLayout& layout, std::span<const CellData> cells);
    /// A cost that is 0, negative or infinite blocks its cell.
    static Result<Grid> from_costs(const GridLayout& layout, std::span<const float> costs);
    /// Asks the game about each cell in turn, on the calling thread: the place for a physics query.
    static Result<Grid> from_test(const GridLayout& layout,
                                  const std::function<CellData(Cell cell, Vec3 centre)>& test);

    /// A copy has cells of its own, and isn't prepared. A grid that was moved from may only be assigned to or
    /// destroyed.
    Grid(const Grid& other);
    Grid(Grid&& other) noexcept;
    Grid& operator=(const Grid& other);
    Grid& operator=(Grid&& other) noexcept;
    ~Grid();

    [[nodiscard]] const GridLayout& layout() const;
    [[nodiscard]] bool contains(Cell cell) const;
    /// A cell outside the grid is blocked.
    [[nodiscard]] CellData at(Cell cell) const;
    Result<> set(Cell cell, const CellData& data);
    /// Sets the rectangle with these opposite corners, both included.
    Result<> fill(Cell first, Cell last, const CellData& data);

    /// The cell that holds the point in plan; for a larger unit, the cell that centres it nearest to the point.
    /// It may be outside the grid: see `contains` and `clamped`.
    Result<Cell> cell_at(Vec3 point, std::int32_t size = 1) const;
    [[nodiscard]] Cell clamped(Cell cell) const;
    /// The centre of a unit that stands on the cell, at the height of the ground. `size` is clamped to its range.
    [[nodiscard]] Vec3 centre(Cell cell, std::int32_t size = 1) const;
    [[nodiscard]] std::vector<Vec3> centres(std::span<const Cell> cells, std::int32_t size = 1) const;
    /// The four or six corners of the cell, at its height, turning from the first plan axis toward the second.
    [[nodiscard]] std::vector<Vec3> corners(Cell cell) const;

    /// The nearest cell, centre to centre, on which the unit can stand. Empty if there is none.
    Result<std::optional<Cell>> nearest_open(Cell cell, const Movement& movement = {}) const;
    /// Whether a complete path exists. It needs no search.
    Result<bool> connected(Cell from, Cell to, const Movement& movement = {}) const;
    /// Whether the unit can stand on every cell that the line between the centres enters. The line passes exactly
    /// through a corner as a diagonal step would, and with four neighbours as if corners were never cut. On hexagons it
    /// takes one cell a step, and may lean either way on a tie.
    Result<bool> line_of_sight(Cell from, Cell to, const Movement& movement = {}) const;

    /// A cheapest path.
    Result<GridPath> find_path(Cell from, Cell to, const GridPathOptions& options = {}) const;
    /// The same, reusing `path`'s memory.
    Result<> find_path(Cell from, Cell to, const GridPathOptions& options, GridPath& path) const;
    /// A path for each pair of ends, found on the scheduler's threads.
    Result<std::vector<GridPath>> find_paths(std::span<const CellPathEnds> ends, const GridPathOptions& options = {},
                                             const Scheduler& scheduler = {}) const;
    /// A path to whichever goal is cheapest to reach. It is partial, toward the one that it can come nearest to, if
    /// none can be reached, and off the mesh if the unit can stand on none.
    Result<GridPath> find_path_to_nearest(Cell from, std::span<const Cell> goals,
                                          const GridPathOptions& options = {}) const;
    /// Every cell that can be reached for at most `budget`, cheapest first. Empty if the unit can't stand on `from`.
    Result<std::vector<ReachedCell>> within_budget(Cell from, double budget, const Movement& movement = {}) const;
    /// Goals on which the unit can't stand are left out.
    Result<FlowField> flow_field(std::span<const Cell> goals, const Movement& movement = {}) const;

    /// Makes paths with this movement several times as fast while all the ground that it may enter costs the same, for
    /// at most 32 bytes a cell. A path that later edits may have changed is searched as if unprepared, so prepare again
    /// after many. On hexagons there is nothing to prepare.
    Result<Preparation> prepare(const Movement& movement = {});

    /// The `.wend` format. Equal grids give equal bytes on every platform. A preparation isn't saved.
    [[nodiscard]] std::vector<std::byte> to_bytes() const;
    static Result<Grid> from_bytes(std::span<const std::byte> bytes);
    /// Whether the bytes begin as a `.wend` file of a grid does, rather than one of a Surface.
    static bool is_stored_in(std::span<const std::byte> bytes);
    /// Writes through a temporary file, so a failure leaves an existing file as it was.
    Result<> save(const FilePath& file) const;
    static Result<Grid> load(const FilePath& file);

    /// For Wend's own use.
    explicit Grid(detail::Owned<detail::GridData> data);
    [[nodiscard]] const detail::GridData& data() const { return *data_; }

private:
    detail::Owned<detail::GridData> data_;
};

} // namespace wend

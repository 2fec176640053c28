// What a Grid holds: its cells, what has been worked out from them, and the working memory of its queries.
#pragma once

#include "base/pool.hpp"
#include "grid/planner.hpp"

#include <wend/grid.hpp>

namespace wend::detail {

struct GridData {
    explicit GridData(CellStore store) : cells(std::move(store)) {}

    /// As Grid's calls of the same names, for a movement that has been checked.
    [[nodiscard]] std::optional<Cell> nearest_open(Cell cell, MovementView movement) const;
    [[nodiscard]] bool connected(Cell from, Cell to, MovementView movement) const;
    [[nodiscard]] bool line_of_sight(Cell from, Cell to, MovementView movement) const;

    /// Of the cells, and the walkable maps with their preparations.
    [[nodiscard]] std::size_t heap_bytes() const;
    /// Of the pooled working memory that no query is using.
    [[nodiscard]] std::size_t search_bytes() const;

    CellStore cells;
    WalkableMaps walkable_maps;
    Pool<GridPlanner> planners;
    std::uint64_t revision = 0; ///< It grows with every edit and preparation.
};

/// As Grid::to_bytes does.
Vector<std::byte> write_grid(const CellStore& cells);

Result<> check_movement(MovementView movement, const GridLayout& layout);
Result<> check_options(GridOptionsView options, const GridLayout& layout);

} // namespace wend::detail

// What a Grid holds: its cells, what has been worked out from them, and the working memory of its queries.
#pragma once

#include "base/pool.hpp"
#include "coarse/graph_shelf.hpp"
#include "grid/walkable_map.hpp"

#include <wend/grid.hpp>

namespace wend::detail {

// Only declared, so that a file which reads the cells doesn't compile every search.
class GridGraph;
class GridPlanner;

struct GridData {
    explicit GridData(CellStore store);
    GridData(const GridData&) = delete;
    GridData(GridData&&) = delete;
    GridData& operator=(const GridData&) = delete;
    GridData& operator=(GridData&&) = delete;
    ~GridData();

    /// As Grid's calls of the same names, for a movement that has been checked.
    [[nodiscard]] std::optional<Cell> nearest_open(Cell cell, MovementView movement) const;
    [[nodiscard]] bool connected(Cell from, Cell to, MovementView movement) const;
    [[nodiscard]] bool line_of_sight(Cell from, Cell to, MovementView movement) const;

    /// It may be outdated.
    [[nodiscard]] std::shared_ptr<GridGraph> graph_for(MovementView movement) const;
    /// Catches up with edits to these cells.
    void update(const Box& edited);

    /// Of the cells, the walkable maps with their preparations, and the graphs.
    [[nodiscard]] std::size_t heap_bytes() const;
    void trim_searches() const;
    /// Of the pooled working memory that no query is using.
    [[nodiscard]] std::size_t search_bytes() const;

    CellStore cells;
    WalkableMaps walkable_maps;
    GraphShelf<GridGraph> graphs;
    Pool<GridPlanner> planners;
    std::uint64_t revision = 0; ///< It grows with every edit and preparation.
};

/// As Grid::to_bytes does.
Vector<std::byte> write_grid(const CellStore& cells);

Result<> check_movement(MovementView movement, const GridLayout& layout);
Result<> check_options(GridOptionsView options, const GridLayout& layout);

} // namespace wend::detail

// Which open cells are connected. Each row is held as its runs of open cells, and each run has its island's label.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/island_labels.hpp"
#include "grid/tessellation.hpp"

#include <optional>
#include <utility>

namespace wend::detail {

class GridIslands {
public:
    /// `across_corners` joins squares that share only a corner.
    GridIslands(const BitPlane& open, Tessellation tessellation, bool across_corners);

    /// Catches up with changes to the cells in `changed`.
    void update(const BitPlane& open, const Box& changed);

    /// The cell is open.
    [[nodiscard]] Index island_of(Point cell) const { return rows_[cell.y][first_reaching(cell)].label; }
    /// The island's nearest cell to one that may be anywhere, if it is within `reach` cells. With `none`, of any
    /// island.
    [[nodiscard]] std::optional<Point> nearest(Point target, Index island, double reach) const;

    /// The graph of runs, for IslandLabels.
    Index& label(IslandLabels::Node node) { return rows_[node >> 32U][static_cast<Index>(node)].label; }
    template <class Visit> void each_neighbour(IslandLabels::Node node, const Visit& visit) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(rows_, fresh_, labels_, bounds_); }

private:
    struct Run {
        std::uint16_t first;
        std::uint16_t last;
        Index label;

        [[nodiscard]] bool ends_before(std::int32_t x) const { return std::cmp_less(last, x); }
        [[nodiscard]] bool starts_after(std::int32_t x) const { return std::cmp_greater(first, x); }
    };

    /// The first run of the cell's row that doesn't end before it.
    [[nodiscard]] Index first_reaching(Point cell) const {
        const Vector<Run>& row = rows_[cell.y];
        Index first = 0;
        Index size = count(row);
        for (; size > 1; size -= size / 2) { // Written so that it compiles without a branch to mispredict.
            first += row[first + size / 2 - 1].ends_before(cell.x) ? size / 2 : 0;
        }
        return first + (size == 1 && row[first].ends_before(cell.x) ? 1 : 0);
    }
    template <class Visit>
    void each_run(std::int32_t y, std::int32_t first, std::int32_t last, const Visit& visit) const;
    void replace_runs(const BitPlane& open, std::int32_t y, std::int32_t first, std::int32_t last);

    Tessellation tessellation_;
    bool across_corners_;
    Box box_;
    Vector<Vector<Run>> rows_;
    Vector<Run> fresh_;
    IslandLabels labels_;
    Vector<Box> bounds_; ///< Holds each island. After edits, it may be larger than the island.
};

} // namespace wend::detail

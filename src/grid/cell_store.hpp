// What each cell of a grid holds. A grid of plain open and blocked cells takes one bit for each.
#pragma once

#include "base/filter.hpp"
#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "grid/tessellation.hpp"

#include <wend/cells.hpp>

#include <wend/filter.hpp>

#include <cstdint>

namespace wend::detail {

/// The costs per unit of length of the cells that a filter allows.
struct CostRange {
    double lowest = 1; ///< No cell costs less. It may be 1% low, if the cheapest cells differ by less than that.
    bool is_uniform = true;
};

/// Counts the open cells by area and cost, so that a query knows at once the lowest cost and whether all are equal.
class CellCounts {
public:
    /// `cells` is negative to take some away.
    void add(const CellData& data, std::int64_t cells);
    [[nodiscard]] CostRange cost_range(FilterView filter) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(tallies_); }

private:
    /// Of the low halves of the costs' bits. They are all equal exactly when their variance is 0.
    struct Tally {
        std::int64_t cells = 0;
        std::int64_t sum = 0;
        std::int64_t sum_of_squares = 0;
    };

    /// By the area, then the high half of the cost's bits. That keeps it small when every cell has a cost of its own.
    Map<std::uint32_t, Tally> tallies_;
};

inline constexpr float max_cell_height = 1e9;

inline bool is_valid(const CellData& data) {
    return data.cost >= static_cast<float>(min_cost) && data.cost <= max_cost &&
           std::abs(data.height) <= max_cell_height;
}
Error invalid_cell(Point cell, const CellData& data);

class CellStore {
public:
    /// All cells are blocked at first. The layout has been checked.
    explicit CellStore(const GridLayout& layout) : layout_(layout), open_({layout.columns, layout.rows}) {}

    [[nodiscard]] const GridLayout& layout() const { return layout_; }
    [[nodiscard]] Tessellation tessellation() const { return Tessellation(layout_.shape); }
    [[nodiscard]] Box box() const { return open_.box(); }
    [[nodiscard]] const BitPlane& open() const { return open_; }
    [[nodiscard]] const CellCounts& counts() const { return counts_; }
    [[nodiscard]] std::size_t cells() const { return index_of({0, layout_.rows}); }
    /// Row by row.
    [[nodiscard]] std::size_t index_of(Point cell) const {
        return static_cast<std::size_t>(std::int64_t{cell.y} * layout_.columns + cell.x);
    }

    [[nodiscard]] Area area(Point cell) const { return areas_.empty() ? 0 : areas_[index_of(cell)]; }
    [[nodiscard]] float cost(Point cell) const { return costs_.empty() ? 1 : costs_[index_of(cell)]; }
    [[nodiscard]] float height(Point cell) const { return heights_.empty() ? 0 : heights_[index_of(cell)]; }
    [[nodiscard]] CellData at(Point cell) const { return {open_.at(cell), area(cell), cost(cell), height(cell)}; }
    [[nodiscard]] bool has_areas() const { return !areas_.empty(); }
    [[nodiscard]] bool has_costs() const { return !costs_.empty(); }
    [[nodiscard]] bool has_heights() const { return !heights_.empty(); }

    void fill(const Box& box, const CellData& data);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(open_, areas_, costs_, heights_, counts_); }

private:
    template <class Value> void fill_values(Vector<Value>& values, Value usual, const Box& box, Value value);

    GridLayout layout_;
    BitPlane open_;
    /// Each is empty until some cell differs from the default.
    Vector<Area> areas_;
    Vector<float> costs_;
    Vector<float> heights_;
    CellCounts counts_;
};

} // namespace wend::detail

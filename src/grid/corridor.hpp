// The cells in and round some clusters, in blocks of four by four. A quick search keeps to them.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/grid_graph.hpp"

namespace wend::detail {

class Corridor {
public:
    static constexpr std::int32_t block = 4;

    /// The cells of the corridor that one of a route's points stands for. The grid may cut them off.
    static Box round(Point cell) {
        const Point corner = cluster_at(cell, GridGraph::cluster_side) * GridGraph::cluster_side;
        return Box{corner, corner + Point{1, 1} * (GridGraph::cluster_side - 1)}.grown(block);
    }

    void lay(const Box& grid, std::span<const Point> route) {
        columns_ = static_cast<std::size_t>(grid.max.x / block) + 1;
        is_inside_.assign(columns_ * (static_cast<std::size_t>(grid.max.y / block) + 1), false);
        for (const Point cell : route) {
            each_cluster(round(cell).within(grid), block, [this](Point at) { is_inside_[number_of(at)] = true; });
        }
    }

    [[nodiscard]] bool holds(Point cell) const { return is_inside_[number_of({cell.x / block, cell.y / block})]; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(is_inside_); }

private:
    [[nodiscard]] std::size_t number_of(Point at) const {
        return static_cast<std::size_t>(at.y) * columns_ + static_cast<std::size_t>(at.x);
    }

    std::size_t columns_ = 0;
    Vector<bool> is_inside_;
};

} // namespace wend::detail

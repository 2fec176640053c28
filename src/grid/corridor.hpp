// The cells near a coarse route, in blocks of four by four. A quick search keeps to them.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/grid_graph.hpp"

namespace wend::detail {

class Corridor {
public:
    /// The cells of the corridor between two points of a route, which the grid may cut off.
    static Box round(Point from, Point to) {
        const Point corner = cluster_at(to, GridGraph::cluster_side) * GridGraph::cluster_side;
        Box box = Box::of(from, to).grown(margin);
        box.add({corner, corner + Point{1, 1} * (GridGraph::cluster_side - 1)});
        return box;
    }

    /// `route` has its ends too.
    void lay(const Box& grid, std::span<const Point> route) {
        columns_ = static_cast<std::size_t>(grid.max.x / block) + 1;
        is_inside_.assign(columns_ * (static_cast<std::size_t>(grid.max.y / block) + 1), false);
        for (std::size_t point = 1; point < route.size(); ++point) {
            each_cluster(round(route[point - 1], route[point]).within(grid), block,
                         [this](Point at) { is_inside_[number_of(at)] = true; });
        }
    }

    [[nodiscard]] bool holds(Point cell) const { return is_inside_[number_of({cell.x / block, cell.y / block})]; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(is_inside_); }

    static constexpr std::int32_t block = 4;

private:
    static constexpr std::int32_t margin = 9;

    [[nodiscard]] std::size_t number_of(Point at) const {
        return static_cast<std::size_t>(at.y) * columns_ + static_cast<std::size_t>(at.x);
    }

    std::size_t columns_ = 0;
    Vector<bool> is_inside_;
};

} // namespace wend::detail

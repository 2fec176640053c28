// The cells near a coarse route, in blocks of four by four. A quick search keeps to them.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/grid_graph.hpp"

namespace wend::detail {

class Corridor {
public:
    /// A shorter route is searched exactly, or is the first stretch of a long one.
    static constexpr std::size_t fewest_points = 8;
    /// On a shorter one, the places of ports could mislead by over 3%, so its corridor is wide.
    static constexpr std::size_t points_of_a_long_route = 16;

    /// The cells of the corridor between two of a route's `points`, which the grid may cut off.
    static Box round(Point from, Point to, std::size_t points) {
        const std::int32_t margin = margin_for(points);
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
            each_cluster(round(route[point - 1], route[point], route.size()).within(grid), block,
                         [this](Point at) { is_inside_[number_of(at)] = true; });
        }
    }

    [[nodiscard]] bool holds(Point cell) const { return is_inside_[number_of({cell.x / block, cell.y / block})]; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(is_inside_); }

    static constexpr std::int32_t block = 4;

private:
    static std::int32_t margin_for(std::size_t points) {
        if (points < fewest_points || points >= 2 * points_of_a_long_route) {
            return 12;
        }
        return points < points_of_a_long_route ? 24 : 16;
    }

    [[nodiscard]] std::size_t number_of(Point at) const {
        return static_cast<std::size_t>(at.y) * columns_ + static_cast<std::size_t>(at.x);
    }

    std::size_t columns_ = 0;
    Vector<bool> is_inside_;
};

} // namespace wend::detail

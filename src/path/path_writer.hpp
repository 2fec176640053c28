// From a route on the lattice to a Path in the game's coordinates.
//
// It drops the points at which nothing changes, gives the others their heights, and adds up lengths and costs.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/area_cost_table.hpp"
#include "path/path_data.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// Adds to the path's lengths from this point on, and returns the horizontal one.
double measure_from(std::size_t first, const Mesh& mesh, PathData& path);

class PathWriter {
public:
    /// Fills in the points, links, lengths and cost of a path that has none. `ends` stand for the route's own.
    void write(const Mesh& mesh, const AreaCostTable& area_costs, Route& route, const PathEnds& ends,
               bool follows_ground, PathData& path);

    /// Appends those between the two.
    void add_ground_points(const Mesh& mesh, Spot from, Point to, Vector<Vec3>& points);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(profile_, kept_); }

private:
    struct Sample {
        double fraction;
        double height;
    };

    Vector<Sample> profile_;
    Vector<Index> kept_;
};

} // namespace wend::detail

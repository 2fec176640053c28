// From a route on the lattice to a Path in the game's coordinates.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/area_prices.hpp"
#include "path/path_data.hpp"
#include "path/route.hpp"

namespace wend::detail {

class PathWriter {
public:
    /// Fills in the points, links, lengths and cost of a path that has none. `ends` stand for the route's own.
    void write(const Mesh& mesh, const AreaCostTable& prices, Route& route, const PathEnds& ends, bool follows_ground,
               PathData& path);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(profile_, kept_); }

private:
    struct Sample {
        double fraction;
        double height;
    };

    void add_ground_points(const Mesh& mesh, Spot from, Point to, Vector<Vec3>& points);

    Vector<Sample> profile_;
    Vector<Index> kept_;
};

} // namespace wend::detail

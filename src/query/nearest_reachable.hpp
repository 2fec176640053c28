// The reachable point that is nearest to any point in space.
//
// A quick search for any reachable point near the target bounds the distance. Each reachable polygon within that bound
// is then clipped to its height triangles, on which the nearest point in 3D has a closed form.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/convex.hpp"
#include "query/reach.hpp"

namespace wend::detail {

class NearestReachable {
public:
    /// Not found if there is none within `max_distance`.
    Located find(const Mesh& mesh, const AreaSet& excluded, const Located& start, const Vec3& to, double max_distance);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(reach_, corners_, piece_); }

private:
    Located find_near(const Mesh& mesh, const AreaSet& excluded, const Vec3& to, double max_distance);
    void consider(Index polygon);
    void consider_slope(Index polygon, Index triangle);
    void offer(Index polygon, Vec2d at, double height);

    const Mesh* mesh_ = nullptr;
    ReachableSet reach_;
    Vec2d horizontal_;
    double height_ = 0;
    double least_ = 0; ///< In pitches.
    Index best_polygon_ = none;
    Vec2d best_point_;
    Vector<Point> corners_;
    ConvexPolygon piece_;
};

} // namespace wend::detail

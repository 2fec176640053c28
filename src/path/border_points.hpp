// Where a path may cross from one cost to another. A first search has points all along each border, and the next ones
// have closer points round the route that was found. These are the Steiner points of Lanthier, Maheshwari and Sack
// (1997), but only borders need them, since sight is exact in between.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/route.hpp"
#include "query/spot.hpp"

#include <optional>

namespace wend::detail {

class BorderPoints {
public:
    /// The path is at least `least_length` long.
    void spread_everywhere(Point start, Point goal, double least_length);
    /// For a search with no goal, which has no second try.
    void spread_round(Point start);
    /// Each call makes the points closer.
    void gather_round(const Route& route);

    /// Whether a path may turn here.
    [[nodiscard]] bool admits(Point point) const;
    /// The points of an edge, in order and without its ends. They are valid until the next call. `dearness` is the cost
    /// of the edge's dearer side over the lowest.
    std::span<const Point> on(const Mesh& mesh, Index edge, double dearness);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(foci_, fractions_, points_); }

private:
    struct Focus {
        Point at;
        double reach;
    };

    [[nodiscard]] double spacing_at(Vec2d point) const;
    void space_out(Vec2d from, Vec2d to, double share);
    void face_near_vertices(const Mesh& mesh, Index edge);
    void space_round_foci(Vec2d from, Vec2d to);

    Point start_;
    Point goal_;
    double least_length_ = 0;
    double gaps_ = 0; ///< In the length of a path.
    double closeness_ = 1;
    Vector<Focus> foci_;
    Vector<double> fractions_;
    Vector<Point> points_;
};

/// A lattice point of the edge's own polygon at this fraction of the edge, unless that is at an end.
std::optional<Point> point_along(const Mesh& mesh, Index edge, double fraction);

} // namespace wend::detail

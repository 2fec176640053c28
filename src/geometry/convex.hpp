// Convex polygons with real coordinates, wound counter-clockwise. Polygons are clipped one half-plane at a time
// (Sutherland and Hodgman, 1974), and segments by narrowing a range of fractions (Cyrus and Beck, 1978).
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/box.hpp"

#include <span>

namespace wend::detail {

struct Passage;

class ConvexPolygon {
public:
    void assign(std::span<const Point> corners);
    void assign(std::span<const Vec2d> corners) { corners_.assign(corners.begin(), corners.end()); }
    /// Keeps the part on the left of the line through `origin` along `direction`, the line included.
    void keep_left_of(Vec2d origin, Vec2d direction);
    /// `corners` are a convex polygon's.
    void keep_inside(std::span<const Point> corners);

    [[nodiscard]] std::span<const Vec2d> corners() const { return corners_; }
    [[nodiscard]] bool empty() const { return corners_.empty(); }
    [[nodiscard]] double area() const;
    /// The mean of the corners.
    [[nodiscard]] Vec2d middle() const;
    /// Where the segment is in it.
    [[nodiscard]] Passage passage_of(Vec2d from, Vec2d to) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(corners_, spare_); }

private:
    Vector<Vec2d> corners_;
    Vector<Vec2d> spare_;
};

/// Counter-clockwise, with no three corners on a line. It may be a segment, a point or nothing.
Vector<Vec2d> convex_hull(Vector<Vec2d> points);

/// The fractions of a segment that lie inside something; empty if `enter` is above `leave`.
struct Passage {
    double enter = 0;
    double leave = 1;

    [[nodiscard]] bool empty() const { return enter > leave; }

    /// Keeps the part where a quantity that is linear along the segment is at least 0.
    WEND_INLINE void keep_positive(double at_start, double at_end) {
        if (at_start < 0 && at_end < 0) {
            enter = 2;
        } else if (at_start < 0) {
            enter = std::max(enter, at_start / (at_start - at_end));
        } else if (at_end < 0) {
            leave = std::min(leave, at_start / (at_start - at_end));
        }
    }
};

/// Where the segment from `a` to `b` is in a convex polygon, its boundary included.
inline Passage passage_through(std::span<const Point> corners, Point a, Point b) {
    Passage passage;
    Point from = corners.back();
    for (const Point to : corners) {
        passage.keep_positive(static_cast<double>(side(from, to, a)), static_cast<double>(side(from, to, b)));
        from = to;
    }
    return passage;
}

} // namespace wend::detail

#include "geometry/convex.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

namespace wend::detail {

void ConvexPolygon::assign(std::span<const Point> corners) {
    corners_.clear();
    for (const Point corner : corners) {
        corners_.push_back(to_vec2d(corner));
    }
}

void ConvexPolygon::keep_left_of(Vec2d origin, Vec2d direction) {
    spare_.clear();
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Vec2d from = corners_[i];
        const Vec2d to = corners_[i + 1 == corners_.size() ? 0 : i + 1];
        const double from_side = cross(direction, from - origin);
        const double to_side = cross(direction, to - origin);
        if (from_side >= 0) {
            spare_.push_back(from);
        }
        if ((from_side < 0 && to_side > 0) || (from_side > 0 && to_side < 0)) {
            spare_.push_back(mix(from, to, from_side / (from_side - to_side)));
        }
    }
    corners_.swap(spare_);
}

void ConvexPolygon::keep_inside(std::span<const Point> corners) {
    WEND_ASSERT(!corners.empty());
    Point from = corners.back();
    for (const Point to : corners) {
        keep_left_of(to_vec2d(from), to_vec2d(to - from));
        from = to;
    }
}

Passage ConvexPolygon::passage_of(Vec2d from, Vec2d to) const {
    Passage passage{empty() ? 2.0 : 0.0};
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Vec2d along = corners_[(i + 1) % corners_.size()] - corners_[i];
        passage.keep_positive(cross(along, from - corners_[i]), cross(along, to - corners_[i]));
    }
    return passage;
}

double ConvexPolygon::area() const {
    double doubled = 0;
    for (std::size_t i = 2; i < corners_.size(); ++i) {
        doubled += cross(corners_[i - 1] - corners_[0], corners_[i] - corners_[0]);
    }
    return doubled / 2;
}

Vec2d ConvexPolygon::middle() const {
    Vec2d sum;
    for (const Vec2d corner : corners_) {
        sum = sum + corner;
    }
    return sum * (1.0 / static_cast<double>(corners_.size()));
}

// Andrew's monotone chain.
Vector<Vec2d> convex_hull(Vector<Vec2d> points) {
    quicksort(points.begin(), points.end(), is_lower);
    points.erase(std::unique(points.begin(), points.end(), [](Vec2d a, Vec2d b) { return !is_lower(a, b); }),
                 points.end());
    if (points.size() < 3) {
        return points;
    }
    Vector<Vec2d> hull;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t first = hull.size();
        for (const Vec2d point : points) {
            while (hull.size() >= first + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

} // namespace wend::detail

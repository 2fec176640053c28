// A triangle in a window's coordinates, and its sections along rows and columns of samples.
#pragma once

#include "bake/rules.hpp"
#include "bake/window.hpp"
#include "geometry/convex.hpp"

#include <optional>

namespace wend::detail {

struct TileTriangle {
    Box cells; ///< That its bounds reach.
    float low = 0;
    float high = 0;
    Facing facing = Facing::upright;
    Area area = 0;
    Index part = 0;
    std::array<float, 3> heights{};
    std::array<Vec2d, 3> corners{}; ///< By rising y.
    Vec2d rise;                     ///< Of its plane, per cell; zero if it is upright.

    [[nodiscard]] bool faces_up() const { return facing < Facing::upright; }
    [[nodiscard]] bool is_gentle() const { return facing == Facing::floor || facing == Facing::ceiling; }
    [[nodiscard]] bool reaches(const Slab& slab) const { return high > slab.bottom_for(facing) && low < slab.top; }
    /// Of its plane, but no further than the triangle itself goes.
    [[nodiscard]] float height_at(Vec2d point) const {
        return std::clamp(static_cast<float>(heights[0] + dot(rise, point - corners[0])), low, high);
    }
};

/// Where a triangle meets the upright plane through a row or a column of samples.
struct Section {
    struct End {
        double along = 0; ///< From the sample that was given, in the direction that was given.
        double height = 0;
        Vec2d edge; ///< The horizontal direction of the triangle's edge here.
    };
    End near;
    End far;

    [[nodiscard]] double along_at(double fraction) const { return near.along + (far.along - near.along) * fraction; }
    [[nodiscard]] double height_at(double fraction) const {
        return near.height + (far.height - near.height) * fraction;
    }

    /// The part from `first` to `last` along the line, and from `bottom` to `top`.
    [[nodiscard]] Passage within(double first, double last, double bottom, double top) const {
        Passage passage;
        passage.keep_positive(near.along - first, far.along - first);
        passage.keep_positive(last - near.along, last - far.along);
        passage.keep_positive(near.height - bottom, far.height - bottom);
        passage.keep_positive(top - near.height, top - far.height);
        return passage;
    }
};

inline std::optional<Section> slice(const TileTriangle& triangle, Point sample, Direction direction) {
    const auto along = direction % 2 == 0 ? &Vec2d::x : &Vec2d::y;
    const auto across = direction % 2 == 0 ? &Vec2d::y : &Vec2d::x;
    const double sign = direction < 2 ? 1 : -1;
    const Vec2d origin = to_vec2d(sample);
    const auto is_beyond = [&](Index corner) {
        return static_cast<Index>(triangle.corners[corner].*across > origin.*across);
    };
    const Index sides = is_beyond(0) | is_beyond(1) << 1U | is_beyond(2) << 2U;
    if (sides == 0 || sides == 7) {
        return {};
    }
    // The corner that is alone on its side of the line.
    const Index lone = std::min(sides, 7 - sides) - 1;
    const Vec2d start = triangle.corners[lone] - origin;
    const auto end = [&](Index other) {
        const Vec2d edge = triangle.corners[other] - triangle.corners[lone];
        const double fraction = -(start.*across) / edge.*across;
        return Section::End{sign * (start.*along + edge.*along * fraction),
                            triangle.heights[lone] + (triangle.heights[other] - triangle.heights[lone]) * fraction,
                            edge};
    };
    const Section::End a = end(lone == 0 ? 1 : 0);
    const Section::End b = end(lone == 2 ? 1 : 2);
    return a.along <= b.along ? Section{a, b} : Section{b, a};
}

} // namespace wend::detail

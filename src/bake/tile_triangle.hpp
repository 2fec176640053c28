// A triangle in the coordinates of a tile's window of samples, and its slices along their rows and columns.
#pragma once

#include "bake/rules.hpp"
#include "bake/window.hpp"
#include "base/checks.hpp"
#include "geometry/convex.hpp"

#include <bit>
#include <optional>

namespace wend::detail {

struct TileTriangle {
    Box cells; ///< That its bounds reach.
    float low = 0;
    float high = 0;
    Facing facing = Facing::upright;
    Area area = 0;
    std::uint8_t rims = 0; ///< A bit for each corner whose opposite side is on the rim of a floor.
    Index part = 0;
    std::array<float, 3> heights{};
    std::array<Vec2d, 3> corners{}; ///< By rising y.
    Vec2d rise;                     ///< Of its plane, per cell; zero if it is upright.

    [[nodiscard]] bool faces_up() const { return facing < Facing::upright; }
    [[nodiscard]] bool is_gentle() const { return facing == Facing::floor || facing == Facing::ceiling; }
    [[nodiscard]] bool reaches(const Slab& slab) const { return high > slab.bottom_for(facing) && low < slab.top; }
    /// The point itself if the triangle holds it.
    [[nodiscard]] Vec2d nearest_to(Vec2d point) const;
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
        Vec2d edge{}; ///< The horizontal direction of the triangle's edge here.
    };
    End near;
    End far;

    [[nodiscard]] double along_at(double fraction) const { return near.along + (far.along - near.along) * fraction; }
    [[nodiscard]] double height_at(double fraction) const {
        return near.height + (far.height - near.height) * fraction;
    }

    /// The part from `first` to `last` along the line, and from `bottom` to `top`.
    [[nodiscard]] WEND_INLINE Passage within(double first, double last, double bottom, double top) const {
        Passage passage;
        passage.keep_positive(near.along - first, far.along - first);
        passage.keep_positive(last - near.along, last - far.along);
        passage.keep_positive(near.height - bottom, far.height - bottom);
        passage.keep_positive(top - near.height, top - far.height);
        return passage;
    }
};

WEND_INLINE std::optional<Section> slice(const TileTriangle& triangle, Point sample, Direction direction) {
    const auto along = direction % 2 == 0 ? &Vec2d::x : &Vec2d::y;
    const auto across = direction % 2 == 0 ? &Vec2d::y : &Vec2d::x;
    const double sign = direction < 2 ? 1 : -1;
    const double line = direction % 2 == 0 ? sample.y : sample.x;
    const auto is_beyond = [&](Index corner) { return static_cast<Index>(triangle.corners[corner].*across > line); };
    const Index sides = is_beyond(0) | is_beyond(1) << 1U | is_beyond(2) << 2U;
    if (sides == 0 || sides == 7) {
        return {};
    }
    // The corner that is alone on its side of the line.
    const Index lone = std::min(sides, 7 - sides) - 1;
    const Vec2d& own = triangle.corners[lone];
    const double start_along = own.*along - (direction % 2 == 0 ? sample.x : sample.y);
    const double start_across = own.*across - line;
    const std::array<Index, 2> others{lone == 0 ? 1U : 0U, lone == 2 ? 1U : 2U};
    const float height = triangle.heights[lone];
    std::array<double, 2> alongs{};
    std::array<double, 2> heights{};
    for (std::size_t i = 0; i < 2; ++i) {
        const Vec2d& other = triangle.corners[others[i]];
        const double fraction = -start_across / (other.*across - own.*across);
        alongs[i] = sign * (start_along + (other.*along - own.*along) * fraction);
        heights[i] = height + (triangle.heights[others[i]] - height) * fraction;
    }
    // Which is the nearer can't be predicted, so it is an index and not a branch.
    const auto near = static_cast<std::size_t>(alongs[0] > alongs[1]);
    const std::size_t far = 1 - near;
    return Section{{std::min(alongs[0], alongs[1]), heights[near], triangle.corners[others[near]] - own},
                   {std::max(alongs[1], alongs[0]), heights[far], triangle.corners[others[far]] - own}};
}

// Which edges face the point can't be predicted, so they are picked out without branches first.
inline Vec2d TileTriangle::nearest_to(Vec2d point) const {
    const double turn = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const auto faces = [&](std::size_t from, std::size_t to) {
        return static_cast<Index>(cross(corners[to] - corners[from], point - corners[from]) * turn < 0) << from;
    };
    Vec2d nearest = point;
    double least = infinity;
    for (Index edges = faces(0, 1) | faces(1, 2) | faces(2, 0); edges != 0; edges &= edges - 1) {
        const auto from = static_cast<std::size_t>(std::countr_zero(edges));
        const Vec2d on_edge = nearest_on_segment(corners[from], corners[(from + 1) % 3], point);
        nearest = squared(on_edge - point) < least ? on_edge : nearest;
        least = squared(nearest - point);
    }
    return nearest;
}

} // namespace wend::detail

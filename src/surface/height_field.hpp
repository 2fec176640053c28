// The heights of one layer, as triangles that are independent of any mesh's polygons. This is the counterpart of
// Recast's detail mesh, not of rcHeightfield.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/box_grid.hpp"

#include <array>
#include <span>
#include <utility>

namespace wend::detail {

/// The ground at one place.
struct Ground {
    double height = 0;
    Vec2d rise; ///< Height gained per pitch along each axis.
};

class HeightField {
public:
    using Triangle = std::array<Index, 3>; ///< Counter-clockwise, and not flat.

    /// Level everywhere.
    explicit HeightField(float level = 0) : level_(level) {}
    /// Only the part in `box` is ever asked about.
    HeightField(Vector<HighPoint> vertices, Vector<Triangle> triangles, const Box& box);

    [[nodiscard]] Ground at(Vec2d point) const { return is_level() ? Ground{level_, {}} : on(find(point), point); }
    /// The triangle that holds the point, or else the nearest. The field must not be level.
    [[nodiscard]] Index find(Vec2d point) const;
    /// The same, and quicker if it is still `last`, which may be any number.
    [[nodiscard]] Index find(Vec2d point, Index last) const {
        if (last >= count(triangles_)) {
            return find(point);
        }
        const auto [a, b, c] = corners(last);
        const Vec2d to_a = to_vec2d(a) - point;
        const Vec2d to_b = to_vec2d(b) - point;
        const Vec2d to_c = to_vec2d(c) - point;
        return cross(to_a, to_b) > 0 && cross(to_b, to_c) > 0 && cross(to_c, to_a) > 0 ? last : find(point);
    }
    [[nodiscard]] Ground on(Index triangle, Vec2d point) const;

    [[nodiscard]] bool is_level() const { return triangles_.empty(); }
    [[nodiscard]] float level() const { return level_; }
    /// The least and the greatest height.
    [[nodiscard]] std::pair<float, float> range() const;
    [[nodiscard]] std::span<const HighPoint> vertices() const { return vertices_; }
    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }
    [[nodiscard]] const BoxGrid& grid() const { return grid_; }
    [[nodiscard]] std::array<Point, 3> corners(Index triangle) const {
        const auto [a, b, c] = triangles_[triangle];
        return {vertices_[a].at, vertices_[b].at, vertices_[c].at};
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(vertices_, triangles_, grid_); }

private:
    [[nodiscard]] bool holds(Index triangle, Vec2d point) const;
    [[nodiscard]] Index find_nearest(Vec2d point) const;

    float level_ = 0;
    Vector<HighPoint> vertices_;
    Vector<Triangle> triangles_;
    BoxGrid grid_;
};

} // namespace wend::detail

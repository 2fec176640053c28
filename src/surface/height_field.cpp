#include "surface/height_field.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

#include <utility>

namespace wend::detail {

HeightField::HeightField(Vector<HighPoint> vertices, Vector<Triangle> triangles, const Box& box)
    : vertices_(std::move(vertices)), triangles_(std::move(triangles)) {
    Vector<Box> boxes(triangles_.size());
    for (Index triangle = 0; triangle < count(boxes); ++triangle) {
        boxes[triangle] = Box::of(corners(triangle)).within(box);
    }
    grid_ = BoxGrid(std::move(boxes));
}

std::pair<float, float> HeightField::range() const {
    if (is_level()) {
        return {level_, level_};
    }
    const auto [lowest, highest] = std::ranges::minmax(vertices_, {}, &HighPoint::height);
    return {lowest.height, highest.height};
}

Ground HeightField::on(Index triangle, Vec2d point) const {
    WEND_ASSERT(triangle < count(triangles_));
    const HighPoint& a = vertices_[triangles_[triangle][0]];
    const HighPoint& b = vertices_[triangles_[triangle][1]];
    const HighPoint& c = vertices_[triangles_[triangle][2]];
    const Vec2d rise = rise_of(a, b, c);
    // A sliver's plane runs wild just outside it.
    const auto [low, high] = std::minmax({a.height, b.height, c.height});
    return {std::clamp<double>(a.height + dot(rise, point - to_vec2d(a.at)), low, high), rise};
}

bool HeightField::holds(Index triangle, Vec2d point) const {
    const auto [a, b, c] = corners(triangle);
    const Vec2d to_a = to_vec2d(a) - point;
    const Vec2d to_b = to_vec2d(b) - point;
    const Vec2d to_c = to_vec2d(c) - point;
    return std::min({cross(to_a, to_b), cross(to_b, to_c), cross(to_c, to_a)}) >= 0;
}

Index HeightField::find(Vec2d point) const {
    const Index found = grid_.find_at(rounded(point), [&](Index triangle) { return holds(triangle, point); });
    return found != none ? found : find_nearest(point);
}

Index HeightField::find_nearest(Vec2d point) const {
    Index found = 0;
    double least = infinity;
    for (std::int64_t reach = 4; least == infinity && reach <= 2 * std::int64_t{lattice_limit}; reach *= 16) {
        grid_.each(Box::around(point, static_cast<double>(reach)), [&](Index triangle) {
            const auto ends = corners(triangle);
            for (std::size_t i = 0; i < 3; ++i) {
                const Vec2d nearest = nearest_on_segment(to_vec2d(ends[i]), to_vec2d(ends[(i + 1) % 3]), point);
                if (squared(nearest - point) < least) {
                    least = squared(nearest - point);
                    found = triangle;
                }
            }
        });
    }
    return found;
}

} // namespace wend::detail

// Closed, axis-aligned rectangles of the lattice.
#pragma once

#include "geometry/point.hpp"

#include <array>
#include <limits>
#include <span>

namespace wend::detail {

/// Empty by default.
struct Box {
    Point min{std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::max()};
    Point max{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::min()};

    friend bool operator==(const Box&, const Box&) = default;

    static Box of(Point a, Point b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    static Box of(std::span<const Point> points) {
        Box box;
        for (const Point point : points) {
            box.add(point);
        }
        return box;
    }

    /// The square that reaches `reach` from `centre`, cut off well outside any floor.
    static Box around(Vec2d centre, double reach) {
        const auto held = [](double value) {
            return floor_to_int(std::clamp(value, -1.5 * lattice_limit, 1.5 * lattice_limit));
        };
        return {{held(centre.x - reach), held(centre.y - reach)},
                {held(centre.x + reach) + 1, held(centre.y + reach) + 1}};
    }

    void add(Point p) { add(Box{p, p}); }
    void add(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }

    [[nodiscard]] bool empty() const { return min.x > max.x || min.y > max.y; }
    [[nodiscard]] Point size() const { return max - min; }
    [[nodiscard]] Box grown(std::int32_t by) const { return {min - Point{by, by}, max + Point{by, by}}; }
    /// Zero within it.
    [[nodiscard]] double distance_to(Vec2d p) const {
        return length(Vec2d{std::max({0.0, min.x - p.x, p.x - max.x}), std::max({0.0, min.y - p.y, p.y - max.y})});
    }
    [[nodiscard]] bool holds(Point p) const { return meets({p, p}); }
    [[nodiscard]] bool meets(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    [[nodiscard]] Box within(const Box& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    /// Split across its longer side.
    [[nodiscard]] std::array<Box, 2> halves() const {
        const Point middle = min + Point{size().x / 2, size().y / 2};
        return size().x >= size().y ? std::array{Box{min, {middle.x, max.y}}, Box{{middle.x, min.y}, max}}
                                    : std::array{Box{min, {max.x, middle.y}}, Box{{min.x, middle.y}, max}};
    }
    /// Counter-clockwise.
    [[nodiscard]] std::array<Point, 4> corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
};

inline constexpr Box whole_lattice{{-lattice_limit, -lattice_limit}, {lattice_limit, lattice_limit}};

} // namespace wend::detail

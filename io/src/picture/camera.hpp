// Parallel projection from the game's coordinates to the page.
#pragma once

#include "vector_math.hpp"

#include <array>
#include <numbers>

namespace wend::io {

using Triangle = std::array<Vec3, 3>;

/// Unit length, or zero if the triangle has no area.
inline Vec3 normal_of(const Triangle& triangle) {
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    return std::isnormal(length(normal)) ? normal * (1 / length(normal)) : Vec3{};
}

/// A rectangle on the page.
struct Box {
    Vec2 min{HUGE_VAL, HUGE_VAL};
    Vec2 max{-HUGE_VAL, -HUGE_VAL};

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 centre() const { return (min + max) * 0.5; }
};

struct Camera {
    Vec3 right{};
    Vec3 down{};
    Vec3 toward{};   ///< The viewer.
    double rise = 1; ///< The upward part of that.
    Vec3 target{};
    double scale = 1; ///< Pixels per unit.
    Vec2 centre{};    ///< The pixel that `target` falls on.

    /// Degrees: anticlockwise round the level, and up from the horizon.
    static Camera looking(Up up, double bearing, double elevation) {
        constexpr double radians = std::numbers::pi / 180;
        const Vec3 above = upward(up);
        const double angle = std::fmod(bearing, 360) * radians;
        const Vec3 right = Vec3{std::cos(angle), 0, 0} + cross(above, {std::sin(angle), 0, 0});
        const double rise = std::sin(elevation * radians);
        const Vec3 toward = cross(right, above) * std::cos(elevation * radians) + above * rise;
        return {right, cross(right, toward), toward, rise};
    }

    /// A pixel, with z as the point's nearness to the viewer in units.
    [[nodiscard]] Vec3 project(Vec3 point) const {
        const Vec3 offset = point - target;
        return {centre.x + dot(offset, right) * scale, centre.y + dot(offset, down) * scale, dot(offset, toward)};
    }
    [[nodiscard]] Vec2 pixel(Vec3 point) const { return in_plan(project(point), Up::z); }
    [[nodiscard]] Vec3 unproject(Vec2 pixel, double nearness) const {
        return target + right * ((pixel.x - centre.x) / scale) + down * ((pixel.y - centre.y) / scale) +
               toward * nearness;
    }

    /// The same view with `factor` times as many pixels each way.
    [[nodiscard]] Camera magnified(double factor) const {
        return {right, down, toward, rise, target, scale * factor, centre * factor};
    }
};

} // namespace wend::io

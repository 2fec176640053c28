// Explanations work in the game's units. A Vec2d is then a point on the ground plane.
#pragma once

#include "base/checks.hpp"
#include "base/vec3.hpp"
#include "surface/parameters.hpp"

#include <array>

namespace wend::detail {

inline Vec2d horizontal_at(const Parameters& parameters, const Vec3& point) {
    const Vec2 horizontal = parameters.horizontal_of(point);
    return {horizontal.x, horizontal.y};
}
inline Vec3 point_at(const Parameters& parameters, Vec2d horizontal, double up) {
    return parameters.compose({horizontal.x, horizontal.y}, up);
}

inline double distance_on_ground(const Parameters& parameters, const Vec3& a, const Vec3& b) {
    return length(horizontal_at(parameters, a) - horizontal_at(parameters, b));
}

/// The radii of meshes are multiples of this.
inline double radius_quantum(const Parameters& parameters) { return parameters.cell / 4; }

/// How far along each of two segments that don't cross they are nearest to each other. Where they run side by side, it
/// is the middle of that stretch.
inline std::array<double, 2> nearest_fractions(Vec2d a, Vec2d b, Vec2d c, Vec2d d, double slack) {
    const auto gap_at = [&](double along) {
        return length(nearest_on_segment(c, d, mix(a, b, along)) - mix(a, b, along));
    };
    const std::array<double, 4> candidates{0, 1, nearest_fraction(a, b, c), nearest_fraction(a, b, d)};
    double best = (candidates[2] + candidates[3]) / 2;
    double least = gap_at(best) - slack;
    for (const double along : candidates) {
        if (const double gap = gap_at(along); gap < least) {
            least = gap;
            best = along;
        }
    }
    return {best, nearest_fraction(c, d, mix(a, b, best))};
}

} // namespace wend::detail

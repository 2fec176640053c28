// Arithmetic on the interface's plain vectors.
#pragma once

#include <wend/types.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wend::io {

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }

inline Vec2 in_plan(Vec3 point, Up up) { return {point.x, up == Up::y ? point.z : point.y}; }
inline Vec3 upward(Up up) { return up == Up::y ? Vec3{0, 1, 0} : Vec3{0, 0, 1}; }
inline double height_of(Vec3 point, Up up) { return up == Up::y ? point.y : point.z; }

inline double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double share = std::clamp(dot(point - from, along) / std::max(dot(along, along), 1e-9), 0.0, 1.0);
    return length(from + along * share - point);
}

/// The point that is at `plan`, and as high as `base`.
inline Vec3 level_with(Vec3 base, Vec2 plan, Up up) {
    return up == Up::y ? Vec3{plan.x, base.y, plan.y} : Vec3{plan.x, plan.y, base.z};
}

inline Vec3 yawed(Vec3 point, double degrees, Up up) {
    const double angle = degrees * std::numbers::pi / 180;
    const Vec2 along{std::cos(angle), std::sin(angle)};
    const Vec2 plan = in_plan(point, up);
    return level_with(point, along * plan.x + Vec2{-along.y, along.x} * plan.y, up);
}

} // namespace wend::io

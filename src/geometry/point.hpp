// Horizontal points and vectors. The lattice is the integer grid that all outlines lie on, and a pitch is one step of
// it: 1/1200 of a cell. Since lattice points are integers, every test of orientation on them is exact.
#pragma once

#include "base/assert.hpp"
#include "base/inline.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace wend::detail {

/// Floors stay within this of the origin, which keeps products of differences within 63 bits.
inline constexpr std::int32_t lattice_limit = 1 << 29;

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend bool operator==(Point, Point) = default;
    friend bool operator<(Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, std::int32_t factor) { return {a.x * factor, a.y * factor}; }
};

/// Positive if `b` points to the left of `a`.
inline std::int64_t cross(Point a, Point b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }
inline std::int64_t dot(Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }
/// Positive if `p` is to the left of the line from `a` to `b`.
inline std::int64_t side(Point a, Point b, Point p) { return cross(b - a, p - a); }
inline double length(Point a) { return std::sqrt(static_cast<double>(dot(a, a))); }

/// Whether `p` is between `a` and `b` and within a pitch of their line, as a rounded point of it would be.
inline bool is_near_chord(Point a, Point b, Point p) {
    const auto offset = static_cast<double>(side(a, b, p));
    return offset * offset <= static_cast<double>(dot(b - a, b - a)) && dot(b - a, p - a) > 0 && dot(a - b, p - b) > 0;
}

/// A point or direction between lattice points, in the lattice's units.
struct Vec2d {
    double x = 0;
    double y = 0;

    friend Vec2d operator+(Vec2d a, Vec2d b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2d operator-(Vec2d a, Vec2d b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2d operator*(Vec2d a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double cross(Vec2d a, Vec2d b) { return a.x * b.y - a.y * b.x; }
inline double dot(Vec2d a, Vec2d b) { return a.x * b.x + a.y * b.y; }
inline double squared(Vec2d a) { return dot(a, a); }
inline double length(Vec2d a) { return std::sqrt(squared(a)); }
inline Vec2d left_of(Vec2d a) { return {-a.y, a.x}; }
inline Vec2d mix(Vec2d a, Vec2d b, double fraction) { return a + (b - a) * fraction; }
inline Vec2d to_vec2d(Point a) { return {static_cast<double>(a.x), static_cast<double>(a.y)}; }

/// The order of points along the first axis, and then the second.
inline bool is_lower(Vec2d a, Vec2d b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

/// Where the lines meet that are a unit out along two unit normals.
inline Vec2d mitre(Vec2d first_normal, Vec2d second_normal) {
    return (first_normal + second_normal) * (1 / (1 + dot(first_normal, second_normal)));
}

/// Zero stays zero.
WEND_INLINE Vec2d normalized(Vec2d a) {
    const double size = length(a);
    return size > 0 ? a * (1 / size) : a;
}

/// Shortened to `longest` if it is longer.
inline Vec2d limited(Vec2d a, double longest) { return squared(a) > longest * longest ? normalized(a) * longest : a; }

/// Without a call into the maths library, which `std::floor` makes on plain x86-64.
inline std::int32_t floor_to_int(double value) {
    const auto truncated = static_cast<std::int32_t>(value);
    return truncated - (value < truncated ? 1 : 0);
}
inline Point rounded(Vec2d a) { return {floor_to_int(a.x + 0.5), floor_to_int(a.y + 0.5)}; }

/// For a point that may be anywhere.
WEND_INLINE Point rounded_within_lattice(Vec2d a) {
    const auto held = [](double value) { return std::clamp<double>(value, -lattice_limit, lattice_limit); };
    return rounded({held(a.x), held(a.y)});
}

/// Rounds toward minus infinity. `divisor` is positive.
inline std::int32_t floor_divide(std::int32_t value, std::int32_t divisor) {
    WEND_ASSERT(divisor > 0);
    return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/// How far along the segment from `a` to `b` its nearest point to `p` is, from 0 to 1.
inline double nearest_fraction(Vec2d a, Vec2d b, Vec2d p) {
    const double along = dot(p - a, b - a);
    return along <= 0 ? 0 : std::min(along / squared(b - a), 1.0);
}
inline Vec2d nearest_on_segment(Vec2d a, Vec2d b, Vec2d p) { return mix(a, b, nearest_fraction(a, b, p)); }

/// A lattice point with a height.
struct HighPoint {
    Point at;
    float height = 0;
};

/// The height that the plane through three points gains per pitch along each axis. They are not on one line.
inline Vec2d rise_of(const HighPoint& a, const HighPoint& b, const HighPoint& c) {
    return (left_of(to_vec2d(b.at - a.at)) * (c.height - a.height) -
            left_of(to_vec2d(c.at - a.at)) * (b.height - a.height)) *
           (1 / static_cast<double>(side(a.at, b.at, c.at)));
}

} // namespace wend::detail

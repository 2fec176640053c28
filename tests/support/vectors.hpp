// Vector arithmetic that shares nothing with the library. The tests' levels are Y-up.
#pragma once

#include <wend/types.hpp>

#include <cmath>
#include <numbers>
#include <ostream>

namespace wend {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, Vec3 v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}

} // namespace wend

namespace wend::test {

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
inline double dot(Vec2 a, Vec2 b) { return (a.x * b.x) + (a.y * b.y); }
inline double cross(Vec2 a, Vec2 b) { return (a.x * b.y) - (a.y * b.x); }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }
inline Vec2 unit(Vec2 v) { return v * (1 / length(v)); }
inline Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 between(Vec2 a, Vec2 b, double fraction) { return a + (b - a) * fraction; }

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(Vec3 v, double factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
inline double dot(Vec3 a, Vec3 b) { return (a.x * b.x) + (a.y * b.y) + (a.z * b.z); }
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec3 a, Vec3 b) { return length(b - a); }
inline Vec3 between(Vec3 a, Vec3 b, double fraction) { return a + (b - a) * fraction; }

inline Vec2 plan(Vec3 v) { return {v.x, v.z}; }
inline Vec3 lift(Vec2 v, double height = 0) { return {v.x, height, v.y}; }
inline double plan_distance(Vec3 a, Vec3 b) { return distance(plan(a), plan(b)); }

/// Rotations between the two conventions, so triangles keep their fronts.
inline Vec3 to_z_up(Vec3 v) { return {v.x, -v.z, v.y}; }
inline Vec3 from_z_up(Vec3 v) { return {v.x, v.z, -v.y}; }

inline double radians(double degrees) { return degrees * std::numbers::pi / 180; }
inline Vec2 heading(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline Vec2 turned(Vec2 v, double degrees) { return heading(degrees) * v.x + left_of(heading(degrees)) * v.y; }

} // namespace wend::test

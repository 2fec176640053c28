// Points, boxes and frames in Unreal's own axes and centimetres, which Wend takes as they are.
#pragma once

#include <wend/wend.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace wend_unreal {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    static Vec3 of(const wend_vec3& v) { return {v.x, v.y, v.z}; }
    operator wend_vec3() const { return {x, y, z}; }

    friend bool operator==(const Vec3&, const Vec3&) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double by) { return {a.x * by, a.y * by, a.z * by}; }
};

inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline Vec3 in_plan(Vec3 v) { return {v.x, v.y, 0}; }
inline double plan_distance(Vec3 a, Vec3 b) { return length(in_plan(a - b)); }
inline Vec3 normalised(Vec3 v) { return v == Vec3{} ? v : v * (1 / length(v)); }

/// In degrees from X toward Y, as both Unreal and Wend count it.
inline double yaw_of(Vec3 direction) { return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi; }

inline Vec3 turned_by(Vec3 v, double yaw) {
    const double cosine = std::cos(yaw * std::numbers::pi / 180);
    const double sine = std::sin(yaw * std::numbers::pi / 180);
    return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine, v.z};
}

/// Empty at first.
struct Box {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    Vec3 low{endless, endless, endless};
    Vec3 high{-endless, -endless, -endless};

    void add(Vec3 p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }
};

/// Where a transform takes the origin and the three axes.
struct Frame {
    Vec3 origin{};
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 point(Vec3 p) const { return origin + direction(p); }
    bool is_mirrored() const { return dot(cross(x, y), z) < 0; }
    /// For a shape whose `inner` frame is given within this one.
    Frame around(const Frame& inner) const {
        return {point(inner.origin), direction(inner.x), direction(inner.y), direction(inner.z)};
    }
    /// With the same origin and Z direction, and no scale or shear.
    Frame rigid() const {
        const Vec3 up = normalised(z);
        const Vec3 right = normalised(cross(up, x));
        return {origin, cross(right, up), right, up};
    }
};

} // namespace wend_unreal

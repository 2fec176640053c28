// Adds shapes that are given as horizontal position and height, so that only this file knows which axis is up.
#pragma once

#include "base/trigonometry.hpp"
#include "geometry/point.hpp"

#include <wend/debug.hpp>

namespace wend::detail {

/// A point on the ground plane, and its height.
struct Raised {
    Vec2d at{};
    double height = 0;
};

inline Vec2d heading_of_degrees(double degrees) {
    const auto [cosine, sine] = direction_of_degrees(degrees);
    return {cosine, sine};
}

/// `point` in the axes whose first is `heading`.
inline Vec2d turned_to(Vec2d heading, Vec2d point) { return heading * point.x + left_of(heading) * point.y; }

inline Raised raised_of(const Vec3& point, Up up) {
    return up == Up::y ? Raised{{point.x, point.z}, point.y} : Raised{{point.x, point.y}, point.z};
}

template <class Value> DebugTag tag_of(DebugKind kind, Value value) {
    return {kind, static_cast<std::uint32_t>(value)};
}

/// Points are from `origin`, with their first axis along `heading`, whose length scales them horizontally.
struct Sketch {
    DebugGeometry* geometry = nullptr;
    DebugTag tag{};
    Up up = Up::y;
    Vec3 origin{};
    Vec2d heading{1, 0};

    [[nodiscard]] Vec3 place(const Raised& point) const {
        const Vec2d horizontal = turned_to(heading, point.at);
        return up == Up::y ? Vec3{origin.x + horizontal.x, origin.y + point.height, origin.z + horizontal.y}
                           : Vec3{origin.x + horizontal.x, origin.y + horizontal.y, origin.z + point.height};
    }

    void line(const Raised& from, const Raised& to) const { geometry->lines.push_back({place(from), place(to), tag}); }

    /// Counter-clockwise on the ground plane faces up.
    void triangle(const Raised& a, const Raised& b, const Raised& c) const {
        const bool is_mirrored = up == Up::y;
        geometry->triangles.push_back({{place(a), place(is_mirrored ? c : b), place(is_mirrored ? b : c)}, tag});
    }

    void quad(const Raised& a, const Raised& b, const Raised& c, const Raised& d) const {
        triangle(a, b, c);
        triangle(a, c, d);
    }
};

} // namespace wend::detail

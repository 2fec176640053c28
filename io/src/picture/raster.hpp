// Triangles to samples, with a depth buffer.
#pragma once

#include "picture/camera.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace wend::io {

/// The first sample whose centre is at or after `coordinate`, kept within 0 to `limit`. NaN gives 0.
inline int first_sample(double coordinate, int limit) {
    return coordinate > 0.5 ? static_cast<int>(std::ceil(std::min<double>(coordinate - 0.5, limit))) : 0;
}

/// A value for each sample of a picture, row by row.
template <class T> struct Samples {
    int width = 0;
    int height = 0;
    std::vector<T> values{};

    Samples(int columns, int rows, T value)
        : width(columns), height(rows), values(static_cast<std::size_t>(columns) * rows, value) {}

    T& at(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] const T& at(int x, int y) const { return values[static_cast<std::size_t>(y) * width + x]; }
    /// Beyond the border, the border's value.
    [[nodiscard]] const T& near(int x, int y) const {
        return at(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1));
    }
    [[nodiscard]] const T& under(Vec2 pixel) const {
        return near(first_sample(pixel.x - 0.5, width), first_sample(pixel.y - 0.5, height));
    }
};

/// Calls `visit(x, y, nearness)` for each sample in the triangle. Of two that share an edge, just one has a sample.
template <class Visit> void scan(const Triangle& triangle, const Camera& camera, int width, int height, Visit visit) {
    Triangle corners{camera.project(triangle[0]), camera.project(triangle[1]), camera.project(triangle[2])};
    const Vec3 plane = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (plane.z == 0 || !std::isfinite(length(plane))) {
        return;
    }
    std::ranges::sort(corners, {}, &Vec3::y);
    const auto [top, middle, bottom] = corners;
    const Vec2 slope{-plane.x / plane.z, -plane.y / plane.z};
    for (int y = first_sample(top.y, height), end = first_sample(bottom.y, height); y < end; ++y) {
        const double row = y + 0.5;
        const auto x_on = [row](Vec3 from, Vec3 to) {
            return from.x + (to.x - from.x) * (row - from.y) / (to.y - from.y);
        };
        const double one = x_on(top, bottom);
        const double other = row < middle.y ? x_on(top, middle) : x_on(middle, bottom);
        const double at_zero = top.z + slope.y * (row - top.y) + slope.x * (0.5 - top.x);
        for (int x = first_sample(std::min(one, other), width), stop = first_sample(std::max(one, other), width);
             x < stop; ++x) {
            visit(x, y, static_cast<float>(at_zero + slope.x * x));
        }
    }
}

/// What is nearest to the camera at each sample.
struct DepthBuffer {
    static constexpr float far_away = std::numeric_limits<float>::lowest();

    Camera camera;
    Samples<float> nearness;

    DepthBuffer(const Camera& view, int width, int height) : camera(view), nearness(width, height, far_away) {}

    /// Calls `shown(x, y)` wherever the triangle, brought `bias` nearer, is in front.
    template <class Shown> void draw(const Triangle& triangle, float bias, Shown shown) {
        scan(triangle, camera, nearness.width, nearness.height, [&](int x, int y, float depth) {
            if (depth + bias > nearness.at(x, y)) {
                nearness.at(x, y) = depth + bias;
                shown(x, y);
            }
        });
    }

    /// Whether something is more than `margin` in front of `point`.
    [[nodiscard]] bool hides(Vec3 point, double margin) const {
        const Vec3 at = camera.project(point);
        return nearness.under({at.x, at.y}) > at.z + margin;
    }
};

/// For a sample that no triangle covers.
constexpr std::uint32_t nothing = 0xFFFFFFFF;

} // namespace wend::io

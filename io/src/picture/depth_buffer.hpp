// Which triangle is nearest to a camera at each sample. cairo has no such test, and sorting can't stand in for it.
#pragma once

#include "picture/camera.hpp"

#include <cstdint>
#include <vector>

namespace wend::io {

class DepthBuffer {
public:
    static constexpr std::uint32_t nothing = UINT32_MAX;

    struct Sample {
        float nearness = std::numeric_limits<float>::lowest();
        std::uint32_t face = nothing;
    };

    DepthBuffer(const Camera& camera, int width, int height)
        : camera_(camera), width_(width), height_(height), samples_(static_cast<std::size_t>(width) * height) {}

    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Beyond the border, the border's.
    [[nodiscard]] const Sample& at(int x, int y) const { return samples_[place_of(x, y)]; }
    Sample& at(int x, int y) { return samples_[place_of(x, y)]; }
    [[nodiscard]] Vec3 point_at(int x, int y) const { return camera_.unproject({x + 0.5, y + 0.5}, at(x, y).nearness); }

    [[nodiscard]] const Sample& under(Vec3 point) const {
        const Vec2 pixel = camera_.pixel(point);
        return at(first_sample(pixel.x - 0.5, width_), first_sample(pixel.y - 0.5, height_));
    }
    /// How far in front of the point that lies.
    [[nodiscard]] double cover_of(Vec3 point) const { return under(point).nearness - camera_.project(point).z; }

    /// Calls `visit(sample, nearness)` for each in the triangle. Of two that share an edge, just one has a sample.
    template <class Visit> void scan(const Triangle& triangle, Visit visit) {
        Triangle corners{camera_.project(triangle[0]), camera_.project(triangle[1]), camera_.project(triangle[2])};
        const Vec3 plane = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (plane.z == 0 || !std::isfinite(length(plane))) {
            return;
        }
        std::ranges::sort(corners, {}, &Vec3::y);
        const auto [top, middle, bottom] = corners;
        const Vec2 slope{-plane.x / plane.z, -plane.y / plane.z};
        for (int y = first_sample(top.y, height_), end = first_sample(bottom.y, height_); y < end; ++y) {
            const double row = y + 0.5;
            const auto x_on = [row](Vec3 from, Vec3 to) {
                return from.x + (to.x - from.x) * (row - from.y) / (to.y - from.y);
            };
            const auto [left, right] =
                std::minmax({x_on(top, bottom), row < middle.y ? x_on(top, middle) : x_on(middle, bottom)});
            const double at_zero = top.z + slope.y * (row - top.y) + slope.x * (0.5 - top.x);
            for (int x = first_sample(left, width_), stop = first_sample(right, width_); x < stop; ++x) {
                visit(samples_[static_cast<std::size_t>(y) * width_ + x], static_cast<float>(at_zero + slope.x * x));
            }
        }
    }

    /// Brought `bias` nearer.
    void draw(const Triangle& triangle, std::size_t face, float bias = 0) {
        scan(triangle, [&](Sample& sample, float nearness) {
            sample =
                nearness + bias > sample.nearness ? Sample{nearness + bias, static_cast<std::uint32_t>(face)} : sample;
        });
    }

private:
    /// The first whose centre is at or after `coordinate`, kept within 0 to `limit`. NaN gives 0.
    static int first_sample(double coordinate, int limit) {
        return coordinate > 0.5 ? static_cast<int>(std::ceil(std::min<double>(coordinate - 0.5, limit))) : 0;
    }
    [[nodiscard]] std::size_t place_of(int x, int y) const {
        return static_cast<std::size_t>(std::clamp(y, 0, height_ - 1)) * width_ + std::clamp(x, 0, width_ - 1);
    }

    Camera camera_;
    int width_;
    int height_;
    std::vector<Sample> samples_;
};

} // namespace wend::io

#include "picture/level_layer.hpp"

namespace wend::io {
namespace {

/// For each sample, how many more fronts than backs its ray meets.
Samples<std::int8_t> count_fronts(const std::vector<Triangle>& triangles, const Camera& camera, int width, int height) {
    Samples<std::int8_t> counts{width, height, 0};
    for (const Triangle& triangle : triangles) {
        const int side = dot(normal_of(triangle), camera.toward) > 0 ? 1 : -1;
        scan(triangle, camera, width, height, [&](int x, int y, float /*nearness*/) {
            counts.at(x, y) = static_cast<std::int8_t>(counts.at(x, y) + side);
        });
    }
    return counts;
}

} // namespace

LevelLayer::LevelLayer(const Stage& stage, const Camera& camera, double bearing, int width, int height)
    : depth_(camera, width, height), faces_(width, height, nothing), sunlight_(stage, bearing, width * 2 / 3) {
    for (const Triangle& triangle : stage.level) {
        const auto face = static_cast<std::uint32_t>(normals_.size());
        const Vec3 normal = normal_of(triangle);
        const bool front = dot(normal, camera.toward) > 0;
        normals_.push_back(front ? normal : normal * -1);
        if (front || stage.two_sided) {
            depth_.draw(triangle, 0, [&](int x, int y) { faces_.at(x, y) = face; });
        }
    }
    normals_.push_back({0, 0, 1});
    if (stage.ceiling && !stage.two_sided) {
        cap_solids(stage, *stage.ceiling);
    }
}

/// Fills the cut where a ray has entered a solid above it and leaves one below. An open roof is no solid: under it
/// the ray meets only the front of the ground. A second ray, straight down, must agree, since holes fool one alone.
void LevelLayer::cap_solids(const Stage& stage, double ceiling) {
    const Camera& camera = depth_.camera;
    const int width = faces_.width;
    const Camera plan = framed(Camera::looking(0, 90), stage, {{0, 0}, Vec2{1, 1} * width});
    const auto overhead = count_fronts(stage.cut_away, plan, width, width);
    const auto above = count_fronts(stage.cut_away, camera, width, faces_.height);
    const auto below = count_fronts(stage.level, camera, width, faces_.height);
    for (int y = 0; y < faces_.height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (above.at(x, y) <= 0 || below.at(x, y) >= (face(x, y) == nothing ? 0 : 1)) {
                continue;
            }
            const double nearness = (ceiling - camera.unproject({x + 0.5, y + 0.5, 0}).z) / camera.toward.z;
            if (overhead.under(plan.pixel(camera.unproject({x + 0.5, y + 0.5, nearness}))) > 0) {
                depth_.nearness.at(x, y) = static_cast<float>(nearness);
                faces_.at(x, y) = static_cast<std::uint32_t>(normals_.size() - 1);
            }
        }
    }
}

Colour LevelLayer::material(int x, int y) const {
    if (faces_.at(x, y) == nothing) {
        return palette::paper;
    }
    return faces_.at(x, y) == normals_.size() - 1 ? palette::section : palette::clay;
}

Colour LevelLayer::light(int x, int y) const {
    return face(x, y) == nothing ? palette::white : sunlight_.on(point_at(x, y), normals_[face(x, y)]);
}

bool LevelLayer::on_line(int x, int y) const {
    return breaks(x, y, x + 1, y) || breaks(x, y, x, y + 1) || breaks(x, y, x - 1, y) || breaks(x, y, x, y - 1);
}

/// Whether the surface folds or jumps between two neighbouring samples.
bool LevelLayer::breaks(int x, int y, int other_x, int other_y) const {
    const std::uint32_t one = face(x, y);
    const std::uint32_t other = faces_.near(other_x, other_y);
    if (one == other || one == nothing || other == nothing) {
        return one != other;
    }
    constexpr double smooth = 0.85;
    // Seen at a grazing angle, samples lie far apart; on unbroken ground the step still runs between the two planes.
    const Vec3 step = (point_at(other_x, other_y) - point_at(x, y)) * depth_.camera.scale;
    const auto [least, most] = std::minmax({dot(step, normals_[one]), dot(step, normals_[other])});
    return dot(normals_[one], normals_[other]) < smooth || least > 2 || most < -2;
}

Vec3 LevelLayer::point_at(int x, int y) const {
    return depth_.camera.unproject({x + 0.5, y + 0.5, depth_.nearness.at(x, y)});
}

} // namespace wend::io

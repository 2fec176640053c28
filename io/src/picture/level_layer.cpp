#include "picture/level_layer.hpp"

namespace wend::io {
namespace {

/// For each sample, how many more fronts than backs its ray meets.
Samples<std::int8_t> count_fronts(const std::vector<Triangle>& triangles, const DepthBuffer& view) {
    Samples<std::int8_t> counts{view.nearness.width, view.nearness.height, 0};
    for (const Triangle& triangle : triangles) {
        const int side = dot(normal_of(triangle), view.camera.toward) > 0 ? 1 : -1;
        scan(triangle, view.camera, counts.width, counts.height, [&](int x, int y, float /*nearness*/) {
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
/// the ray meets only the front of the ground.
void LevelLayer::cap_solids(const Stage& stage, double ceiling) {
    const auto above = count_fronts(stage.cut_away, depth_);
    const auto below = count_fronts(stage.level, depth_);
    const Camera& camera = depth_.camera;
    for (int y = 0; y < faces_.height; ++y) {
        for (int x = 0; x < faces_.width; ++x) {
            if (above.at(x, y) > 0 && below.at(x, y) <= 0 && faces_.at(x, y) != nothing) {
                const double rise = ceiling - camera.unproject({x + 0.5, y + 0.5, 0}).z;
                depth_.nearness.at(x, y) = static_cast<float>(rise / camera.toward.z);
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
    const std::uint32_t face = faces_.at(x, y);
    const Colour light = face == nothing ? palette::white : sunlight_.on(point_at(x, y), normals_[face]);
    const bool line =
        breaks(x, y, x + 1, y) || breaks(x, y, x, y + 1) || breaks(x, y, x - 1, y) || breaks(x, y, x, y - 1);
    return line ? mix(light, palette::ink, 0.36F) : light;
}

/// Whether the surface folds or jumps between two neighbouring samples.
bool LevelLayer::breaks(int x, int y, int other_x, int other_y) const {
    const std::uint32_t face = faces_.at(x, y);
    const std::uint32_t other = faces_.near(other_x, other_y);
    if (face == other || face == nothing || other == nothing) {
        return face != other;
    }
    constexpr double smooth = 0.85;
    const double gap = std::abs(dot(point_at(other_x, other_y) - point_at(x, y), normals_[face]));
    return dot(normals_[face], normals_[other]) < smooth || gap > 2 / depth_.camera.scale;
}

Vec3 LevelLayer::point_at(int x, int y) const {
    return depth_.camera.unproject({x + 0.5, y + 0.5, depth_.nearness.at(x, y)});
}

} // namespace wend::io

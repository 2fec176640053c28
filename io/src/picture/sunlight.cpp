#include "picture/sunlight.hpp"

namespace wend::io {
namespace {

constexpr double sun_offset = -62;
constexpr double sun_elevation = 54;
constexpr Colour sky{0.72F, 0.745F, 0.81F};
constexpr Colour sun{0.33F, 0.305F, 0.225F};

Camera sun_camera(const Stage& stage, double camera_bearing, double resolution) {
    return framed(Camera::looking(camera_bearing + sun_offset, sun_elevation), stage,
                  {.min = {2, 2}, .max = {resolution - 2, resolution - 2}});
}

} // namespace

Sunlight::Sunlight(const Stage& stage, double camera_bearing, int resolution)
    : shadows_(sun_camera(stage, camera_bearing, resolution), resolution, resolution) {
    // Like the viewer, the sun looks through the backs of triangles, so that rooms aren't dark.
    for (const Triangle& triangle : stage.level) {
        if (stage.two_sided || dot(normal_of(triangle), shadows_.camera.toward) > 0) {
            shadows_.draw(triangle, 0, [](int /*x*/, int /*y*/) {});
        }
    }
}

Colour Sunlight::on(Vec3 point, Vec3 normal) const {
    const Camera& view = shadows_.camera;
    const auto facing = static_cast<float>(dot(normal, view.toward));
    // Sampling a little off the surface keeps it from shadowing itself.
    const float direct = facing > 0 ? facing * unshadowed_share(point + normal * (2 / view.scale)) : 0;
    return sky * static_cast<float>(0.9 + 0.1 * normal.z + 0.04 * dot(normal, view.right)) + sun * direct;
}

/// Weighs the four nearest samples, which softens the shadow's edge (Reeves, Salesin and Cook, 1987).
float Sunlight::unshadowed_share(Vec3 point) const {
    const Vec3 at = shadows_.camera.project(point);
    const int x = first_sample(at.x - 1, shadows_.nearness.width);
    const int y = first_sample(at.y - 1, shadows_.nearness.height);
    const auto lit = [&](int dx, int dy) { return shadows_.nearness.near(x + dx, y + dy) > at.z ? 0.0 : 1.0; };
    const double across = std::clamp(at.x - 0.5 - x, 0.0, 1.0);
    const double along = std::clamp(at.y - 0.5 - y, 0.0, 1.0);
    return static_cast<float>((lit(0, 0) * (1 - across) + lit(1, 0) * across) * (1 - along) +
                              (lit(0, 1) * (1 - across) + lit(1, 1) * across) * along);
}

} // namespace wend::io

// A scene's obstacles and links.
#include "scene/sections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wend::io {
namespace {

double size_of(const Field& shape, std::string_view key) { return shape.required(key).number(positive).value_or(1); }

Shape read_shape(const Field& field) {
    const std::array kinds{field["box"], field["cylinder"], field["capsule"], field["convex"]};
    const auto& [box, cylinder, capsule, convex] = kinds;
    if (std::ranges::count_if(kinds, [](const Field& kind) { return static_cast<bool>(kind); }) != 1) {
        field.complain(R"(needs one shape: a "box", a "cylinder", a "capsule" or a "convex")");
    } else if (cylinder) {
        cylinder.expect_keys({"radius", "height"});
        return CylinderShape{size_of(cylinder, "radius"), size_of(cylinder, "height")};
    } else if (capsule) {
        capsule.expect_keys({"radius", "length"});
        return CapsuleShape{size_of(capsule, "radius"), size_of(capsule, "length")};
    } else if (convex) {
        convex.expect_keys({"outline", "height"});
        return ConvexShape{convex.required("outline").outline(), size_of(convex, "height")};
    }
    return BoxShape{box.point().value_or(Vec3{})};
}

} // namespace

Pose read_pose(const Field& field, const Pose& defaults) {
    return {field["position"].point().value_or(defaults.position),
            field["yaw"].number(any_number).value_or(defaults.yaw)};
}

SceneObstacle read_obstacle(const Field& field, std::size_t index) {
    auto settings =
        read_settings<ObstacleSettings>(field, {"name", "position", "yaw", "box", "cylinder", "capsule", "convex"});
    settings.shape = read_shape(field);
    settings.pose = read_pose(field, {});
    return {.name = field["name"].text().value_or(fmt::format("obstacle{}", index)),
            .settings = std::move(settings),
            .line = field.line()};
}

SceneLink read_link(const Field& field, std::size_t index) {
    auto link = read_settings<Link>(field, {"name", "from", "to", "area"});
    link.from = field.required("from").point().value_or(Vec3{});
    link.to = field.required("to").point().value_or(Vec3{});
    return {.name = field["name"].text().value_or(fmt::format("link{}", index)), .link = link, .line = field.line()};
}

} // namespace wend::io

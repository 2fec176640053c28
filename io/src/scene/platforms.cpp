// A scene's platforms and their routes.
#include "scene/sections.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace wend::io {
namespace {

std::vector<TimedPose> read_route(const Field& list, const Pose& first) {
    std::vector<TimedPose> route{{0, first}};
    for (const Field& field : list.items()) {
        field.expect_keys({"at", "position", "yaw"});
        const double at = field.required("at").number(not_negative).value_or(0);
        const Pose pose = read_pose(field, route.back().pose);
        if (at > route.back().at) {
            route.push_back({at, pose});
        } else if (at < route.back().at || pose != route.back().pose) {
            field["at"].complain(fmt::format("must be later than {:g}, the time of the pose before", route.back().at));
        }
    }
    return route;
}

bool ends_at_its_start(std::span<const TimedPose> route) {
    const Pose& first = route.front().pose;
    const Pose& last = route.back().pose;
    return first.position == last.position && std::fmod(last.yaw - first.yaw, 360) == 0;
}

ScenePlatform read_platform(const Field& field, Scene& scene) {
    ScenePlatform platform{.name = field["name"].text().value_or(fmt::format("platform{}", scene.platforms.size())),
                           .part = read_part(field, scene),
                           .settings =
                               read_settings<PlatformSettings>(field, {"name", "level", "floor", "bake", "model",
                                                                       "position", "yaw", "route", "repeat"}),
                           .line = field.line()};
    platform.settings.pose = read_pose(field, {});
    platform.route = read_route(field["route"], platform.settings.pose);
    platform.repeats = field["repeat"].boolean().value_or(false) && platform.route.size() > 1;
    if (platform.repeats && !ends_at_its_start(platform.route)) {
        field["repeat"].complain("needs a route that ends at the platform's first position and yaw");
    }
    return platform;
}

} // namespace

void read_platforms(const Field& list, Scene& scene) {
    std::set<std::string> names;
    for (const Field& field : list.items()) {
        scene.platforms.push_back(read_platform(field, scene));
        if (const std::string& name = scene.platforms.back().name; !names.insert(name).second) {
            field.complain(fmt::format("repeats the name {}", in_quotes(name)));
        }
    }
}

} // namespace wend::io

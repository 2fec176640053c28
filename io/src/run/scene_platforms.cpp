#include <wend/io/run/scene_platforms.hpp>

#include "vector_math.hpp"

#include <wend/io/run/route.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <utility>

namespace wend::io {

ScenePlatforms::ScenePlatforms(const Scene& scene, std::vector<Surface> parts, std::filesystem::path file)
    : file_(std::move(file)), parts_(std::move(parts)), surfaces_(scene.surfaces) {
    for (const ScenePlatform& platform : scene.platforms) {
        platforms_.push_back({.scene = platform, .pose = platform.settings.pose});
    }
}

void ScenePlatforms::set_up(World& world) {
    for (const SceneSurface& placed : surfaces_) {
        at_thing("surface", "", file_, placed.line,
                 [&] { or_throw(world.add_surface(parts_.at(placed.part), placed.pose, placed.kind)); });
    }
    for (Running& platform : platforms_) {
        at_thing("platform", platform.scene.name, file_, platform.scene.line, [&] {
            platform.id = or_throw(world.add_platform(parts_.at(platform.scene.part), platform.scene.settings));
            update_stops(world, platform, 0);
        });
    }
}

bool ScenePlatforms::move(World& world, double time) {
    bool any = false;
    for (Running& platform : platforms_) {
        const Pose pose = pose_at(platform.scene, time);
        if (std::exchange(platform.pose, pose) == pose) {
            continue;
        }
        any = true;
        at_thing("platform", platform.scene.name, file_, platform.scene.line, [&] {
            or_throw(world.move_platform(platform.id, pose));
            update_stops(world, platform, time);
        });
    }
    return any;
}

void ScenePlatforms::update_stops(World& world, Running& platform, double time) {
    std::vector<Pose> stops = stops_after(platform.scene, time);
    if (stops.empty() && platform.stops > 0) { // Those who wait for its last stop mustn't lose their way as it arrives.
        stops.push_back(platform.pose);
    }
    if (std::exchange(platform.stops, stops.size()) != stops.size()) {
        or_throw(world.set_stops(platform.id, stops));
    }
}

Pose ScenePlatforms::at_start(const World& world, const Pose& now) const {
    const auto pinned = world.pin(now.position);
    const auto under = pinned ? std::ranges::find(platforms_, pinned->platform, &Running::id) : platforms_.end();
    if (under == platforms_.end() || under->pose == under->scene.settings.pose) {
        return now;
    }
    const Pose& first = under->scene.settings.pose;
    const Up up = world.surface().info().up;
    const double turn = first.yaw - under->pose.yaw;
    return {first.position + yawed(now.position - under->pose.position, turn, up), now.yaw + turn};
}

std::string ScenePlatforms::name_of(PlatformId id) const {
    const auto found = std::ranges::find(platforms_, id, &Running::id);
    return found == platforms_.end() ? "" : found->scene.name;
}

} // namespace wend::io

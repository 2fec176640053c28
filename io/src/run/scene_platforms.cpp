#include <wend/io/run/scene_platforms.hpp>

#include "vector_math.hpp"

#include <wend/io/words.hpp>

#include <algorithm>
#include <cmath>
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

Pose between(const Pose& from, const Pose& to, double share) {
    const auto mix = [&](double first, double last) { return first * (1 - share) + last * share; };
    return {
        {mix(from.position.x, to.position.x), mix(from.position.y, to.position.y), mix(from.position.z, to.position.z)},
        mix(from.yaw, to.yaw)};
}

Pose pose_at(const ScenePlatform& platform, double time) {
    const std::vector<TimedPose>& route = platform.route;
    const double within = platform.repeats ? std::fmod(time, route.back().at) : time;
    const auto next = std::ranges::upper_bound(route, within, {}, &TimedPose::at);
    const TimedPose& last = *std::prev(next);
    if (next == route.end() || next->pose == last.pose) {
        return last.pose;
    }
    return between(last.pose, next->pose, (within - last.at) / (next->at - last.at));
}

std::vector<Pose> stops_after(const ScenePlatform& platform, double time) {
    const std::vector<TimedPose>& route = platform.route;
    std::vector<Pose> stops;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const bool is_last = i + 1 == route.size();
        const bool rests = is_last ? !platform.repeats : route[i].pose == route[i + 1].pose;
        const bool is_to_come = platform.repeats || route[is_last ? i : i + 1].at > time;
        if (rests && is_to_come && std::ranges::count(stops, route[i].pose) == 0) {
            stops.push_back(route[i].pose);
        }
    }
    return stops;
}

} // namespace wend::io

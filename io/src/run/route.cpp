#include <wend/io/run/route.hpp>

#include <algorithm>
#include <cmath>

namespace wend::io {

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

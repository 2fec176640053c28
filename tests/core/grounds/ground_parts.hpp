// Floors and poses that the tests of placed surfaces and platforms share.
#pragma once

#include "agents/stage.hpp"

namespace wend::test {

/// A rectangle about its origin.
inline Surface deck_of(double length, double width) {
    return must(surface_from_floor({{rectangle({-length / 2, -width / 2}, {length / 2, width / 2})}}));
}

inline Vec3 placed(Vec3 point, const Pose& pose) {
    return pose.position + lift(turned(plan(point), pose.yaw), point.y);
}
inline Vec3 unplaced(Vec3 point, const Pose& pose) {
    return lift(turned(plan(point - pose.position), -pose.yaw), point.y - pose.position.y);
}

inline Pose pose_between(const Pose& from, const Pose& to, double share) {
    return {between(from.position, to.position, share), from.yaw + ((to.yaw - from.yaw) * share)};
}

/// A platform that rests at each of two poses, and goes evenly between them.
struct Shuttle {
    std::array<Pose, 2> stops{};
    double rest = 6;
    double ride = 4;

    [[nodiscard]] Pose at(double time) const {
        const double phase = std::fmod(time, 2 * (rest + ride));
        const std::size_t from = phase < rest + ride ? 0 : 1;
        const double share = (std::fmod(phase, rest + ride) - rest) / ride;
        return share <= 0 ? stops[from] : pose_between(stops[from], stops[1 - from], share);
    }

    PlatformId run_on(Stage& stage, const Surface& deck) const {
        const PlatformId id = must(stage.add_platform(deck, {.pose = stops[0]}));
        must(stage.set_stops(id, stops));
        stage.before_step = [*this, id](World& world) { must(world.move_platform(id, at(world.time()))); };
        return id;
    }
};

/// Two banks 20 by 20, with water from x = 20 to 40.
inline Floor river() { return {{rectangle({0, 0}, {20, 20}), rectangle({40, 0}, {60, 20})}}; }
/// For a deck 4 long.
inline Shuttle ferry() { return {{Pose{{22.1, 0, 10}}, Pose{{37.9, 0, 10}}}}; }

} // namespace wend::test

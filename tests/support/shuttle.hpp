// Poses, and a platform that runs to a timetable. Y is up.
#pragma once

#include "support/shapes.hpp"

#include <wend/world.hpp>

#include <array>
#include <cmath>

namespace wend::test {

/// A rectangle about its origin.
inline Result<Surface> deck_surface(Vec2 size) { return surface_from_floor({{rectangle(size * -0.5, size * 0.5)}}); }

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
    Vec2 size{4, 4};
    double rest = 6;
    double ride = 4;

    [[nodiscard]] Pose at(double time) const {
        const double phase = std::fmod(time, 2 * (rest + ride));
        const std::size_t from = phase < rest + ride ? 0 : 1;
        const double share = (std::fmod(phase, rest + ride) - rest) / ride;
        return share <= 0 ? stops[from] : pose_between(stops[from], stops[1 - from], share);
    }

    Result<PlatformId> add_to(World& world) const {
        const auto deck = deck_surface(size);
        const auto id = deck ? world.add_platform(*deck, {.pose = stops[0]}) : deck.error();
        const auto told = id ? world.set_stops(*id, stops) : id.error();
        return told ? id : told.error();
    }

    /// Whether the point is on its deck at that time, or within `margin` of it.
    [[nodiscard]] bool carries(Vec3 point, double time, double margin) const {
        const Vec3 aboard = unplaced(point, at(time));
        return std::abs(aboard.x) < (size.x / 2) + margin && std::abs(aboard.z) < (size.y / 2) + margin &&
               std::abs(aboard.y) < margin;
    }
};

} // namespace wend::test

// A turn and a shift, which take places and heights from one lattice to another, or to elsewhere on the same.
#pragma once

#include "surface/parameters.hpp"

#include <wend/obstacle.hpp>

namespace wend::detail {

struct Motion {
    Vec2d heading{1, 0}; ///< Where the first axis goes. Its length is the ratio of the two pitches.
    Vec2d from{};        ///< This point
    Vec2d to{};          ///< goes here.
    double rise = 0;

    /// That of a surface whose own origin is put at `pose` in a world.
    static Motion of(const Pose& pose, const Parameters& own, const Parameters& world);

    [[nodiscard]] Vec2d turn(Vec2d way) const { return heading * way.x + left_of(heading) * way.y; }
    [[nodiscard]] Vec2d move(Vec2d at) const { return to + turn(at - from); }
    /// It holds all of the box.
    [[nodiscard]] Box move(const Box& box) const;
    /// For a motion within one lattice, as is the next.
    [[nodiscard]] Vec3 move(const Vec3& point, const Parameters& parameters) const {
        return parameters.to_world(move(parameters.to_lattice(point)), parameters.height_of(point) + rise);
    }
    [[nodiscard]] Vec3 turn(const Vec3& way, const Parameters& parameters) const {
        const auto [x, y] = parameters.horizontal_of(way);
        const Vec2d turned = turn({x, y});
        return parameters.compose({turned.x + 0.0, turned.y + 0.0}, parameters.up_of(way));
    }

    [[nodiscard]] Motion inverse() const {
        return {Vec2d{heading.x, -heading.y} * (1 / squared(heading)), to, from, -rise};
    }
    [[nodiscard]] Motion then(const Motion& next) const {
        return {next.turn(heading), from, next.move(to), rise + next.rise};
    }
    /// The furthest that any point of the box is from where `other` takes it, in pitches.
    [[nodiscard]] double distance_to(const Motion& other, const Box& box, const Parameters& parameters) const;
};

} // namespace wend::detail

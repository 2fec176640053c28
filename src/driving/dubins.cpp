#include "driving/dubins.hpp"

#include "base/checks.hpp"
#include "base/trigonometry.hpp"

namespace wend::detail {
namespace {

// In radians, toward `side`, which is 1 for the left. A turn that is all but a full circle is none.
double turn_between(Vec2d from, Vec2d to, double side) {
    const double left = side * cross(from, to);
    const double acute = degrees_of_slope(std::abs(left), std::abs(dot(from, to)));
    const double half_turn = dot(from, to) < 0 ? 180 - acute : acute;
    const double degrees = left < 0 ? 360 - half_turn : half_turn;
    return degrees > 359.9 ? 0 : degrees * (std::numbers::pi / 180);
}

} // namespace

std::array<DrivenArc, 3> drive_to_pose(const VehiclePose& from, const VehiclePose& to, double radius) {
    std::array<DrivenArc, 3> best;
    double least = infinity;
    for (const double first : {1.0, -1.0}) {
        for (const double last : {1.0, -1.0}) {
            const Vec2d centres = to.at - from.at + (left_of(to.facing) * last - left_of(from.facing) * first) * radius;
            const double across = (last - first) * radius;
            if (squared(centres) < across * across) {
                continue;
            }
            const double straight = std::sqrt(squared(centres) - across * across);
            const Vec2d tangent = normalized(centres * straight - left_of(centres) * across);
            const Vec2d way = squared(tangent) > 0 ? tangent : from.facing;
            const std::array<DrivenArc, 3> arcs{{{radius * turn_between(from.facing, way, first), first / radius},
                                                 {straight, 0},
                                                 {radius * turn_between(way, to.facing, last), last / radius}}};
            if (const double size = arcs[0].length + straight + arcs[2].length; size < least) {
                least = size;
                best = arcs;
            }
        }
    }
    return best;
}

} // namespace wend::detail

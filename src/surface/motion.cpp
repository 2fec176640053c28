#include "surface/motion.hpp"

#include "base/trigonometry.hpp"

namespace wend::detail {

Motion Motion::of(const Pose& pose, const Parameters& own, const Parameters& world) {
    const auto [cosine, sine] = direction_of_degrees(pose.yaw);
    return {Vec2d{cosine, sine} * (own.cell / world.cell), own.origin * -1, world.to_lattice(pose.position),
            own.base_height + world.height_of(pose.position)};
}

Box Motion::move(const Box& box) const {
    Box moved;
    for (const Point corner : box.corners()) {
        moved.add(box.empty() ? box : Box::around(move(to_vec2d(corner)), 0));
    }
    return moved;
}

double Motion::distance_to(const Motion& other, const Box& box, const Parameters& parameters) const {
    double furthest = 0;
    for (const Point corner : box.corners()) {
        furthest = std::max(furthest, squared(move(to_vec2d(corner)) - other.move(to_vec2d(corner))));
    }
    const double upward = parameters.to_pitches(rise - other.rise);
    return std::sqrt(furthest + upward * upward);
}

} // namespace wend::detail

// A level's turn and shift, drawn at random, for tests whose answers must not depend on where the samples fall.
#pragma once

#include "checks.hpp"
#include "support/level_parts.hpp"
#include "support/random_maps.hpp"

namespace wend::test {

class Placement {
public:
    explicit Placement(Random& random)
        : yaw_(one_in(random, 3) ? 90.0 * draw_between(random, 0, 3) : draw(random, 0, 360)),
          shift_(lift(draw_point(random, -20, 20), draw(random, -3, 3))) {}

    Vec3 operator()(Vec3 point) const { return lift(turned(plan(point), yaw_), point.y) + shift_; }
    [[nodiscard]] Surface baked(const Triangles& level) const { return must(bake(transformed(level, *this))); }
    [[nodiscard]] NavMesh mesh_of(const Triangles& level) const { return must(cut(baked(level), 0.5)); }

    /// Whether there is a straight way between the two.
    [[nodiscard]] testing::AssertionResult goes_straight(const NavMesh& mesh, Vec3 from, Vec3 to,
                                                         const Filter& filter = {}) const {
        const Path path = must(mesh.find_path((*this)(from), (*this)(to), {.filter = filter}));
        return testing::AssertionResult{path.status == PathStatus::complete &&
                                        std::abs(path.cost - plan_distance(from, to)) < 0.01}
               << "at yaw " << yaw_ << ", status " << static_cast<int>(path.status) << " and cost " << path.cost;
    }

private:
    double yaw_;
    Vec3 shift_;
};

} // namespace wend::test

// Measures how wide a body the level's triangles let pass from a ledge to a landing. Each triangle is clipped to the
// heights that the body takes up; the least horizontal distance from the trajectory to what is left is the radius.
#pragma once

#include "bake/link_rules.hpp"
#include "bake/rules.hpp"
#include "geometry/box_grid.hpp"

namespace wend::detail {

/// One line out from a ledge, in its coordinates. The body goes to `out`, no lower than its higher end and up to `rise`
/// above that. Unless it has landed then, it goes on until all of it is past that point, and falls.
struct Trajectory {
    double along = 0;
    double out = 0;
    double from_height = 0;
    double to_height = 0;
    double tilt = 0; ///< The height that the ledge gains per pitch along it.
    bool falls = false;
    double rise = 0;
};

class LinkClearance {
public:
    /// `triangles` are all that reach `box`.
    LinkClearance(const Soup& soup, std::span<const Index> triangles, const Box& box, const LinkRules& rules);

    /// Takes the triangles that may affect these trajectories, or any between them.
    void gather(const Ledge& ledge, std::span<const Trajectory> trajectories, double most_rise);
    /// The largest radius that passes, up to the rules' widest. The ground's own rise is in nobody's way.
    [[nodiscard]] double radius_for(const Trajectory& trajectory) const;
    /// The same, up to `limit`, over the places where a body stands before and after its hop.
    [[nodiscard]] double radius_to_rise(const Trajectory& trajectory, double limit) const;

    struct Corner {
        Vec2d at;
        double height = 0;
    };
    struct Obstacle {
        std::array<Corner, 3> corners;
        Corner min;
        Corner max;
        bool is_floor = false;
    };

private:
    const Soup* soup_;
    std::span<const Index> triangles_;
    const LinkRules* rules_;
    Vector<HeightRange> heights_; ///< Of each of `triangles_`.
    BoxGrid grid_;
    Vector<Obstacle> near_;
};

} // namespace wend::detail

// Moves a walk off the walls.
//
// A straight leg comes nearest to the walls at a corner or at its own ends. So each knot is pushed out until it has the
// clearance or is midway between two walls, and each leg gets a new knot beside the corner that it passes too closely.
// Every change is walked on the mesh before it is taken.
#pragma once

#include "shaping/leeway.hpp"

namespace wend::detail {

/// Working memory.
class WallKeeper {
public:
    /// The first and the last knot stay.
    void keep_clear(Leeway& leeway, double clearance, Vector<Knot>& knots);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(done_, corners_, tried_); }

private:
    struct NearCorner {
        double distance;
        Vec2d on_leg;
        Vec2d away;
    };

    /// Empty if that gains it next to nothing.
    std::optional<Vec2d> place_along(const Knot& knot, Vec2d way);
    std::optional<Knot> pushed(const Knot& before, const Knot& knot, const Knot& after, Vec2d way);
    void push_knots(Vector<Knot>& knots);
    void leave_walls(const Knot& end, const Knot& other, bool is_first, Vector<Knot>& knots);
    std::optional<Knot> knot_beside_corner(const Knot& from, const Knot& to);
    void split_leg(const Knot& from, const Knot& to, int depth);
    bool is_needless(const Knot& before, const Knot& knot, const Knot& after);

    Leeway* leeway_ = nullptr;
    double clearance_ = 0;
    Vector<Knot> done_;
    Vector<NearCorner> corners_;
    Vector<Vec2d> tried_;
};

} // namespace wend::detail

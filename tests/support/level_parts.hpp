// The pieces that test levels are built from. Solids are closed and face outward.
#pragma once

#include "support/shapes.hpp"

#include <wend/types.hpp>

#include <functional>

namespace wend::test {

using HeightField = std::function<double(Vec2)>;

/// A straight way up, solid down to the height of its foot.
struct Flight {
    Vec3 foot{}; ///< The middle of its lowest edge.
    double yaw = 0;
    double width = 3;
    double run = 6;
    double rise = 3;
};

/// Floating treads round a column, starting along +x.
struct Spiral {
    Vec2 centre{};
    double inner_radius = 1;
    double outer_radius = 4;
    double riser = 0.2;
    int steps_per_turn = 20;
    int steps = 40;
};

/// A convex, counter-clockwise sheet that faces up.
void add_sheet(Triangles& level, const Outline& outline, double height = 0, Area area = 0);
void add_ground(Triangles& level, Vec2 min, Vec2 max, double height = 0, Area area = 0);
/// A square from the origin, with a vertex every `spacing`.
void add_terrain(Triangles& level, double size, double spacing, const HeightField& height);
void add_box(Triangles& level, const Block& block, double bottom, double top);
/// A box whose faces look inward.
void add_room(Triangles& level, const Block& block, double bottom, double top);
/// One quad, which faces right.
void add_thin_wall(Triangles& level, const Segment& line, double bottom, double top);
void add_ramp(Triangles& level, const Flight& flight);
void add_stairs(Triangles& level, const Flight& flight, int steps);
void add_spiral(Triangles& level, const Spiral& spiral);
/// A ramp, a deck of length `span` with nothing under it, and a ramp down.
void add_bridge(Triangles& level, const Flight& approach, double span);
/// Stairs to the middle of a deck with nothing under it. `size` is along the stairs, then across.
void add_balcony(Triangles& level, const Flight& stairs, Vec2 size);

Vec3 top_of(const Flight& flight);
Vec3 tread_centre(const Spiral& spiral, int step);

Triangles ground(double size);
Triangles flipped(Triangles level);
Triangles transformed(Triangles level, const std::function<Vec3(Vec3)>& transform);

} // namespace wend::test

#include "support/level_parts.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace wend::test {
namespace {

constexpr double deck_thickness = 0.2;

/// Adds a convex face as a fan, less any triangle that has no area.
void add_face(Triangles& level, const std::vector<Vec3>& corners, Area area = 0) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    level.vertices.insert(level.vertices.end(), corners.begin(), corners.end());
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        if (length(normal_of({corners[0], corners[i - 1], corners[i]})) > 0) {
            level.indices.push_back({first, first + i - 1, first + i});
            level.areas.push_back(area);
        }
    }
}

/// Counter-clockwise in plan faces down when Y is up.
std::vector<Vec3> facing_down(const Outline& outline, double height) {
    std::vector<Vec3> corners;
    corners.reserve(outline.size());
    for (const Vec2 corner : outline) {
        corners.push_back(lift(corner, height));
    }
    return corners;
}

void add_solid(Triangles& level, const std::vector<Vec3>& top, double bottom) {
    std::vector<Vec3> base;
    base.reserve(top.size());
    for (std::size_t i = 0; i < top.size(); ++i) {
        const Vec3 next = top[(i + 1) % top.size()];
        base.push_back(lift(plan(top[i]), bottom));
        add_face(level, {base.back(), top[i], next, lift(plan(next), bottom)});
    }
    add_face(level, base);
    add_face(level, {top.rbegin(), top.rend()});
}

/// The flight's plan between two distances from its foot.
Outline stretch_of(const Flight& flight, double from, double to) {
    Outline outline = rectangle({from, -flight.width / 2}, {to, flight.width / 2});
    for (Vec2& corner : outline) {
        corner = plan(flight.foot) + turned(corner, flight.yaw);
    }
    return outline;
}

void add_deck(Triangles& level, const Flight& flight, double span) {
    const double top = top_of(flight).y;
    add_solid(level, facing_down(stretch_of(flight, flight.run, flight.run + span), top), top - deck_thickness);
}

Vec2 round_spiral(const Spiral& spiral, double step, double radius) {
    return spiral.centre + heading(360 * step / spiral.steps_per_turn) * radius;
}

} // namespace

void add_sheet(Triangles& level, const Outline& outline, double height, Area area) {
    add_face(level, facing_down({outline.rbegin(), outline.rend()}, height), area);
}

void add_ground(Triangles& level, Vec2 min, Vec2 max, double height, Area area) {
    add_sheet(level, rectangle(min, max), height, area);
}

void add_terrain(Triangles& level, double size, double spacing, const HeightField& height) {
    const auto side = static_cast<std::uint32_t>(std::lround(size / spacing)) + 1;
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const Vec2 point{column * spacing, row * spacing};
            const std::uint32_t here = first + (row * side) + column;
            level.vertices.push_back(lift(point, height(point)));
            if (row > 0 && column > 0) {
                level.indices.push_back({here, here - side, here - side - 1});
                level.indices.push_back({here, here - side - 1, here - 1});
            }
        }
    }
    level.areas.resize(level.indices.size());
}

void add_box(Triangles& level, const Block& block, double bottom, double top) {
    add_solid(level, facing_down(outline_of(block), top), bottom);
}

void add_room(Triangles& level, const Block& block, double bottom, double top) {
    const std::size_t first = level.indices.size();
    add_box(level, block, bottom, top);
    for (std::size_t i = first; i < level.indices.size(); ++i) {
        std::swap(level.indices[i][1], level.indices[i][2]);
    }
}

void add_thin_wall(Triangles& level, const Segment& line, double bottom, double top) {
    add_face(level, {lift(line.from, bottom), lift(line.from, top), lift(line.to, top), lift(line.to, bottom)});
}

void add_ramp(Triangles& level, const Flight& flight) {
    std::vector<Vec3> slope = facing_down(stretch_of(flight, 0, flight.run), flight.foot.y);
    slope[1].y += flight.rise;
    slope[2].y += flight.rise;
    add_solid(level, slope, flight.foot.y);
}

void add_stairs(Triangles& level, const Flight& flight, int steps) {
    for (int step = 0; step < steps; ++step) {
        const Outline tread = stretch_of(flight, flight.run * step / steps, flight.run * (step + 1) / steps);
        add_solid(level, facing_down(tread, flight.foot.y + (flight.rise * (step + 1) / steps)), flight.foot.y);
    }
}

void add_spiral(Triangles& level, const Spiral& spiral) {
    Outline column;
    for (int step = 0; step < spiral.steps_per_turn; ++step) {
        column.push_back(round_spiral(spiral, step, spiral.inner_radius));
    }
    add_solid(level, facing_down(column, (spiral.riser * spiral.steps) + 3), 0);
    for (int step = 0; step < spiral.steps; ++step) {
        const Outline tread{
            round_spiral(spiral, step, spiral.inner_radius), round_spiral(spiral, step, spiral.outer_radius),
            round_spiral(spiral, step + 1, spiral.outer_radius), round_spiral(spiral, step + 1, spiral.inner_radius)};
        add_solid(level, facing_down(tread, spiral.riser * (step + 1)), spiral.riser * step);
    }
}

void add_bridge(Triangles& level, const Flight& approach, double span) {
    Flight far_side = approach;
    far_side.foot = approach.foot + lift(heading(approach.yaw) * ((2 * approach.run) + span));
    far_side.yaw += 180;
    add_ramp(level, approach);
    add_deck(level, approach, span);
    add_ramp(level, far_side);
}

void add_balcony(Triangles& level, const Flight& stairs, Vec2 size) {
    Flight widened = stairs;
    widened.width = size.y;
    add_stairs(level, stairs, static_cast<int>(std::lround(stairs.rise / 0.2)));
    add_deck(level, widened, size.x);
}

Vec3 top_of(const Flight& flight) { return flight.foot + lift(heading(flight.yaw) * flight.run, flight.rise); }

Vec3 tread_centre(const Spiral& spiral, int step) {
    const double radius = (spiral.inner_radius + spiral.outer_radius) / 2;
    return lift(round_spiral(spiral, step + 0.5, radius), spiral.riser * (step + 1));
}

Triangles ground(double size) {
    Triangles level;
    add_ground(level, {0, 0}, {size, size});
    return level;
}

Triangles flipped(Triangles level) {
    for (auto& triangle : level.indices) {
        std::swap(triangle[1], triangle[2]);
    }
    return level;
}

Triangles transformed(Triangles level, const std::function<Vec3(Vec3)>& transform) {
    for (Vec3& vertex : level.vertices) {
        vertex = transform(vertex);
    }
    return level;
}

} // namespace wend::test

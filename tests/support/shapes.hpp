// Segments, outlines and triangles, in plain floating point.
#pragma once

#include "support/vectors.hpp"

#include <wend/bake.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace wend::test {

/// As a wall, it has the floor on its left.
struct Segment {
    Vec2 from{};
    Vec2 to{};
};

struct Bounds {
    Vec2 min{};
    Vec2 max{};
};

/// A turned rectangle.
struct Block {
    Vec2 centre{};
    Vec2 size{};
    double yaw = 0; ///< Degrees.
};

using Triangle = std::array<Vec3, 3>;

/// These two are counter-clockwise.
Outline rectangle(Vec2 min, Vec2 max);
Outline outline_of(const Block& block);
Block block_between(Vec2 min, Vec2 max);

std::vector<Segment> edges_of(const Outline& outline);
Bounds bounds_of(const Outline& outline);
double signed_area(const Outline& outline);
/// A point on an edge that two outlines share belongs to exactly one of them.
bool winds_round(const Outline& outline, Vec2 point);
/// The part of a convex outline that lies left of a line.
Outline clipped(const Outline& outline, const Segment& line);

/// Positive on the left of the segment's line.
double offset_from(const Segment& line, Vec2 point);
Vec2 nearest_on(const Segment& segment, Vec2 point);
double distance_to(const Segment& segment, Vec2 point);
double distance_to(std::span<const Segment> segments, Vec2 point);
double gap_between(const Segment& a, const Segment& b);
/// Where each passes more than `margin` through the other.
std::optional<Vec2> crossing(const Segment& a, const Segment& b, double margin = 0);

Triangle triangle_of(const Triangles& level, std::size_t index);
/// Twice as long as the triangle's area.
Vec3 normal_of(const Triangle& triangle);
/// The triangle's height over a point that is inside it in plan, or at most `margin` outside.
std::optional<double> height_on(const Triangle& triangle, Vec2 point, double margin = 1e-7);

} // namespace wend::test

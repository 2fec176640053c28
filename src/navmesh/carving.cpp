#include "navmesh/carving.hpp"

#include "base/assert.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// A full circle then has 1,024 sides, which is exact enough up to a radius of 70,000 cells.
constexpr int max_halvings = 8;

// Adds the corners that lead from the tangent with one normal, counter-clockwise, to that with the next.
void add_arc(Vec2d centre, double radius, double overshoot, Vec2d first, Vec2d second, int halvings,
             Vector<Vec2d>& corners) {
    const bool is_blunt = dot(first, second) > -0.2;
    if (is_blunt && (halvings == 0 || radius * (length(mitre(first, second)) - 1) <= overshoot)) {
        corners.push_back(centre + mitre(first, second) * radius);
        return;
    }
    const Vec2d middle = normalized(left_of(first - second));
    add_arc(centre, radius, overshoot, first, middle, halvings - 1, corners);
    add_arc(centre, radius, overshoot, middle, second, halvings - 1, corners);
}

// Keeps the part of a piece of one triangle where the ground is above a height, or below it if `sign` is -1.
void keep_beyond(ConvexPolygon& piece, const HighPoint& anchor, Vec2d rise, double height, double sign) {
    if (squared(rise) == 0) {
        if (sign * (anchor.height - height) < 0) {
            piece = {};
        }
        return;
    }
    piece.keep_left_of(to_vec2d(anchor.at) + rise * ((height - anchor.height) / squared(rise)), left_of(rise) * -sign);
}

void add_rounded(std::span<const Vec2d> corners, Loops& shapes) {
    const std::size_t size_before = shapes.vertices.size();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (const Point at = rounded_within_lattice(corners[i]);
            at != rounded_within_lattice(corners[(i + 1) % corners.size()])) {
            shapes.vertices.push_back({at});
        }
    }
    if (shapes.vertices.size() > size_before) {
        shapes.close();
    }
}

} // namespace

bool operator<(const Carving& a, const Carving& b) {
    const auto key = [](const Carving& carving) { return std::tie(carving.rounding, carving.low, carving.high); };
    return key(a) != key(b)
               ? key(a) < key(b)
               : std::lexicographical_compare(a.core.begin(), a.core.end(), b.core.begin(), b.core.end(), is_lower);
}

Box Carving::bounds() const {
    Box box;
    for (const Vec2d corner : core) {
        box.add(Box::around(corner, rounding));
    }
    return box;
}

Vec2d Carving::nearest_to(Vec2d point) const {
    WEND_ASSERT(!core.empty());
    Vec2d nearest = core.front();
    for (std::size_t i = 0; i < core.size(); ++i) {
        const Vec2d on_edge = nearest_on_segment(core[i], core[(i + 1) % core.size()], point);
        nearest = squared(on_edge - point) < squared(nearest - point) ? on_edge : nearest;
    }
    return nearest;
}

double Carving::depth_of(Vec2d point) const {
    bool is_inside = core.size() > 2;
    for (std::size_t i = 0; i < core.size() && is_inside; ++i) {
        is_inside = cross(core[(i + 1) % core.size()] - core[i], point - core[i]) > 0;
    }
    return rounding + length(nearest_to(point) - point) * (is_inside ? 1 : -1);
}

Vec2d Carving::middle() const {
    Vec2d sum;
    for (const Vec2d corner : core) {
        sum = sum + corner;
    }
    return sum * (1 / static_cast<double>(core.size()));
}

ConvexPolygon Carving::grown(double radius, const Box& limits, double overshoot) const {
    Vector<Vec2d> corners;
    const auto normal_after = [&](std::size_t i) { return normalized(left_of(core[i] - core[(i + 1) % core.size()])); };
    if (core.size() == 1) {
        add_arc(core.front(), radius + rounding, overshoot, {1, 0}, {-1, 0}, max_halvings + 1, corners);
        add_arc(core.front(), radius + rounding, overshoot, {-1, 0}, {1, 0}, max_halvings + 1, corners);
    }
    for (std::size_t i = 0; i < core.size() && core.size() > 1; ++i) {
        add_arc(core[i], radius + rounding, overshoot, normal_after((i + core.size() - 1) % core.size()),
                normal_after(i), max_halvings + 1, corners);
    }
    ConvexPolygon outline;
    outline.assign(corners);
    outline.keep_inside(limits.corners());
    return outline;
}

// Where the ground rises above the obstacle or falls away beneath it, the hull of the rest is taken.
void Carving::cover(const ConvexPolygon& outline, const Layer& layer, const Box& floor_bounds, Loops& shapes) const {
    const HeightField& heights = layer.heights;
    const auto is_taken = [this](double height) { return height >= low && height <= high; };
    Box near;
    for (const Vec2d corner : outline.corners()) {
        near.add(Box::around(corner, 0));
    }
    if (!near.meets(floor_bounds)) {
        return;
    }
    Vector<Index> triangles;
    bool takes_all = !heights.is_level() || is_taken(heights.level());
    heights.grid().each(near, [&](Index triangle) {
        triangles.push_back(triangle);
        for (const Index vertex : heights.triangles()[triangle]) {
            takes_all = takes_all && is_taken(heights.vertices()[vertex].height);
        }
    });
    ConvexPolygon part = outline;
    if (!takes_all) {
        part.assign(convex_hull(taken_corners(outline, heights, triangles)));
    }
    if (heights.is_level() || !triangles.empty()) {
        add_rounded(part.corners(), shapes);
    }
}

// Each piece is widened by a few pitches, so that rounding leaves no sliver of floor along a portal or a wall.
Vector<Vec2d> Carving::taken_corners(const ConvexPolygon& outline, const HeightField& heights,
                                     std::span<const Index> triangles) const {
    constexpr std::int32_t widening = 3;
    Vector<Vec2d> corners;
    for (const Index triangle : triangles) {
        const auto [a, b, c] = heights.triangles()[triangle];
        const auto vertices = heights.vertices();
        const Vec2d rise = rise_of(vertices[a], vertices[b], vertices[c]);
        ConvexPolygon piece = outline;
        piece.keep_inside(heights.corners(triangle));
        keep_beyond(piece, vertices[a], rise, low, 1);
        keep_beyond(piece, vertices[a], rise, high, -1);
        for (const Vec2d corner : piece.corners()) {
            for (const Point offset : Box{{-widening, -widening}, {widening, widening}}.corners()) {
                corners.push_back(corner + to_vec2d(offset));
            }
        }
    }
    return corners;
}

bool Carving::obstructs(HighPoint from, HighPoint to, double radius, double rise) const {
    const HighPoint foot = from.height <= to.height ? from : to;
    const HighPoint top = from.height <= to.height ? to : from;
    const Box near = Box::of(from.at, to.at).grown(floor_to_int(radius) + cell_pitches);
    const Passage passage = grown(radius, near).passage_of(to_vec2d(foot.at), to_vec2d(top.at));
    return !passage.empty() && top.height + rise >= low && (passage.enter == 0 ? foot : top).height <= high;
}

} // namespace wend::detail

#include "support/shapes.hpp"

#include <algorithm>
#include <limits>

namespace wend::test {
namespace {

bool on_opposite_sides(double a, double b, double margin) {
    return std::min(a, b) < -margin && std::max(a, b) > margin;
}

} // namespace

Outline rectangle(Vec2 min, Vec2 max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

Outline outline_of(const Block& block) {
    Outline outline = rectangle(block.size * -0.5, block.size * 0.5);
    for (Vec2& corner : outline) {
        corner = block.centre + turned(corner, block.yaw);
    }
    return outline;
}

Block block_between(Vec2 min, Vec2 max) { return {.centre = between(min, max, 0.5), .size = max - min}; }

std::vector<Segment> edges_of(const Outline& outline) {
    std::vector<Segment> edges;
    edges.reserve(outline.size());
    for (std::size_t i = 0; i < outline.size(); ++i) {
        edges.push_back({outline[i], outline[(i + 1) % outline.size()]});
    }
    return edges;
}

Bounds bounds_of(const Outline& outline) {
    Bounds bounds{outline.at(0), outline.at(0)};
    for (const Vec2 point : outline) {
        bounds.min = {std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)};
        bounds.max = {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)};
    }
    return bounds;
}

double signed_area(const Outline& outline) {
    double doubled = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        doubled += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return doubled / 2;
}

bool winds_round(const Outline& outline, Vec2 point) {
    int winding = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i] - point;
        const Vec2 b = outline[(i + 1) % outline.size()] - point;
        const bool rises = b.y > 0;
        if ((a.y > 0) != rises && (rises ? cross(a, b) : cross(b, a)) > 0) {
            winding += rises ? 1 : -1;
        }
    }
    return winding != 0;
}

Outline clipped(const Outline& outline, const Segment& line) {
    Outline kept;
    for (const Segment& edge : edges_of(outline)) {
        const double from = offset_from(line, edge.from);
        const double to = offset_from(line, edge.to);
        if (from >= 0) {
            kept.push_back(edge.from);
        }
        if (on_opposite_sides(from, to, 0)) {
            kept.push_back(between(edge.from, edge.to, from / (from - to)));
        }
    }
    return kept;
}

double offset_from(const Segment& line, Vec2 point) {
    return cross(line.to - line.from, point - line.from) / distance(line.from, line.to);
}

Vec2 nearest_on(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    if (along == Vec2{}) {
        return segment.from;
    }
    return segment.from + along * std::clamp(dot(point - segment.from, along) / dot(along, along), 0.0, 1.0);
}

double distance_to(const Segment& segment, Vec2 point) { return distance(nearest_on(segment, point), point); }

double distance_to(std::span<const Segment> segments, Vec2 point) {
    double least = std::numeric_limits<double>::infinity();
    for (const Segment& segment : segments) {
        least = std::min(least, distance_to(segment, point));
    }
    return least;
}

double gap_between(const Segment& a, const Segment& b) {
    if (crossing(a, b)) {
        return 0;
    }
    return std::min({distance_to(a, b.from), distance_to(a, b.to), distance_to(b, a.from), distance_to(b, a.to)});
}

std::optional<Vec2> crossing(const Segment& a, const Segment& b, double margin) {
    const double from = offset_from(a, b.from);
    const double to = offset_from(a, b.to);
    if (on_opposite_sides(from, to, margin) &&
        on_opposite_sides(offset_from(b, a.from), offset_from(b, a.to), margin)) {
        return between(b.from, b.to, from / (from - to));
    }
    return std::nullopt;
}

Triangle triangle_of(const Triangles& level, std::size_t index) {
    const auto [a, b, c] = level.indices.at(index);
    return {level.vertices.at(a), level.vertices.at(b), level.vertices.at(c)};
}

Vec3 normal_of(const Triangle& triangle) { return cross(triangle[1] - triangle[0], triangle[2] - triangle[0]); }

std::optional<double> height_on(const Triangle& triangle, Vec2 point, double margin) {
    const Vec3 normal = normal_of(triangle);
    if (std::abs(normal.y) <= 1e-6 * length(normal)) {
        return std::nullopt;
    }
    const double inward = normal.y > 0 ? -1 : 1;
    for (std::size_t i = 0; i < 3; ++i) {
        if (inward * offset_from({plan(triangle[i]), plan(triangle[(i + 1) % 3])}, point) < -margin) {
            return std::nullopt;
        }
    }
    return triangle[0].y - (dot(plan(normal), point - plan(triangle[0])) / normal.y);
}

} // namespace wend::test

#include "support/source_level.hpp"

#include <algorithm>
#include <limits>

namespace wend::test {
namespace {

/// The part of a convex face above `height` if `side` is 1, or below it if -1.
std::vector<Vec3> beyond(const std::vector<Vec3>& face, double height, double side) {
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const Vec3 next = face[(i + 1) % face.size()];
        const double from = side * (face[i].y - height);
        const double to = side * (next.y - height);
        if (from >= 0) {
            kept.push_back(face[i]);
        }
        if (from * to < 0) {
            kept.push_back(between(face[i], next, from / (from - to)));
        }
    }
    return kept;
}

/// The nearest point in plan of the triangle's part between two heights.
std::optional<Vec2> nearest_between(const Triangle& triangle, double low, double high, Vec2 point) {
    const auto [bottom, top] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
    if (top < low || bottom > high) {
        return std::nullopt;
    }
    Outline part;
    for (const Vec3 corner : beyond(beyond({triangle.begin(), triangle.end()}, low, 1), high, -1)) {
        part.push_back(plan(corner));
    }
    if (part.empty()) {
        return std::nullopt;
    }
    const auto gap = [&](const Segment& edge) { return distance_to(edge, point); };
    return winds_round(part, point) ? point : nearest_on(std::ranges::min(edges_of(part), {}, gap), point);
}

} // namespace

SourceLevel::SourceLevel(const Triangles& level, const SurfaceInfo& agent) : agent_(agent) {
    for (std::size_t index = 0; index < level.indices.size(); ++index) {
        const auto [a, b, c] = triangles_.emplace_back(triangle_of(level, index));
        for (const auto& bin : bins_over(bounds_of({plan(a), plan(b), plan(c)}))) {
            bins_[bin].push_back(index);
        }
    }
}

std::vector<std::pair<int, int>> SourceLevel::bins_over(const Bounds& bounds) const {
    const auto bin = [&](double coordinate) { return static_cast<int>(std::floor(coordinate / agent_.height)); };
    std::vector<std::pair<int, int>> bins;
    for (int x = bin(bounds.min.x); x <= bin(bounds.max.x); ++x) {
        for (int y = bin(bounds.min.y); y <= bin(bounds.max.y); ++y) {
            bins.emplace_back(x, y);
        }
    }
    return bins;
}

std::vector<std::size_t> SourceLevel::triangles_near(Vec2 point, double reach) const {
    std::vector<std::size_t> near;
    for (const auto& bin : bins_over({point - Vec2{reach, reach}, point + Vec2{reach, reach}})) {
        if (const auto found = bins_.find(bin); found != bins_.end()) {
            near.insert(near.end(), found->second.begin(), found->second.end());
        }
    }
    return near;
}

std::optional<double> SourceLevel::floor_near(Vec3 point) const {
    const double least_upright = std::cos(radians(agent_.slope));
    std::optional<double> highest;
    for (const std::size_t index : triangles_near(plan(point), 0)) {
        const Vec3 normal = normal_of(triangles_[index]);
        const auto height = height_on(triangles_[index], plan(point));
        if (height && normal.y >= least_upright * length(normal) && std::abs(*height - point.y) <= agent_.climb) {
            highest = std::max(*height, highest.value_or(*height));
        }
    }
    return highest;
}

bool SourceLevel::is_inside_solid(Vec3 point) const {
    double lowest = std::numeric_limits<double>::infinity();
    bool from_behind = false;
    for (const std::size_t index : triangles_near(plan(point), 0)) {
        const auto height = height_on(triangles_[index], plan(point));
        if (height && *height > point.y && *height < lowest) {
            lowest = *height;
            from_behind = normal_of(triangles_[index]).y > 0;
        }
    }
    return from_behind;
}

SourceLevel::Span SourceLevel::floor_on_the_way(Vec3 from, Vec2 to, Span floor) const {
    const int steps = static_cast<int>(4 * distance(plan(from), to) / agent_.cell) + 1;
    double height = from.y;
    for (int step = 1; step <= steps; ++step) {
        height = floor_near(lift(between(plan(from), to, (step - 0.01) / steps), height)).value_or(height);
        floor = {std::min(floor.low, height), std::max(floor.high, height)};
    }
    return floor;
}

/// A stair or a hill soon rises above `climb` without being in the way, so the heights that count are narrowed
/// by the floor between here and the triangle until they settle.
double SourceLevel::clearance_from(const Triangle& triangle, Vec3 foot, double limit) const {
    const double slack = agent_.cell / 2; // The bake knows the floor's height no better.
    Span floor{foot.y, foot.y};
    while (true) {
        const auto nearest =
            nearest_between(triangle, floor.high + agent_.climb + slack, floor.low + agent_.height - slack, plan(foot));
        if (!nearest || distance(*nearest, plan(foot)) >= limit) {
            return limit;
        }
        const Span met = floor_on_the_way(foot, *nearest, floor);
        if (met.high - met.low < floor.high - floor.low + (slack / 100)) {
            return distance(*nearest, plan(foot));
        }
        floor = met;
    }
}

double SourceLevel::clearance(Vec3 point, double limit) const {
    const Vec3 foot = lift(plan(point), floor_near(point).value_or(point.y));
    for (const std::size_t index : triangles_near(plan(point), limit)) {
        limit = clearance_from(triangles_[index], foot, limit);
    }
    return limit;
}

} // namespace wend::test

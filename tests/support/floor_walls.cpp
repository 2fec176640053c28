#include "support/floor_walls.hpp"

#include <algorithm>

namespace wend::test {
namespace {

constexpr double same_place = 1e-9;
constexpr double probe = 1e-7;

std::vector<Segment> all_edges(const Floor& floor) {
    std::vector<Segment> edges;
    for (const auto* outlines : {&floor.outlines, &floor.holes}) {
        for (const Outline& outline : *outlines) {
            const std::vector<Segment> more = edges_of(outline);
            edges.insert(edges.end(), more.begin(), more.end());
        }
    }
    return edges;
}

/// Every point at which an edge touches or crosses `edge`, in order along it.
std::vector<Vec2> meetings_along(const Segment& edge, std::span<const Segment> edges) {
    std::vector<Vec2> points;
    for (const Segment& other : edges) {
        if (const auto point = crossing(edge, other, same_place)) {
            points.push_back(*point);
        } else if (distance_to(edge, other.from) < same_place) {
            points.push_back(other.from);
        }
    }
    std::ranges::sort(points, {}, [&](Vec2 point) { return distance(edge.from, point); });
    return points;
}

void add_once(std::vector<Segment>& walls, const Segment& wall) {
    const auto is_same = [&](const Segment& other) {
        return distance(wall.from, other.from) + distance(wall.to, other.to) < same_place;
    };
    if (std::ranges::none_of(walls, is_same)) {
        walls.push_back(wall);
    }
}

void add_if_boundary(std::vector<Segment>& walls, const Floor& floor, const Segment& piece) {
    const Vec2 middle = between(piece.from, piece.to, 0.5);
    const Vec2 aside = left_of(unit(piece.to - piece.from)) * probe;
    const bool floor_on_left = on_floor(floor, middle + aside);
    if (floor_on_left != on_floor(floor, middle - aside)) {
        add_once(walls, floor_on_left ? piece : Segment{piece.to, piece.from});
    }
}

} // namespace

bool on_floor(const Floor& floor, Vec2 point) {
    const auto covers = [&](const Outline& outline) { return winds_round(outline, point); };
    return std::ranges::any_of(floor.outlines, covers) && std::ranges::none_of(floor.holes, covers);
}

std::vector<Segment> walls_of(const Floor& floor) {
    const std::vector<Segment> edges = all_edges(floor);
    std::vector<Segment> walls;
    for (const Segment& edge : edges) {
        const std::vector<Vec2> points = meetings_along(edge, edges);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (distance(points[i - 1], points[i]) > same_place) {
                add_if_boundary(walls, floor, {points[i - 1], points[i]});
            }
        }
    }
    return walls;
}

bool has_hairline(std::span<const Segment> walls, double gap) {
    return std::ranges::any_of(walls, [&](const Segment& wall) {
        return std::ranges::any_of(walls, [&](const Segment& other) {
            const double apart = distance_to(wall, other.from);
            return apart > same_place && apart < gap;
        });
    });
}

} // namespace wend::test

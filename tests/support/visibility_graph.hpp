// Shortest paths on one storey by the textbook method: Dijkstra over corners that see each other.
#pragma once

#include "support/shapes.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace wend::test {

struct Route {
    double length = 0;
    std::size_t points = 0; ///< Its corners and both ends.
};

/// A route may touch walls and run along them, but not pass through a point where two of them pinch the floor.
class VisibilityGraph {
public:
    /// The walls must close, and meet only at their ends.
    explicit VisibilityGraph(std::vector<Segment> walls);

    /// Both ends must be on the floor or its boundary.
    [[nodiscard]] std::optional<Route> shortest(Vec2 from, Vec2 to) const;
    /// Whether separate wedges of floor meet at the point, so that a route from it is ambiguous.
    [[nodiscard]] bool is_pinched(Vec2 point) const;

private:
    /// The floor round a vertex: counter-clockwise from one direction to another.
    struct Wedge {
        Vec2 apex{};
        Vec2 first{};
        Vec2 last{};

        [[nodiscard]] bool is_reflex() const;
        [[nodiscard]] bool opens_toward(Vec2 point) const;
    };

    [[nodiscard]] Wedge wedge_from(const Segment& wall) const;
    [[nodiscard]] bool passes_vertex(Vec2 vertex, const Segment& line) const;
    [[nodiscard]] bool sees(Vec2 from, Vec2 to) const;
    [[nodiscard]] bool sees_corner(Vec2 from, const Wedge& corner) const;

    std::vector<Segment> walls_;
    std::vector<Wedge> wedges_;
    std::vector<Wedge> corners_;
    std::vector<std::vector<std::size_t>> visible_corners_;
};

} // namespace wend::test

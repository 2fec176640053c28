// Measurements on a level's own triangles, to hold a bake to.
#pragma once

#include "support/shapes.hpp"

#include <wend/surface.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace wend::test {

class SourceLevel {
public:
    /// `agent` gives the height, climb, slope and cell. The level is Y-up.
    SourceLevel(const Triangles& level, const SurfaceInfo& agent);

    /// The highest walkable triangle over or under the point, within a step of it.
    [[nodiscard]] std::optional<double> floor_near(Vec3 point) const;
    /// Whether the first triangle overhead is seen from behind.
    [[nodiscard]] bool is_inside_solid(Vec3 point) const;
    /// The distance in plan, up to `limit`, from a point on the floor to the nearest part of a triangle that is
    /// between climb and height above the floor on the way to it.
    [[nodiscard]] double clearance(Vec3 point, double limit) const;

private:
    struct Span {
        double low = 0;
        double high = 0;
    };

    [[nodiscard]] std::vector<std::pair<int, int>> bins_over(const Bounds& bounds) const;
    [[nodiscard]] std::vector<std::size_t> triangles_near(Vec2 point, double reach) const;
    [[nodiscard]] Span floor_on_the_way(Vec3 from, Vec2 to, Span floor) const;
    [[nodiscard]] double clearance_from(const Triangle& triangle, Vec3 foot, double limit) const;

    SurfaceInfo agent_;
    std::vector<Triangle> triangles_;
    std::map<std::pair<int, int>, std::vector<std::size_t>> bins_;
};

} // namespace wend::test

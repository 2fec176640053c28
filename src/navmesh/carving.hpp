// The shape that an obstacle takes out of meshes. It is grown by the agent's radius (a Minkowski sum with a disc), and
// each arc is replaced by tangents, so the polygon is never smaller than the true shape.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/convex.hpp"
#include "surface/layer.hpp"
#include "surface/parameters.hpp"

namespace wend::detail {

/// Walls' corners leave this much of a gap's spare cell to whatever faces them.
inline constexpr double max_carving_overshoot = cell_pitches / 3.0;

/// No carving takes floor further than this from its bounds.
inline std::int32_t carving_reach(std::int32_t radius) { return radius + cell_pitches; }

/// All within `rounding` of a convex core, on the lattice. It takes floor whose height is between `low` and `high`.
struct Carving {
    Vector<Vec2d> core; ///< Counter-clockwise. It may be a segment or a point.
    double rounding = 0;
    double low = 0;
    double high = 0;

    /// For agents who are that much taller.
    [[nodiscard]] Carving reaching_lower(double by) const { return {core, rounding, low - by, high}; }
    /// Cut off well outside any floor.
    [[nodiscard]] Box bounds() const;
    /// The nearest point of the core's boundary.
    [[nodiscard]] Vec2d nearest_to(Vec2d point) const;
    /// How far inside the shape the point is; negative outside it.
    [[nodiscard]] double depth_of(Vec2d point) const;
    /// The mean of the core's corners.
    [[nodiscard]] Vec2d middle() const;
    /// The part within `limits` of a polygon round the shape grown by `radius`.
    [[nodiscard]] ConvexPolygon grown(double radius, const Box& limits, double overshoot = max_carving_overshoot) const;
    /// Whether it is in the way of a body that crosses at the height of the higher end, or up to `rise` above that.
    [[nodiscard]] bool obstructs(HighPoint from, HighPoint to, double radius, double rise) const;
    /// Appends the part of `outline`, which is the grown shape, that takes floor from the layer, unless it is clear of
    /// `floor_bounds`.
    void cover(const ConvexPolygon& outline, const Layer& layer, const Box& floor_bounds, Loops& shapes) const;

    /// Any fixed order, which lets a cut forget in which order obstacles came.
    friend bool operator<(const Carving& a, const Carving& b);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(core); }

private:
    [[nodiscard]] Vector<Vec2d> taken_corners(const ConvexPolygon& outline, const HeightField& heights,
                                              std::span<const Index> triangles) const;
};

} // namespace wend::detail

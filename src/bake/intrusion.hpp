// Finds what stands in a small region of floor, so that outlines go round the real shapes between crossings.
#pragma once

#include "bake/tile_ground.hpp"

namespace wend::detail {

/// The side of a line that lies to its left.
struct HalfPlane {
    Vec2d origin;
    Vec2d direction; ///< Of unit length.
};

class Intrusions {
public:
    /// Adds the corners of all that is in the slab, within `cells` and clearly inside every half-plane.
    void find(const TileGround& ground, const Slab& slab, const Box& cells, std::span<const HalfPlane> region);
    void clear() { points_.clear(); }
    void add(Vec2d point) { points_.push_back(point); }
    [[nodiscard]] bool empty() const { return points_.empty(); }

    /// The way from `from` to `to`, without them, that has all the points on its right. They are left of that chord.
    std::span<const Vec2d> wrap(Vec2d from, Vec2d to);

private:
    void add_clipped(const TileGround& ground, const TileTriangle& triangle, const Slab& slab, const Box& cells,
                     std::span<const HalfPlane> region);

    Vector<Vec2d> points_;
    Vector<Vec2d> way_;
};

} // namespace wend::detail

// Offsets each wall by the radius, into the shapes that the cut takes off the floor. It does the job of
// rcErodeWalkableArea, on polygons.
//
//       moved edge     mitre
//   +--------------------+
//   |      strip       / |
//   +================o   |
//          wall      #   |
//
// A wall becomes a strip, and at an outside corner two strips meet at a mitre. A corner is bevelled instead if it is
// sharp, or if its mitre might close a gap that the agent fits through. A wedge then fills the room between the strips.
#pragma once

#include "base/assert.hpp"
#include "geometry/snap_round.hpp"
#include "navmesh/mitre.hpp"
#include "navmesh/patch.hpp"

#include <wend/scheduler.hpp>

#include <array>

namespace wend::detail {

/// The grown outline round the end of a wall.
struct GrownCorner {
    Point end;                 ///< Of this wall's moved edge.
    Vector<Point> bevel;       ///< Any further points round the corner.
    Point next_start;          ///< Of the next wall's moved edge.
    std::array<Point, 2> tips; ///< Before any bevel,
    Index tip_count = 0;       ///< if they are long enough to need one.
};

class GrownWalls {
public:
    /// `radius` is in pitches. If it is above 0, the walls near the patch's wanted layers are grown.
    GrownWalls(const Patch& patch, double radius, const Scheduler& scheduler);

    /// The convex shape between a wall and its moved edge, counter-clockwise from the wall's start.
    [[nodiscard]] std::array<Point, 4> strip(Index wall) const {
        const BoundaryEdge& edge = boundary_->edges[wall];
        WEND_ASSERT(edge.is_wall() && edge.previous != none);
        return {edge.from, edge.to, corners_[wall].end, corners_[edge.previous].next_start};
    }
    /// The convex shape between this strip and the next, counter-clockwise from the wall's end. Empty at a mitre.
    void wedge(Index wall, Vector<Point>& corners) const;
    /// Appends those at the ends of the layer's walls.
    void list_mitres(Index layer, Vector<Mitre>& mitres) const;
    /// Then the cut leaves out the wall's shapes, and takes out its layer's `buried_outline` instead.
    [[nodiscard]] bool is_buried(Index wall) const { return is_buried_[wall] != 0; }
    [[nodiscard]] std::span<const Segment> buried_outline(Index layer) const { return buried_outlines_[layer]; }

private:
    template <class Grower> void grow_layer(const Patch& patch, Index layer, double radius, Grower& grower);
    [[nodiscard]] Box bounds_of_shapes(Index wall, double radius) const;

    const Boundary* boundary_;
    Vector<GrownCorner> corners_;
    Vector<std::uint8_t> is_buried_;
    Vector<Vector<Segment>> buried_outlines_;
};

} // namespace wend::detail

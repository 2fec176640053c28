// What is left of one layer when its cover, the grown walls, is taken away; split at area borders.
//
// One Overlay does it all. The outline winds +1 and each cover shape -1, so the free floor is where the sum is 1. Baked
// terrains are further shapes, and the topmost gives a face its own.
#pragma once

#include "geometry/shape_numbers.hpp"
#include "navmesh/patch.hpp"

namespace wend::detail {

class FreeFloorTracer {
public:
    /// Loops are labelled with their terrain. An edge on a portal is tagged with that portal's boundary edge.
    Loops trace(const Patch& patch, Index layer, std::span<const Segment> cover);

private:
    void add_floor(const Boundary& boundary, Index layer, std::span<const Segment> cover);

    Vector<Segment> segments_;
    Vector<Index> table_;
    ShapeNumbers terrains_;
    Overlay overlay_;
    Loops traced_;
    Vector<Point> sorted_;
};

/// Whether one wall of the layer is within `radius` pitches of all of it.
bool is_clearly_covered(const Patch& patch, Index layer, double radius);

} // namespace wend::detail

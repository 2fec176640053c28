// What is left of one layer when its cover is taken away, split at area borders.
#pragma once

#include "surface/surface_data.hpp"

namespace wend::detail {

class FreeFloorTracer {
public:
    /// Loops are labelled with their area. An edge on a portal is tagged with that portal's boundary edge.
    Loops trace(const SurfaceData& surface, Index layer, std::span<const Segment> cover);

private:
    void add_floor(const Boundary& boundary, Index layer, std::span<const Segment> cover);
    void cancel_opposites();

    std::vector<Segment> segments_;
    std::vector<Index> table_;
    Overlay overlay_;
    std::vector<Point> sorted_;
};

/// Whether one wall of the layer is within `radius` pitches of all of it.
bool is_plainly_covered(const SurfaceData& surface, Index layer, double radius);

} // namespace wend::detail

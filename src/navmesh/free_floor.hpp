// What is left of one layer when its cover is taken away, split at area borders.
#pragma once

#include "navmesh/patch.hpp"

namespace wend::detail {

class FreeFloorTracer {
public:
    /// Loops are labelled with their area. An edge on a portal is tagged with that portal's boundary edge.
    Loops trace(const Patch& patch, Index layer, std::span<const Segment> cover);

private:
    void add_floor(const Boundary& boundary, Index layer, std::span<const Segment> cover);
    void add_volumes(const Patch& patch, const Layer& layer);
    [[nodiscard]] Index area_of_face(const Overlay::Windings& windings, Area base_area) const;
    void add_uncancelled(Index shape);
    void cancel_opposites();

    Vector<const VolumeShape*> volume_shapes_;
    Vector<Point> corners_;
    Vector<Segment> segments_;
    Vector<Index> table_;
    Overlay overlay_;
    Loops traced_;
    Vector<Point> sorted_;
};

/// Whether one wall of the layer is within `radius` pitches of all of it.
bool is_clearly_covered(const Patch& patch, Index layer, double radius);

} // namespace wend::detail

// An area volume on the lattice.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/snap_round.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

/// Rounding lets an outline bear on floor this near it.
inline constexpr std::int32_t volume_reach = 2;

/// It paints the floor that its outline winds round, at heights from `low` to `high`.
struct VolumeShape {
    Vector<Point> outline;
    double low = 0;
    double high = 0;
    Area area = 0;

    [[nodiscard]] Box bounds() const { return Box::of(outline); }
    /// Writes an outline that is the same within the box, and has few corners outside it.
    void outline_within(const Box& box, Vector<Point>& corners) const;
    /// Writes closed chains round the ground of the layer that is too high or too low. False if all of it is.
    bool find_spared(const Layer& layer, Vector<Segment>& edges) const;

    /// Any fixed order.
    friend bool operator<(const VolumeShape& a, const VolumeShape& b);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(outline); }
};

} // namespace wend::detail

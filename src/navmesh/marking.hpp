// What the area volumes do to one layer.
#pragma once

#include "geometry/repartition.hpp"
#include "navmesh/volume_shape.hpp"

namespace wend::detail {

class Marking {
public:
    Marking() = default;
    /// The volumes are in ascending order of area. `floor` is round the layer's polygons.
    Marking(std::span<const VolumeShape* const> volumes, const Layer& layer, const Box& floor);

    /// Gives the `low_flag` to all but the floor within the chains.
    void mark_low(std::span<const Segment> upright, const Box& floor);

    [[nodiscard]] bool empty() const { return hulls_.loops.empty(); }
    void apply(const ConvexParts& bare, Repartition& repartition, ConvexParts& marked) const;

    friend bool operator==(const Marking&, const Marking&) = default;
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(hulls_, edges_); }

private:
    /// Each volume is two shapes: its outline, and the ground that it spares.
    struct Edge {
        Segment segment;
        Index shape = 0;
        friend bool operator==(const Edge&, const Edge&) = default;
    };

    bool add_hull(std::span<const Point> corners, Area area);

    Loops hulls_; ///< One for each volume, labelled with its area.
    Vector<Edge> edges_;
    Index upright_shape_ = none; ///< It follows the volumes' shapes.
};

} // namespace wend::detail

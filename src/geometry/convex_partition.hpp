// Splits regions into convex polygons: a triangulation, less the diagonals that it can spare
// (Hertel and Mehlhorn, 1983).
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/overlay.hpp"

namespace wend::detail {

/// Convex polygons as loops, with the labels and edge tags of the regions that they came from.
struct ConvexParts {
    Loops polygons;
    Vector<Index> twins; ///< For each edge, the one that it lies against; none unless it is tagged `inner`.

    void reserve(std::size_t edges, std::size_t loops) {
        polygons.vertices.reserve(edges);
        polygons.loops.reserve(loops);
        twins.reserve(edges);
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(polygons, twins); }
};

class ConvexPartition {
public:
    /// `regions` may touch, but must not cross.
    void split(const Loops& regions, ConvexParts& parts);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(sorted_, points_, point_of_vertex_, label_of_vertex_, triangulation_, labels_, stack_,
                             diagonals_, next_, previous_, number_);
    }

private:
    void triangulate(const Loops& regions);
    void label_triangles(const Loops& regions);
    void remove_diagonals();
    [[nodiscard]] bool stays_convex(Index incoming, Index outgoing) const;
    void collect(const Loops& regions, ConvexParts& parts);

    Vector<std::pair<Point, Index>> sorted_;
    Vector<Point> points_;
    Vector<Index> point_of_vertex_;
    Vector<Index> label_of_vertex_;
    Triangulation triangulation_;
    Vector<Index> labels_;
    Vector<Index> stack_;
    Vector<std::pair<std::int64_t, Index>> diagonals_;
    Vector<Index> next_; ///< None for a removed half-edge.
    Vector<Index> previous_;
    Vector<Index> number_;
};

} // namespace wend::detail

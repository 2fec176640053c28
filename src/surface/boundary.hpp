// The outlines of all layers, joined up: which layer lies beyond each portal, and which wall follows each wall.
//
// Portals lie on the sides of rectangles, so each is an interval of a lattice line. Two match where they overlap, run
// in opposite directions and are at about the same height. The best matches are accepted first, so that each storey
// finds its own. Whatever finds no match becomes a wall.
//
//   layer A   o------------------->o
//   layer B           o<-------------------o
//             | wall  |   portal   | wall  |
#pragma once

#include "surface/layer.hpp"
#include "surface/parameters.hpp"

#include <span>

namespace wend::detail {

struct BoundaryEdge {
    Point from;
    Point to;
    Index layer = 0;
    Index twin = none;     ///< The same portal from the other side; none for a wall.
    Index next = none;     ///< The wall that starts where this wall ends, in whichever layer.
    Index previous = none; ///< The wall that ends where this one starts.
    Index vertex = 0;      ///< It is all or part of the outline's edge that leaves this.

    [[nodiscard]] bool is_wall() const { return twin == none; }
};

struct Boundary {
    Vector<BoundaryEdge> edges;
    Vector<Index> layer_starts; ///< Where each layer's edges begin, and at last their total.
    Buckets<> portals;          ///< By layer.

    [[nodiscard]] Index begin_of(Index layer) const { return layer_starts[layer]; }
    [[nodiscard]] Index end_of(Index layer) const { return layer_starts[layer + 1]; }
};

/// Portals are split where the layer beyond them changes, and are walls where there is none.
Boundary join(std::span<const Layer* const> layers, const Parameters& parameters);

} // namespace wend::detail

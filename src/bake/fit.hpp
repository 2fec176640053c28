// Simplifies a traced loop to few straight edges.
#pragma once

#include "bake/trace.hpp"

namespace wend::detail {

/// How far, in cells, a simplified edge may stray from the traced one.
struct ContourTolerance {
    double outward = 0; ///< Onto what isn't floor.
    double inward = 0;
};

/// Rotates `loop` to start at a corner, repeats that point at its end, and lists the points that stay, both of
/// those included. The ends of portals always stay, so that neighbours agree on them.
void simplify_contour(Vector<ContourPoint>& loop, ContourTolerance tolerance, Vector<Index>& kept);

} // namespace wend::detail

// How a cone of sight passes through the mesh. Its sides are rays through lattice points, so what it sees is exact.
//
//     left  v  right
//     +-\---+---/-+       A cone enters a convex polygon by one edge. Each vertex v between its rays splits it, and
//     |  \  |  /  |       each part leaves by one of the far edges, to enter the next polygon or to end at a wall.
//     +---\-|-/---+
//          tip
#pragma once

#include "base/assert.hpp"
#include "base/inline.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

/// Whether a direction is between two rays, or on one. All are between two of no length.
inline bool is_between(Point right, Point left, Point direction) {
    return cross(right, direction) >= 0 && cross(left, direction) <= 0;
}

/// The part of a cone that leaves a polygon by one edge, with that edge's ends as seen from the cone's tip.
struct ConeExit {
    Point right;
    Point left;
    Point right_end;
    Point left_end;
    Index edge = none; ///< That of the polygon beyond; none at a wall.
};

/// Splits a cone over the far edges of the polygon that it enters, from right to left. It calls `leave(edge, exit)` for
/// each part, and `see(spoke)` for each corner within the cone.
template <class Leave, class See>
WEND_INLINE void split_cone(const Mesh& mesh, Point tip, Point right, Point left, Index entry, const Leave& leave,
                            const See& see) {
    WEND_ASSERT(entry < count(mesh.edges));
    const MeshEdge* edges = mesh.edges.data();
    Index edge = edges[entry].next;
    Point from = edges[edge].from - tip;
    Point rest = right;
    for (bool is_spent = false; edge != entry;) {
        const Index next = edges[edge].next;
        const Point to = edges[next].from - tip;
        const std::int64_t past_right = cross(right, to);
        const std::int64_t past_left = cross(left, to);
        if (past_right > 0 && !is_spent) {
            is_spent = past_left >= 0;
            leave(edge, ConeExit{rest, is_spent ? left : to, from, to, edges[edge].twin});
            rest = to;
        }
        if (past_left > 0) {
            break;
        }
        if (past_right >= 0 && edges[next].corner != none && next != entry) {
            see(next);
        }
        edge = next;
        from = to;
    }
}

} // namespace wend::detail

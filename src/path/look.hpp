// All that can be seen from a point. Cones (query/cones.hpp) spread all round it until each has met a wall. That is the
// triangular expansion of Bungiu and others (2014), on convex polygons.
#pragma once

#include "base/heap_bytes.hpp"
#include "query/cones.hpp"
#include "query/spot.hpp"

namespace wend::detail {

/// Working memory for one look at a time.
///
/// An Eye has `enter(polygon, right, left)`, for the part of a polygon between two rays, which are zero for all of it;
/// `see(spoke)`, for the corner at which an edge starts, maybe more than once; and `passes(edge)`, for whether it sees
/// into the polygon of that edge.
class Look {
public:
    /// Cones that pass a polygon in the time of one unit of a world's budget.
    static constexpr std::uint64_t polygons_in_work = 3;

    /// Returns how many polygons it entered.
    template <class Eye> std::uint64_t round(const Mesh& mesh, Spot spot, Eye& eye) {
        each_containing_polygon(mesh, spot, {}, [&](Index polygon) { begin_in(mesh, {polygon, spot.at}, eye); });
        return follow(mesh, spot.at, eye);
    }

    /// The same in two parts, for a caller that chooses the polygons round the point.
    template <class Eye> void begin_in(const Mesh& mesh, Spot spot, Eye& eye) {
        eye.enter(spot.polygon, {}, {});
        for (Index index = mesh.polygons[spot.polygon].first; index < mesh.polygons[spot.polygon].end; ++index) {
            const MeshEdge& edge = mesh.edges[index];
            const Point right = edge.from - spot.at;
            const Point left = mesh.to(index) - spot.at;
            if (edge.corner != none) {
                eye.see(index);
            }
            if (edge.twin != none && cross(right, left) > 0 && eye.passes(edge.twin)) {
                cones_.push_back({right, left, edge.twin});
            }
        }
    }

    /// Or through one edge, which has the point strictly on its own side.
    void begin_through(const Mesh& mesh, Point tip, Index edge) {
        cones_.push_back({mesh.edges[edge].from - tip, mesh.to(edge) - tip, mesh.edges[edge].twin});
    }

    // Breadth first, so that the processor can work on the next cone while it waits for this one's polygon.
    template <class Eye> std::uint64_t follow(const Mesh& mesh, Point tip, Eye& eye) {
        const auto leave = [&](Index /*edge*/, const ConeExit& exit) {
            if (exit.edge != none && eye.passes(exit.edge)) {
                cones_.push_back({exit.right, exit.left, exit.edge});
            }
        };
        std::size_t done = 0;
        for (; done < cones_.size(); ++done) {
            const Cone cone = cones_[done];
            eye.enter(mesh.edges[cone.edge].polygon, cone.right, cone.left);
            split_cone(mesh, tip, cone.right, cone.left, cone.edge, leave, [&](Index spoke) { eye.see(spoke); });
        }
        cones_.clear();
        return done + 1;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(cones_); }

private:
    struct Cone {
        Point right;
        Point left;
        Index edge = none;
    };

    Vector<Cone> cones_;
};

/// A node, with the side on which its wall lies as one passes: twice its number for the left, and 1 more for the right.
using Bend = Index;

inline Index node_of(Bend bend) { return bend / 2; }

/// None if a line along `heading` would run into the corner's wall, or out of it. A full turn has only a left.
inline Bend bend_at(const Mesh& mesh, Index corner, Point heading) {
    const Corner& vertex = mesh.corners[corner];
    const std::int64_t before = cross(heading, vertex.to_before);
    const std::int64_t after = cross(heading, vertex.to_after);
    if ((before >= 0 && after >= 0) || vertex.is_full_turn) {
        return 2 * corner;
    }
    return before <= 0 && after <= 0 ? (2 * corner) + 1 : none;
}

} // namespace wend::detail

// A bounding volume hierarchy over one batch of triangles, with four children to a node.
//
// A node is split, by the binned surface area heuristic (Wald, 2007), only when a ray first enters it. So no ray pays
// for a whole tree. The boxes only say which triangles to try, so no result depends on how far a tree has grown.
#pragma once

#include "surface/triangle_batch.hpp"

#include <optional>

namespace wend::detail {

using Vec3d = std::array<double, 3>; ///< As a Point3 is.

/// A ray, and the nearest triangle that it has met so far.
struct TriangleProbe {
    Vec3d from{};
    Vec3d way{};            ///< To its end.
    bool takes_any = false; ///< Any hit will do, and not only the nearest.
    double fraction = 2;    ///< Of the way to the hit.
    Vec3d normal{};         ///< Of any length, on the side that the ray came from.

    [[nodiscard]] bool has_hit() const { return fraction <= 1; }
};

/// The fractions of a probe's way between which it is in a box.
struct ProbeSpan {
    double enter = 0;
    double leave = 0;
};

/// Empty if the probe misses the box, or has hit something sooner.
std::optional<ProbeSpan> span_in(const Box3& box, const TriangleProbe& probe);

class TriangleTree {
public:
    /// The bounds of one triangle or of several, from the least corner of the batch. The fourth lane is padding.
    struct Bounds {
        std::array<float, 4> min{1e18F, 1e18F, 1e18F, 0};
        std::array<float, 4> max{-1e18F, -1e18F, -1e18F, 0};
    };
    struct Item {
        Bounds bounds;
        IndexedTriangles::Triangle triangle{};
    };
    /// Working memory that trees share.
    struct Room {
        Vector<Index> stack;
        Vector<Item> items;

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(stack, items); }
    };

    TriangleTree(const TriangleBatch& batch, const Box& tile, Room& room);

    /// Only hits within `span` count, which is the probe's in the batch's bounds.
    void cast(TriangleProbe& probe, ProbeSpan span, Room& room);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(mesh_, nodes_); }

private:
    /// A run of triangles or, if there are none, the number of a node.
    struct Child {
        std::uint16_t first = 0;
        std::uint16_t size = 0;
    };
    struct Node {
        std::array<std::array<float, 4>, 6>
            planes{}; ///< For each child, the least along three axes and then the greatest.
        std::array<Child, 4> children{};
    };

    Child split(Child run, Vector<Item>& items);
    [[nodiscard]] Bounds bounds_of(const IndexedTriangles::Triangle& triangle) const;
    void try_triangles(Child run, TriangleProbe& probe, ProbeSpan span) const;

    Box3 bounds_;
    IndexedTriangles mesh_;
    Vector<Node> nodes_;
};

} // namespace wend::detail

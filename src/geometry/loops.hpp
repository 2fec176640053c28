// Closed loops in one array.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/box_grid.hpp"

#include <span>

namespace wend::detail {

/// Each vertex stands for the edge that leaves it, whose region is on the left.
struct Loops {
    struct Vertex {
        Point at;
        Index tag = none;
        friend bool operator==(const Vertex&, const Vertex&) = default;
    };
    struct Loop {
        Index first = 0;
        Index end = 0;
        Index label = 0;
        friend bool operator==(const Loop&, const Loop&) = default;
    };

    Vector<Vertex> vertices;
    Vector<Loop> loops;

    friend bool operator==(const Loops&, const Loops&) = default;

    [[nodiscard]] std::span<const Vertex> ring(Index loop) const {
        return {vertices.data() + loops[loop].first, vertices.data() + loops[loop].end};
    }

    void clear() {
        vertices.clear();
        loops.clear();
    }
    /// Ends the loop of the vertices added since the last one.
    void close(Index label = 0) { loops.push_back({loops.empty() ? 0 : loops.back().end, count(vertices), label}); }

    /// Calls `visit(loop, vertex, following vertex)` for every edge.
    template <class Visit> void each_edge(const Visit& visit) const {
        for (const Loop& loop : loops) {
            for (Index vertex = loop.first; vertex < loop.end; ++vertex) {
                visit(loop, vertex, vertex + 1 == loop.end ? loop.first : vertex + 1);
            }
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(vertices, loops); }
};

/// The next vertex of the same loop.
inline Index following(const Loops& loops, Index vertex) {
    const auto loop = std::partition_point(loops.loops.begin(), loops.loops.end(),
                                           [vertex](const Loops::Loop& other) { return other.end <= vertex; });
    return vertex + 1 == loop->end ? loop->first : vertex + 1;
}

inline Box bounds_of(std::span<const Loops::Vertex> vertices) {
    Box bounds;
    for (const Loops::Vertex& vertex : vertices) {
        bounds.add(vertex.at);
    }
    return bounds;
}
inline Box bounds_of(const Loops& loops) { return bounds_of(loops.vertices); }

/// Whether the edge crosses the ray from the point toward +x. A point is inside loops that cross it an odd number of
/// times.
inline bool crosses_ray(Point from, Point to, Point point) {
    return (from.y > point.y) != (to.y > point.y) && (side(from, to, point) > 0) == (to.y > from.y);
}

inline BoxGrid index_loops(const Loops& loops) {
    Vector<Box> boxes(loops.loops.size());
    for (Index loop = 0; loop < count(boxes); ++loop) {
        boxes[loop] = bounds_of(loops.ring(loop));
    }
    return BoxGrid(std::move(boxes));
}

} // namespace wend::detail

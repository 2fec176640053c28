// A constrained Delaunay triangulation of lattice points, by edge flips (Lawson, 1977; Sloan, 1993).
//
// It starts with a rectangular frame round all the points. Each point is located by a walk, and splits its triangle in
// three; then edges are flipped until their circumcircles are empty. A constraint is forced in by flipping away the
// edges that cross it. Validity rests on exact orientations; only the choice of diagonals uses floating point.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "geometry/point.hpp"

#include <span>
#include <utility>

namespace wend::detail {

/// Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, counter-clockwise.
class Triangulation {
public:
    /// Triangulates distinct, sorted points, which keep their indices, and four more that frame them.
    void build(std::span<const Point> points);
    /// Makes the segment an edge that is never flipped, and marks its half-edge (or those of its pieces, if it runs
    /// through points). It must cross no other such edge.
    void constrain(Index from, Index to, Index mark);
    /// Makes the triangles as fat as the constraints allow.
    void make_delaunay();
    /// Adds a point of `triangle`, and returns it; or none, if it is at a vertex or on a constraint.
    Index insert(Point point, Index triangle);

    static Index next(Index edge) { return is_first(edge + 1) ? edge - 2 : edge + 1; }
    static Index previous(Index edge) { return is_first(edge) ? edge + 2 : edge - 1; }
    /// The next half-edge out of the same vertex, counter-clockwise or clockwise; none at the frame.
    [[nodiscard]] Index turn_left(Index edge) const { return twin(previous(edge)); }
    [[nodiscard]] Index turn_right(Index edge) const { return twin(edge) == none ? none : next(twin(edge)); }

    [[nodiscard]] Index edges() const { return count(edges_); }
    [[nodiscard]] Index triangles() const { return edges() / 3; }
    [[nodiscard]] Index vertices() const { return count(points_); }
    [[nodiscard]] Point point(Index vertex) const { return points_[vertex]; }
    [[nodiscard]] Index origin(Index edge) const { return edges_[edge].origin; }
    [[nodiscard]] Point from(Index edge) const { return points_[origin(edge)]; }
    [[nodiscard]] Point to(Index edge) const { return from(next(edge)); }
    [[nodiscard]] Index twin(Index edge) const { return edges_[edge].twin; }
    [[nodiscard]] Index mark(Index edge) const { return edges_[edge].mark; }
    [[nodiscard]] Index edge_from(Index vertex) const { return edge_from_[vertex]; }
    /// A triangle that touches the frame, and so lies outside every closed chain of constraints.
    [[nodiscard]] Index outer_triangle() const { return edge_from_[frame_] / 3; }
    [[nodiscard]] bool is_fixed(Index edge) const {
        return twin(edge) == none || mark(edge) != none || mark(twin(edge)) != none;
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(points_, edges_, edge_from_, pending_, last_in_row_, crossings_);
    }

private:
    static bool is_first(Index edge) { return edge % 3 == 0; }

    struct HalfEdge {
        Index origin;
        Index twin;
        Index mark;
    };

    void start_with_frame(std::span<const Point> points);
    Index locate(Point point, Index triangle);
    bool place(Index vertex, Index triangle);
    void move_edge(Index target, HalfEdge source);
    void flip(Index edge);
    [[nodiscard]] bool can_flip(Index edge) const;
    [[nodiscard]] bool wants_flip(Index edge) const;
    [[nodiscard]] Index find_edge(Index from, Index to) const;
    [[nodiscard]] Index edge_toward(Index from, Point target) const;
    Index force_edge(Index from, Index to);
    void flip_crossings_away(Point from, Point to);

    Vector<Point> points_;
    Vector<HalfEdge> edges_;
    Vector<Index> edge_from_;
    Index frame_ = 0; ///< The first of the frame's four vertices.
    Index walk_steps_ = 0;
    Vector<Index> pending_;
    Vector<Index> last_in_row_;
    Vector<std::pair<Index, Index>> crossings_;
};

} // namespace wend::detail

// Boolean operations on the lattice. Shapes may cross, touch and overlap in any way.
//
//   add      collects directed edges, each of a numbered shape
//   arrange  snap-rounds them so that none cross, and makes them constraints of a triangulation
//   label    walks from face to face, counting each shape's winding number; the caller turns those into a label
//   trace    follows the edges between different labels into loops
//
// So union, intersection and difference are only different label functions.
#pragma once

#include "base/buckets.hpp"
#include "base/function_ref.hpp"
#include "base/heap_bytes.hpp"
#include "geometry/loops.hpp"
#include "geometry/snap_round.hpp"
#include "geometry/triangulation.hpp"

#include <span>

namespace wend::detail {

class Overlay {
public:
    /// Tags of traced edges. Lower values are the caller's.
    static constexpr Index barrier = none - 1; ///< Divides even a region from itself; also, a region's outer edge.
    static constexpr Index inner = none;       ///< Between two regions, with no barrier.

    /// How many times each shape winds round a face.
    struct Windings {
        Vector<int> of;
        Vector<Index> nonzero; ///< The shapes whose winding isn't 0, in no order.

        /// The highest of them, or 0.
        [[nodiscard]] Index topmost() const {
            return nonzero.empty() ? 0 : *std::max_element(nonzero.begin(), nonzero.end());
        }
    };

    void clear();
    /// Adds an edge of `shape`, whose inside is on the left. A shape's edges must form closed chains.
    void add(Point from, Point to, Index shape, Index tag = none);
    void add_loop(std::span<const Point> corners, Index shape, Index tag = none);
    /// Resolves the crossings. Call it once after adding.
    void arrange();

    /// Gives each face the label `label_of(windings)`; none means that it belongs to no region.
    template <class LabelOf> void label(const LabelOf& label_of) {
        label_faces(&label_of, [](const void* self, const Windings& windings) {
            return static_cast<Index>((*static_cast<const LabelOf*>(self))(windings));
        });
    }
    /// The boundaries of the labelled regions.
    void trace(Loops& loops);

    [[nodiscard]] Triangulation& triangulation() { return triangulation_; }
    [[nodiscard]] const Triangulation& triangulation() const { return triangulation_; }
    [[nodiscard]] Index label_of_triangle(Index triangle) const {
        return triangle < count(labels_) ? labels_[triangle] : none;
    }
    /// The index of an added edge that runs along the half-edge in its direction, or none.
    [[nodiscard]] Index source_of(Index edge) const;
    /// Calls `visit(added edge, whether it runs the half-edge's way)` for all that lie on the half-edge.
    void each_source_of(Index edge, FunctionRef<void(Index, bool)> visit) const;

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(segments_, inputs_, rounding_, pieces_by_low_end_, triangulation_, windings_.of,
                             windings_.nonzero, labels_, seen_, stack_, exits_, visits_);
    }

private:
    using LabelCall = Index (*)(const void*, const Windings&);
    struct InputEdge {
        Index shape;
        Index tag;
    };
    struct Visit {
        Index entered_by;
        Index first_exit;
        Index next_exit;
    };

    template <class Each> void each_input_on(Index edge, const Each& each) const;
    void cross_into(Index edge, int sign);
    void flood_face(Index triangle, Index label);
    void label_faces(const void* self, LabelCall call);
    [[nodiscard]] bool is_boundary(Index edge) const;
    [[nodiscard]] Index tag_of(Index edge) const;

    Vector<Segment> segments_;
    Vector<InputEdge> inputs_;
    SnapRounding rounding_;
    Buckets<SnapRounding::Piece> pieces_by_low_end_;
    Triangulation triangulation_;
    Windings windings_;
    Vector<Index> labels_;
    Vector<std::uint8_t> seen_;
    Vector<Index> stack_;
    Vector<Index> exits_;
    Vector<Visit> visits_;
};

} // namespace wend::detail

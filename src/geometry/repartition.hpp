// Lays shapes over a convex partition, to take them out or to label them, and divides anew only the polygons that they
// touch.
//
// A separating-axis test finds the touched polygons. An Overlay merges them and applies the shapes, and
// ConvexPartition splits what is left. The new polygons are stitched to the untouched ones along the seams, which are
// the edges between the two sets. If rounding has bent a seam, all polygons are divided anew.
#pragma once

#include "base/function_ref.hpp"
#include "base/heap_bytes.hpp"
#include "geometry/convex_partition.hpp"
#include "geometry/shape_numbers.hpp"

namespace wend::detail {

class Repartition {
public:
    struct Shapes {
        const Loops* hulls; ///< Convex and counter-clockwise. No label changes outside them.
        Index count;        ///< The overlay's shapes from this one on are the polygons.
        FunctionRef<void(Overlay&)> add_to;
        /// For a face within a polygon of that label. None takes it out.
        FunctionRef<Index(const Overlay::Windings&, Index)> label_of;
    };
    /// Tags stay with the edges.
    void relabel(const ConvexParts& whole, const Shapes& shapes, ConvexParts& rest);

    /// Each loop of `shapes` is convex and counter-clockwise, but for rounding. Labels and tags stay with what is left.
    void subtract(const ConvexParts& whole, const Loops& shapes, ConvexParts& rest);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(polygon_of_edge_, touched_, shape_numbers_, overlay_, region_, other_vertices_, sorted_,
                             partition_, divided_, number_in_rest_);
    }

private:
    void find_touched(const Loops& shapes);
    void add_touched_polygons();
    void divide_touched(const Shapes& shapes);
    void straighten_region();
    [[nodiscard]] bool are_seams_whole() const;
    void copy_untouched(ConvexParts& rest);
    void append_divided(ConvexParts& rest) const;

    /// Whether the edge of `whole_` leads from a touched polygon to an untouched one.
    [[nodiscard]] bool is_seam(Index edge) const {
        return is_touched(edge) && whole_->twins[edge] != none && !is_touched(whole_->twins[edge]);
    }
    [[nodiscard]] bool is_touched(Index edge) const { return touched_[polygon_of_edge_[edge]] != 0; }

    const ConvexParts* whole_ = nullptr;
    Vector<Index> polygon_of_edge_;
    Vector<std::uint8_t> touched_; ///< By polygon.
    ShapeNumbers shape_numbers_;
    Overlay overlay_;
    Loops region_; ///< What is left of the touched polygons. Its own tags are the numbers of edges of `whole_`.
    Vector<Point> other_vertices_;
    Vector<Point> sorted_;
    ConvexPartition partition_;
    ConvexParts divided_;
    Vector<Index> number_in_rest_; ///< Of each edge of an untouched polygon.
};

} // namespace wend::detail

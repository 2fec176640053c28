// Takes shapes out of a convex partition. Only the polygons that they touch are divided anew.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/convex_partition.hpp"

namespace wend::detail {

class ConvexSubtraction {
public:
    /// Each loop of `shapes` is convex and counter-clockwise, but for rounding. Labels and tags stay with what is left.
    void subtract(const ConvexParts& whole, const Loops& shapes, ConvexParts& rest);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(polygon_of_edge_, touched_, overlay_, region_, bystanders_, sorted_, partition_, divided_,
                             number_in_rest_);
    }

private:
    void find_touched(const Loops& shapes);
    void add_touched_polygons();
    void divide_touched(const Loops& shapes);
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
    Overlay overlay_;
    Loops region_; ///< What is left of the touched polygons. Its own tags are the numbers of edges of `whole_`.
    Vector<Point> bystanders_;
    Vector<Point> sorted_;
    ConvexPartition partition_;
    ConvexParts divided_;
    Vector<Index> number_in_rest_; ///< Of each edge of an untouched polygon.
};

} // namespace wend::detail

// Where the upright line through each sample meets the triangles. Each triangle's plane is read at the samples
// that it covers; nothing is clipped.
#pragma once

#include "bake/tile_triangles.hpp"

#include <limits>

namespace wend::detail {

inline constexpr float no_height = std::numeric_limits<float>::quiet_NaN();

struct Hit {
    float height = 0;
    Index triangle = none;

    bool operator==(const Hit&) const = default;
};

/// Most samples meet one floor triangle and nothing else, so one such hit has a place in flat arrays.
class Hits {
public:
    void rasterise(const TileTriangles& triangles);

    Vector<float> floor_heights; ///< By sample; `no_height` without one.
    Vector<Index> floor_triangles;

    /// Calls `visit(sample)` for each that has other hits.
    template <class Visit> void each_with_other_hits(const Visit& visit) const {
        for (const Other& other : std::span(others_).first(other_count_)) {
            if (other.previous == none) {
                visit(other.sample);
            }
        }
    }

    /// Calls `visit(hit)` for each at the sample, in no order.
    template <class Visit> void each(Index sample, const Visit& visit) const {
        if (floor_triangles[sample] != none) {
            visit(Hit{floor_heights[sample], floor_triangles[sample]});
        }
        for (Index other = last_other_[sample]; other != none; other = others_[other].previous) {
            visit(others_[other].hit);
        }
    }

    [[nodiscard]] bool are_same(Index sample, Index other) const {
        if (floor_triangles[sample] != floor_triangles[other] ||
            (floor_triangles[sample] != none && floor_heights[sample] != floor_heights[other])) {
            return false;
        }
        Index a = last_other_[sample];
        Index b = last_other_[other];
        while (a != none && b != none && others_[a].hit == others_[b].hit) {
            a = others_[a].previous;
            b = others_[b].previous;
        }
        return a == b;
    }

private:
    struct Other {
        Hit hit;
        Index previous = none;
        Index sample = 0;
    };
    struct Span {
        double height;
        double rise;
        Index triangle;
        bool is_floor;
    };

    void add_span(Index first, Index size, Span span);

    Vector<Index> last_other_;
    Vector<Other> others_;
    Index other_count_ = 0; ///< How many of them are in use.
};

} // namespace wend::detail

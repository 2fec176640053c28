// Where the upright line through each sample meets the triangles. Each triangle's plane is read at the samples
// that it covers; nothing is clipped.
//
// Level storeys give rows of samples that have the same hits. Those share one list, so the cost follows the triangles'
// edges rather than their area.
#pragma once

#include "bake/tile_triangles.hpp"

#include <limits>

namespace wend::detail {

inline constexpr float no_height = std::numeric_limits<float>::quiet_NaN();

struct Hit {
    float height = 0;
    Index triangle = none;
};

/// Most samples meet one floor triangle and nothing else, so one such hit has a place in flat arrays.
class Hits {
public:
    /// Samples in a row that all have the same hits, other than one floor alone.
    struct Run {
        Index first = 0;
        Index end = 0;
        Index first_hit = 0;
        Index hits = 0;
    };

    void rasterise(const TileTriangles& triangles);

    Vector<float> floor_heights; ///< By sample; `no_height` without one.
    Vector<Index> floor_triangles;

    /// By rising sample.
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    /// All its hits, in no order.
    [[nodiscard]] std::span<const Hit> of(const Run& run) const { return {hits_.data() + run.first_hit, run.hits}; }

    /// Calls `visit(hit)` for each at the sample, in no order.
    template <class Visit> void each(Index sample, const Visit& visit) const {
        if (run_of_[sample] != none) {
            std::ranges::for_each(of(runs_[run_of_[sample]]), visit);
        } else if (floor_triangles[sample] != none) {
            visit(Hit{floor_heights[sample], floor_triangles[sample]});
        }
    }

    /// The height of the highest hit that is above the range's bottom, below its top, and passes `test(triangle)`; or
    /// that bottom.
    template <class Test> [[nodiscard]] float highest(Index sample, HeightRange range, const Test& test) const {
        const auto consider = [&](Hit hit) {
            if (hit.height > range.bottom && hit.height < range.top && test(hit.triangle)) {
                range.bottom = hit.height;
            }
        };
        if (run_of_[sample] == none || runs_[run_of_[sample]].hits <= most_unsorted) {
            each(sample, consider);
            return range.bottom;
        }
        const std::span<const Hit> hits = of(runs_[run_of_[sample]]);
        for (auto hit = std::partition_point(hits.begin(), hits.end(), [&](Hit h) { return h.height >= range.top; });
             hit != hits.end() && hit->height > range.bottom; ++hit) {
            consider(*hit);
        }
        return range.bottom;
    }

private:
    static constexpr Index most_unsorted = 16; ///< A run with more hits has them by falling height.

    /// The samples of one row that a triangle covers.
    struct Span {
        Index first;
        Index end;
        double height;
        double rise;
        Index triangle;
    };

    void add_span(const Span& span, bool is_floor);
    bool add_floor(Span span);
    void list_runs(Index samples);
    void gather_hits();

    Vector<Span> spans_;           ///< Those that aren't all in the flat arrays.
    Vector<std::uint64_t> starts_; ///< A bit for each sample that may have other hits than the one before it.
    Vector<std::uint64_t> firsts_; ///< A bit for the first sample of each of `spans_`.
    Vector<Index> more_spans_; ///< For each sample, how many more of `spans_` cover it than the one before it. All 0
                               ///< between tiles.
    Vector<Index> run_of_;
    Vector<Run> runs_;
    Vector<Hit> hits_;
};

} // namespace wend::detail

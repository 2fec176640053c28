// Polyline simplification (Ramer, 1972; Douglas and Peucker, 1973). A chord replaces a run of points; if the worst of
// them is too far from it, the run is split there and both halves are tried again.
#pragma once

#include "base/assert.hpp"
#include "base/index.hpp"

namespace wend::detail {

/// Appends to `kept` the points from `first` up to, but without, `last` that must stay so that
/// `error(from, to, point)` is at most 1 for every point that a kept chord skips.
template <class Error> void simplify(Index first, Index last, const Error& error, Vector<Index>& kept) {
    WEND_ASSERT(first <= last);
    Vector<Index> later_ends;
    Index from = first;
    Index to = last;
    while (from < last) {
        Index worst = none;
        double worst_error = 1;
        for (Index point = from + 1; point < to; ++point) {
            if (const double off = error(from, to, point); off > worst_error) {
                worst_error = off;
                worst = point;
            }
        }
        if (worst != none) {
            later_ends.push_back(to);
            to = worst;
            continue;
        }
        kept.push_back(from);
        from = to;
        if (!later_ends.empty()) {
            to = later_ends.back();
            later_ends.pop_back();
        }
    }
}

} // namespace wend::detail

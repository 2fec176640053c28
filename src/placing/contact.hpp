// Finds where the edge of one floor rests against another, or on it, so that agents can step across.
#pragma once

#include "surface/surface_data.hpp"

namespace wend::detail {

/// A straight stretch of such an edge. Each pair is its two ends.
struct Threshold {
    std::array<HighPoint, 2> near; ///< On the floor whose edge it is.
    std::array<HighPoint, 2> far;
    double room = 0; ///< From its middle to the nearer end of the whole opening, in pitches.
};

struct ContactSearch {
    const SurfaceData* surface = nullptr; ///< It has both floors.
    Box edges{};                          ///< Where to look for the one's edges.
    Motion motion{};                      ///< From there to the other.
    double gap = 0; ///< The widest that counts, in pitches. Negative for only what overlaps that far.
};

Vector<Threshold> find_thresholds(const ContactSearch& search);

} // namespace wend::detail

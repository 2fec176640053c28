// Which of two ways that cost the same a search takes. Every search chooses alike, so a path doesn't depend on the
// order in which it was found, nor on whether the mesh was prepared.
#pragma once

#include "geometry/point.hpp"

#include <tuple>

namespace wend::detail {

/// In pitches. It is well above the rounding of a sum of legs.
inline constexpr double tie_tolerance = 1e-6;

/// The last turn before a place.
struct Turn {
    Point at;
    Index links = 0;        ///< On the way to it.
    std::uint64_t link = 0; ///< The id of the one that lands there.
};

/// The nearer one wins, since only some searches see past a corner that their line grazes. A leg of no length never
/// wins, since that could close a ring.
inline bool wins_tie(const Turn& turn, const Turn& other, Point place) {
    const auto rank = [place](const Turn& one) {
        return std::tuple(one.at == place, dot(one.at - place, one.at - place), one.at.x, one.at.y, one.links,
                          one.link);
    };
    return turn.at != place && rank(turn) < rank(other);
}

} // namespace wend::detail

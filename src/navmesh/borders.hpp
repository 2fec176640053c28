// Makes neighbouring layers agree on where their common border is open. Each is cut on its own, so each side keeps only
// the intervals that both leave open. Then polygons meet edge to edge, with no T-junctions.
#pragma once

#include "base/function_ref.hpp"
#include "geometry/overlay.hpp"

namespace wend::detail {

/// A stretch of a portal, in its direction.
struct OpenStretch {
    Index portal = 0;
    Segment segment;
};

/// For each portal, the stretches that the loops of its own layer leave open, or that are `known` to be, in order.
Buckets<Segment> list_open_stretches(Index portals, std::span<const Loops> free_floors,
                                     std::span<const OpenStretch> known);

/// Splits the portal edges of `free_floor` where the far side's stretches end, and walls off what it lacks.
void match_borders(const Loops& free_floor, FunctionRef<std::span<const Segment>(Index portal)> far_side,
                   Loops& matched);

inline bool is_portal_tag(Index tag) { return tag < Overlay::barrier; }

} // namespace wend::detail

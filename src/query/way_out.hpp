// Where a point that stands on the surface, but not on the mesh, gets onto it.
//
// The nearest point of the mesh may be behind a thin wall or on another storey. So walks from the point are tried in
// order of length, round the surface's corners if need be (A*, with each leg tested only when it is
// due).
#pragma once

#include "query/locate.hpp"

namespace wend::detail {

/// The point of the mesh, within `reach` of the start in pitches, to which the walk is shortest. Failing that, the
/// nearest that is one hop away, as from the top of a crate.
Located find_way_out(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded);

/// For a point on top of something that has no floor of its own, such as a crate: the nearest point of the mesh at the
/// foot of that, and not behind anything higher.
Located find_way_down(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded);

} // namespace wend::detail

// Removes the vertices that rounding leaves in straight edges.
#pragma once

#include "geometry/overlay.hpp"

namespace wend::detail {

/// Drops each vertex between two edges of one tag that is within a pitch of the straight line, unless other edges
/// are near enough to be crossed. Only barriers may move by that. `sorted` is working memory, and `other_vertices`
/// are the vertices of any other edges.
void straighten(Loops& loops, Vector<Point>& sorted, std::span<const Point> other_vertices = {});

} // namespace wend::detail

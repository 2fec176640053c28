// Takes a query's points from the world to its mesh, and its results back. Without platforms, nothing changes.
#pragma once

#include "query/locate.hpp"
#include "surface/aboard.hpp"

namespace wend::detail {

inline Vec3 take_aboard(const Mesh& mesh, const Vec3& point) { return take_aboard(*mesh.surface, point); }
inline PathEnds take_aboard(const Mesh& mesh, const PathEnds& ends) {
    return {take_aboard(mesh, ends.from), take_aboard(mesh, ends.to)};
}

/// `find(point)` gives a place within `reach` of a point in one frame. This tries the point's own, and unless the mesh
/// is right beneath it there, any other that may be nearer.
Located locate_in_any_frame(const Mesh& mesh, const Vec3& point, double reach, FunctionRef<Located(const Vec3&)> find);

/// It also measures the path anew.
void put_in_world(const Mesh& mesh, Path& path);

} // namespace wend::detail

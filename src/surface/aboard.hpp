// Decides whether a point that the game gives is on a platform.
#pragma once

#include "surface/surface_data.hpp"

namespace wend::detail {

/// The point in the frame of the nearest floor, which is a platform's only if that is within `reach` sideways. Of two
/// floors that are level with each other, a platform's wins.
Vec3 take_aboard(const SurfaceData& surface, const Vec3& point, double reach);

/// For a destination or the end of a path.
inline Vec3 take_aboard(const SurfaceData& surface, const Vec3& point) {
    return surface.frames().empty() ? point : take_aboard(surface, point, surface.parameters.height);
}

} // namespace wend::detail

// Light and shadow on the level.
#pragma once

#include "picture/raster.hpp"

namespace wend::io {

/// A sun over the viewer's left shoulder, and the sky.
class Sunlight {
public:
    /// `resolution` is the shadow map's side, in samples.
    Sunlight(const Stage& stage, double camera_bearing, int resolution);

    /// The light on a point whose surface faces `normal`: white at its brightest.
    [[nodiscard]] Colour on(Vec3 point, Vec3 normal) const;

private:
    [[nodiscard]] float unshadowed_share(Vec3 point) const;

    DepthBuffer shadows_;
};

} // namespace wend::io

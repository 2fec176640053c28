// Paths, agents and their trails, over the ground.
#pragma once

#include "picture/canvas.hpp"
#include "picture/raster.hpp"

namespace wend::io {

/// What `depth` hides is ghosted. It may be null.
void draw_walkers(Canvas& canvas, const Stage& stage, const Camera& camera, const DepthBuffer* depth,
                  const Picture& picture);

} // namespace wend::io

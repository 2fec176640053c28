// The shaded level with the mesh on it, as pixels.
#pragma once

#include "picture/raster.hpp"

namespace wend::io {

struct Relief {
    Samples<std::uint32_t> pixels; ///< 0xFFRRGGBB.
    DepthBuffer depth;             ///< Of the level and the mesh, for whatever is drawn over them.
};

Relief render_relief(const Stage& stage, const Camera& camera, double bearing, int width, int height);

} // namespace wend::io

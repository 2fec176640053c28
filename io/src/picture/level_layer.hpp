// The level as the camera sees it.
#pragma once

#include "picture/raster.hpp"
#include "picture/sunlight.hpp"

namespace wend::io {

class LevelLayer {
public:
    /// Faces that look away are left out, so that rooms show from outside.
    LevelLayer(const Stage& stage, const Camera& camera, double bearing, int width, int height);

    [[nodiscard]] const DepthBuffer& depth() const { return depth_; }
    [[nodiscard]] std::uint32_t face(int x, int y) const { return faces_.at(x, y); }
    /// The colour of the material, before any light.
    [[nodiscard]] Colour material(int x, int y) const;
    /// White where there is no level.
    [[nodiscard]] Colour light(int x, int y) const;
    /// On a crease or a silhouette.
    [[nodiscard]] bool on_line(int x, int y) const;

private:
    void cap_solids(const Stage& stage, double ceiling);
    [[nodiscard]] bool breaks(int x, int y, int other_x, int other_y) const;
    [[nodiscard]] Vec3 point_at(int x, int y) const;

    DepthBuffer depth_;
    Samples<std::uint32_t> faces_;
    std::vector<Vec3> normals_; ///< Of each triangle's seen side, and last of the cut.
    Sunlight sunlight_;
};

} // namespace wend::io

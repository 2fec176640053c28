// Bakes one tile at a time, reusing its memory. Samples decide what is connected; the triangles decide where the edges
// are.
//
//   Stage              Does                                             Nearest in Recast
//   tile_triangles     takes the tile's triangles
//   triangle_bins      indexes them by cell and height
//   hits               reads the triangles at a grid of samples         rcRasterizeTriangles
//   column, floors     keeps hits with headroom, connects neighbours    rcBuildCompactHeightfield
//   bridge, obstruct   fills cracks, disconnects at thin obstacles
//   pieces             finds connected floor that doesn't overlap       rcBuildHeightfieldLayers
//   contour            traces and simplifies the outlines               rcBuildContours
//   heights            triangulates the heights                         rcBuildPolyMeshDetail
#pragma once

#include "bake/layer_builder.hpp"
#include "bake/rims.hpp"

namespace wend::detail {

class TileBaker {
public:
    /// `triangles` are those within the rules' margin of the tile. This much serves agents of any height.
    void load(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules);
    /// The rules may differ from those only in height. Isolated floor under `least_area` square pitches that doesn't
    /// leave the tile is dropped.
    Vector<Layer> bake(const Rules& rules, double least_area);

    /// Of the tile that it last baked, as `least_headroom` has it.
    [[nodiscard]] float headroom(float enough) const;

private:
    void divide(double least_area, Vector<Layer>& layers);

    TileGround ground_;
    bool has_ground_ = false;
    bool has_areas_ = false;
    Vector<BetweenRims> between_rims_;
    Pieces pieces_;
    LayerBuilder builder_;
};

} // namespace wend::detail

// Bakes one tile at a time, reusing its memory.
#pragma once

#include "bake/layer_builder.hpp"

namespace wend::detail {

class TileBaker {
public:
    /// `triangles` are those within the rules' margin of the tile. Isolated floor under `least_area` square pitches
    /// that doesn't leave the tile is dropped.
    Vector<Layer> bake(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules,
                       double least_area);

private:
    void divide(double least_area, Vector<Layer>& layers);

    TileGround ground_;
    Pieces pieces_;
    LayerBuilder builder_;
};

} // namespace wend::detail

// One tile as the later stages of the bake see it.
#pragma once

#include "bake/floors.hpp"

namespace wend::detail {

/// A connection that was broken for an obstruction that lies beside it, within one cell.
struct Post {
    Index floor = 0;
    Direction direction = 0;
    double along = 0;
};

struct TileGround {
    Rules rules;
    TileTriangles triangles;
    Hits hits;
    Floors floors;
    Vector<Post> posts; ///< Each from both its ends, sorted by floor.

    [[nodiscard]] const Window& window() const { return triangles.window(); }
    [[nodiscard]] Point sample_of(Index floor) const { return window().sample(floors.sample_of(floor)); }

    /// The height of a floor's own triangle near its sample.
    [[nodiscard]] float height_near(Index floor, Vec2d point) const {
        return floors.triangles[floor] == none ? floors.heights[floor]
                                               : triangles[floors.triangles[floor]].height_at(point);
    }
};

} // namespace wend::detail

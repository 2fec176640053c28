// Finds the walls that may face a corner across a gap. Floor can rise only so much within a gap, so walls are indexed
// in bands of height, and a tower's corners don't look at all its storeys.
#pragma once

#include "base/ordered.hpp"
#include "navmesh/patch.hpp"

namespace wend::detail {

class NearWalls {
public:
    /// For gaps of up to `reach` pitches.
    NearWalls(const Patch& patch, double reach);

    /// Calls `visit(wall)` for those in the box, but for some that are far above or below the layer.
    template <class Visit> void each(Index layer, const Box& box, const Visit& visit) const {
        const Band& band = *band_of_[layer];
        band.grid.each(box, [&](Index item) { visit(band.walls[item]); });
    }

    /// Whether floor could join the end of `wall` to a place along `other`. If so, `each` finds that one.
    [[nodiscard]] bool may_face(const BoundaryEdge& wall, const BoundaryEdge& other, double along) const;

private:
    /// The walls of the layers that begin in it, or in the one above or below.
    struct Band {
        Vector<Index> walls;
        BoxGrid grid;
    };

    const Patch* patch_;
    double most_rise_;
    Map<std::int32_t, Band> bands_;
    Vector<const Band*> band_of_; ///< By layer.
};

} // namespace wend::detail

// Says why the floor ends along each wall.
#pragma once

#include "bake/trace.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

class CauseFinder {
public:
    /// Adds the notes of one edge of an outline. `points` are those that were traced along it, its ends included.
    void note_edge(const TileGround& ground, std::span<const ContourPoint> points, Index edge, Vector<EdgeNote>& notes);

private:
    struct Span {
        double low;
        double high;
    };

    EdgeNote explain(const TileGround& ground, const ContourPoint& point);
    const TileTriangle* look_beyond(const TileGround& ground, const ContourPoint& point, float height);

    Vector<Span> spans_; ///< The heights that triangles take up just beyond the floor's end.
};

} // namespace wend::detail

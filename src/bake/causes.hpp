// Says why the floor ends along each wall.
#pragma once

#include "bake/trace.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

class CauseFinder {
public:
    /// Adds the notes of one edge of an outline. `points` are those that were traced along it, its ends included.
    void note_edge(const TileGround& ground, std::span<const TracePoint> points, Index edge, Vector<EdgeNote>& notes);

private:
    struct Span {
        double low;
        double high;
    };

    EdgeNote explain(const TileGround& ground, const TracePoint& point);
    const Facet* look_beyond(const TileGround& ground, const TracePoint& point, float height);

    Vector<Span> spans_; ///< The heights that triangles take up just beyond the floor's end.
};

} // namespace wend::detail

// The places in one polygon at which a way of escape may turn or end.
#pragma once

#include "base/heap_bytes.hpp"
#include "flee/threats.hpp"
#include "geometry/convex.hpp"

namespace wend::detail {

struct EscapePlace {
    Spot spot;
    Index beyond = none; ///< The polygon across the edge that it was rounded off.
    Index lane = none;   ///< That starts here.
};

/// They are its vertices and the starts of its lanes; points round each threat's berth, and at the safe distance; and
/// those where the distance to the nearest threat peaks.
class EscapePlaces {
public:
    /// The result holds until the next call.
    std::span<const EscapePlace> of(const Mesh& mesh, const AreaSet& excluded, const Threats& threats, Index polygon);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(places_, near_, corners_, cell_); }

private:
    struct Near {
        Vec2d at;
        double rise; ///< From the polygon.
    };

    void add_circle(Vec2d centre, double radius);
    void add_peaks();

    const Mesh* mesh_ = nullptr;
    const AreaSet* excluded_ = nullptr;
    Index polygon_ = none;
    Vector<EscapePlace> places_;
    Vector<Near> near_;
    Vector<Point> corners_;
    ConvexPolygon cell_;
};

} // namespace wend::detail

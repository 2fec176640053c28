// Uniform random points of the reachable floor within a ring.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/convex.hpp"
#include "query/reach.hpp"

#include <wend/random.hpp>

namespace wend::detail {

/// Rejection sampling from triangles that cover the ring. A miss refines the triangle that it fell in, so even a
/// thin ring, or a corner of floor in a wide one, is hit after a few draws.
class RingSampler {
public:
    /// How far afield to look: within a body's height of the centre and on foot, on foot, or by links too.
    enum class Scope : std::uint8_t { storey, island, all };

    /// The radii are in pitches. Not found only if there is no such floor in the ring.
    Spot sample(const Mesh& mesh, const AreaSet& excluded, Spot centre, double inner, double outer, Random& random,
                Scope scope = Scope::all);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(reach_, patches_, corners_, clipped_); }

private:
    struct Patch {
        std::array<Vec2d, 3> corners; ///< From the centre.
        double area;
        Index polygon;
    };

    void gather(const Mesh& mesh, Spot centre, Scope scope);
    void add(Vec2d a, Vec2d b, Vec2d c, Index polygon);
    void refine(std::size_t patch);
    [[nodiscard]] std::size_t pick(Random& random) const;

    Reach reach_;
    double inner_ = 0;
    double outer_ = 0;
    Vector<Patch> patches_;
    Vector<Point> corners_;
    ConvexPolygon clipped_;
};

} // namespace wend::detail

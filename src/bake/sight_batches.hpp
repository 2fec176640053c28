// Packs the triangles that meet a tile, for lines of sight.
#pragma once

#include "bake/soup.hpp"
#include "surface/triangle_batch.hpp"

namespace wend::detail {

class SightBatcher {
public:
    /// `triangles` include all that meet the tile.
    Vector<TriangleBatch> pack(const Soup& soup, std::span<const Index> triangles, const Box& tile,
                               const Parameters& parameters);

private:
    using Triangle = std::array<Point3, 3>;

    void divide(std::span<Triangle> triangles, const Box& tile, Vector<TriangleBatch>& batches);
    TriangleBatch weld(std::span<const Triangle> triangles, const Box& tile);

    Vector<Triangle> triangles_;
    Vector<Triangle> beyond_;
    Vector<std::uint16_t> table_; ///< One more than a vertex's number, at its hash.
    IndexedTriangles welded_;
};

} // namespace wend::detail

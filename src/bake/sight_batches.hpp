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
    [[nodiscard]] Point3 point_of(Index vertex) const;
    void divide(std::span<Corners> triangles, const Box& tile, Vector<TriangleBatch>& batches);
    TriangleBatch make_batch(std::span<const Corners> triangles, const Box& tile);

    const Soup* soup_ = nullptr;
    double pitches_per_unit_ = 0;
    Vector<Corners> triangles_;
    Vector<Corners> beyond_;
    Vector<std::uint16_t> numbers_; ///< One more than each vertex's number in the batch. All are 0 between batches.
    Vector<Index> used_;
    IndexedTriangles indexed_;
};

} // namespace wend::detail

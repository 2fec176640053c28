// The level's own triangles, which a tile keeps for lines of sight. They stay packed, at about four bytes each, until a
// ray needs them; docs/file-format.md describes the bytes.
#pragma once

#include "base/bytes.hpp"
#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "geometry/box.hpp"

#include <array>

namespace wend::detail {

/// A lattice point and its height, all in pitches.
using Point3 = std::array<std::int32_t, 3>;
inline constexpr std::int32_t height_limit = 1 << 30;

/// It bounds what one ray has to unpack, however dense the tile is.
inline constexpr Index most_batch_triangles = 4096;

/// Empty by default.
struct Box3 {
    Point3 min{height_limit, height_limit, height_limit};
    Point3 max{-height_limit, -height_limit, -height_limit};

    [[nodiscard]] Box in_plan() const { return {{min[0], min[1]}, {max[0], max[1]}}; }
    void add(const Point3& point) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            min[axis] = std::min(min[axis], point[axis]);
            max[axis] = std::max(max[axis], point[axis]);
        }
    }
};

/// The triangles have no front or back.
struct IndexedTriangles {
    using Triangle = std::array<std::uint16_t, 3>;

    Vector<Point3> vertices;
    Vector<Triangle> triangles;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(vertices, triangles); }
};

/// Some of the triangles that meet a tile, each whole.
class TriangleBatch {
public:
    /// The triangles use all vertices, and each for the first time in order.
    TriangleBatch(const IndexedTriangles& source, const Box& tile);
    /// It is safe to use if `in` is still ok.
    TriangleBatch(ByteReader& in, const Box& tile);

    void write(ByteWriter& out) const { out.raw(packed_); }
    [[nodiscard]] IndexedTriangles unpack(const Box& tile) const;
    /// Cut off at the tile's sides.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(packed_); }

private:
    Vector<std::byte> packed_;
    Box3 bounds_;
};

} // namespace wend::detail

// Most triangles share an edge with the one before, and then name only their third corner. A new vertex there is stored
// as its offset from the point that completes the parallelogram (Touma and Gotsman, 1998).
#include "surface/triangle_batch.hpp"

#include "base/assert.hpp"

namespace wend::detail {
namespace {

using PackedTriangle = IndexedTriangles::Triangle;
using Prediction = std::array<std::int64_t, 3>;

constexpr Index no_shared_edge = 3;

Prediction predict_at(const Point3& point) { return {point[0], point[1], point[2]}; }

Prediction predict_opposite(std::span<const Point3> vertices, const PackedTriangle& triangle, Index corner) {
    Prediction predicted{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        predicted[axis] = std::int64_t{vertices[triangle[(corner + 1) % 3]][axis]} +
                          vertices[triangle[(corner + 2) % 3]][axis] - vertices[triangle[corner]][axis];
    }
    return predicted;
}

class TrianglePacker {
public:
    TrianglePacker(std::span<const Point3> vertices, const Box& tile)
        : vertices_(vertices), last_{tile.min.x, tile.min.y, 0} {}

    Vector<std::byte> pack(std::span<const PackedTriangle> triangles) {
        out_.bytes().reserve(8 * triangles.size());
        out_.varint(triangles.size());
        for (const PackedTriangle& triangle : triangles) {
            if (written_ == 0 || !add_beside_previous(triangle)) {
                add_corner(triangle[0], predict_at(last_), 4, no_shared_edge);
                add_corner(triangle[1], predict_at(last_), 1, 0);
                add_corner(triangle[2], predict_at(last_), 1, 0);
                previous_ = triangle;
            }
        }
        return {out_.bytes().begin(), out_.bytes().end()};
    }

private:
    bool add_beside_previous(const PackedTriangle& triangle) {
        Index shared = 0;
        Index dropped = 0;
        for (Index corner = 0; corner < 3; ++corner) {
            const Index vertex = previous_[corner];
            const bool stays = vertex == triangle[0] || vertex == triangle[1] || vertex == triangle[2];
            shared += stays ? 1 : 0;
            dropped = stays ? dropped : corner;
        }
        if (shared != 2) {
            return false;
        }
        const int third =
            triangle[0] + triangle[1] + triangle[2] - previous_[(dropped + 1) % 3] - previous_[(dropped + 2) % 3];
        add_corner(static_cast<Index>(third), predict_opposite(vertices_, previous_, dropped), 4, dropped);
        previous_[dropped] = static_cast<std::uint16_t>(third);
        return true;
    }

    void add_corner(Index vertex, const Prediction& predicted, Index scale, Index flags) {
        WEND_ASSERT(vertex <= written_);
        out_.varint((written_ - vertex) * scale + flags);
        last_ = vertices_[vertex];
        if (vertex == written_) {
            ++written_;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                out_.signed_varint(last_[axis] - predicted[axis]);
            }
        }
    }

    std::span<const Point3> vertices_;
    ByteWriter out_;
    Index written_ = 0;
    Point3 last_;
    PackedTriangle previous_{};
};

IndexedTriangles read_triangles(ByteReader& in, const Box& tile) {
    IndexedTriangles read;
    const Index size = in.item_count(1);
    in.require(size > 0 && size <= most_batch_triangles);
    Point3 last{tile.min.x, tile.min.y, 0};
    const auto read_corner = [&](std::uint64_t back, const Prediction& predicted) {
        const std::size_t known = read.vertices.size();
        if (!in.require(back <= known) || back == 0) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const std::int64_t step =
                    in.signed_varint(-height_limit - predicted[axis], height_limit - predicted[axis]);
                last[axis] = in.ok() ? static_cast<std::int32_t>(predicted[axis] + step) : 0;
            }
            read.vertices.push_back(last);
            return static_cast<std::uint16_t>(known);
        }
        const auto vertex = static_cast<std::uint16_t>(known - back);
        last = read.vertices[vertex];
        return vertex;
    };
    read.triangles.reserve(in.ok() ? size : 0);
    PackedTriangle triangle{};
    while (in.ok() && read.triangles.size() < size) {
        const std::uint64_t head = in.varint();
        if (const auto dropped = static_cast<Index>(head % 4); dropped == no_shared_edge) {
            triangle[0] = read_corner(head / 4, predict_at(last));
            for (const std::size_t corner : {1U, 2U}) {
                const std::uint64_t back = in.varint();
                triangle[corner] = read_corner(back, predict_at(last));
            }
        } else if (in.require(!read.triangles.empty())) {
            triangle[dropped] = read_corner(head / 4, predict_opposite(read.vertices, triangle, dropped));
        }
        read.triangles.push_back(triangle);
    }
    return read;
}

Box3 bounds_in_tile(std::span<const Point3> vertices, const Box& tile) {
    Box3 bounds;
    for (const auto& [x, y, height] : vertices) {
        bounds.add({std::clamp(x, tile.min.x, tile.max.x), std::clamp(y, tile.min.y, tile.max.y), height});
    }
    return bounds;
}

} // namespace

TriangleBatch::TriangleBatch(const IndexedTriangles& source, const Box& tile)
    : packed_(TrianglePacker(source.vertices, tile).pack(source.triangles)),
      bounds_(bounds_in_tile(source.vertices, tile)) {
    WEND_ASSERT(!source.triangles.empty() && source.triangles.size() <= most_batch_triangles);
}

TriangleBatch::TriangleBatch(ByteReader& in, const Box& tile) {
    const std::span<const std::byte> start = in.rest();
    bounds_ = bounds_in_tile(read_triangles(in, tile).vertices, tile);
    packed_.assign(start.begin(), start.end() - std::ssize(in.rest()));
}

IndexedTriangles TriangleBatch::unpack(const Box& tile) const {
    ByteReader in(packed_);
    IndexedTriangles unpacked = read_triangles(in, tile);
    unpacked.vertices.shrink_to_fit();
    return unpacked;
}

} // namespace wend::detail

#include "bake/sight_batches.hpp"

namespace wend::detail {
namespace {

// Quicker than that of std::array, which calls memcmp.
bool is_same_point(const Point3& a, const Point3& b) { return a[0] == b[0] && a[1] == b[1] && a[2] == b[2]; }

} // namespace

Vector<TriangleBatch> SightBatcher::pack(const Soup& soup, std::span<const Index> triangles, const Box& tile,
                                         const Parameters& parameters) {
    const double scale = parameters.pitches_per_unit();
    const auto point_of = [&](Index vertex) {
        const auto [at, height] = soup.vertices[vertex];
        return Point3{at.x, at.y, floor_to_int(std::clamp<double>(height * scale + 0.5, -height_limit, height_limit))};
    };
    triangles_.clear();
    for (const Index source : triangles) {
        const auto [a, b, c] = soup.triangles[source];
        Box box = Box::of(soup.vertices[a].at, soup.vertices[b].at);
        box.add(soup.vertices[c].at);
        const Triangle corners{point_of(a), point_of(b), point_of(c)};
        if (box.meets(tile) && !is_same_point(corners[0], corners[1]) && !is_same_point(corners[1], corners[2]) &&
            !is_same_point(corners[2], corners[0])) {
            triangles_.push_back(corners);
        }
    }
    Vector<TriangleBatch> batches;
    if (!triangles_.empty()) {
        divide(triangles_, tile, batches);
    }
    return batches;
}

// Halves them in space, and keeps their order, in which neighbours follow each other.
void SightBatcher::divide(std::span<Triangle> triangles, const Box& tile, Vector<TriangleBatch>& batches) {
    Vector<std::span<Triangle>> parts{triangles};
    while (!parts.empty()) {
        const std::span<Triangle> part = parts.back();
        parts.pop_back();
        if (part.size() <= most_batch_triangles) {
            batches.push_back(weld(part, tile));
            continue;
        }
        Box3 bounds;
        for (const Triangle& triangle : part) {
            bounds.add(triangle[0]);
        }
        const auto extent = [&](std::size_t axis) { return std::int64_t{bounds.max[axis]} - bounds.min[axis]; };
        std::size_t axis = extent(1) > extent(0) ? 1 : 0;
        axis = extent(2) > extent(axis) ? 2 : axis;
        const std::int64_t middle = bounds.min[axis] + extent(axis) / 2;
        std::size_t near = 0;
        beyond_.clear();
        for (const Triangle& triangle : part) {
            if (triangle[0][axis] <= middle) {
                part[near++] = triangle;
            } else {
                beyond_.push_back(triangle);
            }
        }
        std::copy(beyond_.begin(), beyond_.end(), part.subspan(near).begin());
        near = beyond_.empty() ? near / 2 : near;
        parts.push_back(part.subspan(near));
        parts.push_back(part.first(near));
    }
}

TriangleBatch SightBatcher::weld(std::span<const Triangle> triangles, const Box& tile) {
    const Index mask = std::bit_ceil(6 * count(triangles)) - 1;
    table_.assign(mask + 1, 0);
    welded_.vertices.clear();
    welded_.triangles.clear();
    const auto number_of = [&](const Point3& point) {
        const auto bits = [&](std::size_t axis) { return std::uint64_t{static_cast<Index>(point[axis])}; };
        const std::uint64_t hash =
            bits(0) * 0x9E3779B97F4A7C15 + bits(1) * 0xC2B2AE3D27D4EB4F + bits(2) * 0x165667B19E3779F9;
        auto place = static_cast<Index>(hash >> 40U) & mask;
        while (table_[place] != 0 && !is_same_point(welded_.vertices[table_[place] - 1], point)) {
            place = (place + 1) & mask;
        }
        if (table_[place] == 0) {
            welded_.vertices.push_back(point);
            table_[place] = static_cast<std::uint16_t>(welded_.vertices.size());
        }
        return static_cast<std::uint16_t>(table_[place] - 1);
    };
    for (const auto& [a, b, c] : triangles) {
        welded_.triangles.push_back({number_of(a), number_of(b), number_of(c)});
    }
    return {welded_, tile};
}

} // namespace wend::detail

#include "bake/sight_batches.hpp"

namespace wend::detail {

Vector<TriangleBatch> SightBatcher::pack(const Soup& soup, std::span<const Index> triangles, const Box& tile,
                                         const Parameters& parameters) {
    soup_ = &soup;
    pitches_per_unit_ = parameters.pitches_per_unit();
    triangles_.clear();
    for (const Index source : triangles) {
        const auto [first, second, third] = soup.triangles[source];
        const auto [a, b, c] = Corners{soup.welded[first], soup.welded[second], soup.welded[third]};
        Box box = Box::of(soup.vertices[a].at, soup.vertices[b].at);
        box.add(soup.vertices[c].at);
        if (box.meets(tile) && a != b && b != c && c != a) {
            triangles_.push_back({a, b, c});
        }
    }
    Vector<TriangleBatch> batches;
    if (!triangles_.empty()) {
        divide(triangles_, tile, batches);
    }
    return batches;
}

Point3 SightBatcher::point_of(Index vertex) const {
    const auto [at, height] = soup_->vertices[vertex];
    return {at.x, at.y,
            floor_to_int(std::clamp<double>(height * pitches_per_unit_ + 0.5, -height_limit, height_limit))};
}

// Halves them in space, and keeps their order, in which neighbours follow each other.
void SightBatcher::divide(std::span<Corners> triangles, const Box& tile, Vector<TriangleBatch>& batches) {
    Vector<std::span<Corners>> parts{triangles};
    while (!parts.empty()) {
        const std::span<Corners> part = parts.back();
        parts.pop_back();
        if (part.size() <= most_batch_triangles) {
            batches.push_back(make_batch(part, tile));
            continue;
        }
        Box3 bounds;
        for (const Corners& triangle : part) {
            bounds.add(point_of(triangle[0]));
        }
        const auto extent = [&](std::size_t axis) { return std::int64_t{bounds.max[axis]} - bounds.min[axis]; };
        std::size_t axis = extent(1) > extent(0) ? 1 : 0;
        axis = extent(2) > extent(axis) ? 2 : axis;
        const std::int64_t middle = bounds.min[axis] + extent(axis) / 2;
        std::size_t near = 0;
        beyond_.clear();
        for (const Corners& triangle : part) {
            if (point_of(triangle[0])[axis] <= middle) {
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

TriangleBatch SightBatcher::make_batch(std::span<const Corners> triangles, const Box& tile) {
    numbers_.resize(soup_->vertices.size());
    used_.resize(3 * triangles.size());
    indexed_.triangles.clear();
    std::uint16_t vertices = 0;
    // Whether a vertex is new can't be predicted, so there is no branch on it.
    const auto number_of = [&](Index vertex) {
        const auto is_new = static_cast<std::uint16_t>(numbers_[vertex] == 0);
        used_[vertices] = vertex;
        vertices += is_new;
        numbers_[vertex] += vertices * is_new;
        return static_cast<std::uint16_t>(numbers_[vertex] - 1);
    };
    for (const auto& [a, b, c] : triangles) {
        indexed_.triangles.push_back({number_of(a), number_of(b), number_of(c)});
    }
    indexed_.vertices.resize(vertices);
    for (Index number = 0; number < vertices; ++number) {
        indexed_.vertices[number] = point_of(used_[number]);
        numbers_[used_[number]] = 0;
    }
    return {indexed_, tile};
}

} // namespace wend::detail

#include "model/sides.hpp"

#include "vector_math.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace wend::io {
namespace {

using Corners = decltype(Triangles::indices);

/// For each vertex, the first of those at its place.
std::vector<std::uint32_t> first_twins(const std::vector<Vec3>& vertices) {
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {},
                      [&](std::uint32_t i) { return std::tuple{vertices[i].x, vertices[i].y, vertices[i].z, i}; });
    std::vector<std::uint32_t> firsts(vertices.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        firsts[order[i]] = i > 0 && vertices[order[i]] == vertices[order[i - 1]] ? firsts[order[i - 1]] : order[i];
    }
    return firsts;
}

Corners welded_double_sided(const Triangles& level, const std::vector<bool>& is_double_sided) {
    const std::vector<std::uint32_t> firsts = first_twins(level.vertices);
    Corners welded;
    for (std::size_t i = 0; i < level.indices.size(); ++i) {
        const auto [a, b, c] = level.indices[i];
        if (is_double_sided[i] && firsts[a] != firsts[b] && firsts[b] != firsts[c] && firsts[c] != firsts[a]) {
            welded.push_back({firsts[a], firsts[b], firsts[c]});
        }
    }
    return welded;
}

/// Two triangles that agree run along their edge in opposite ways. An edge of more than two tells nothing.
double share_of_clashing_edges(const Corners& triangles) {
    using Edge = std::pair<std::uint64_t, bool>;
    std::vector<Edge> edges;
    edges.reserve(3 * triangles.size());
    for (const auto& corners : triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [low, high] = std::minmax(corners[i], corners[(i + 1) % 3]);
            edges.emplace_back(std::uint64_t{low} << 32U | high, low == corners[i]);
        }
    }
    std::ranges::sort(edges);
    double clashing = 0;
    for (auto run = edges.begin(); run != edges.end();) {
        const auto end = std::find_if(run, edges.end(), [&](const Edge& edge) { return edge.first != run->first; });
        if (end - run == 2 && run[0] == run[1]) {
            clashing += 2;
        }
        run = end;
    }
    return edges.empty() ? 0 : clashing / static_cast<double>(edges.size());
}

/// For each vertex, one that stands for all that triangles connect it to.
std::vector<std::uint32_t> shells_of(const Corners& triangles, std::size_t vertices) {
    std::vector<std::uint32_t> shells(vertices);
    std::iota(shells.begin(), shells.end(), 0U);
    const auto root = [&](std::uint32_t vertex) {
        while (shells[vertex] != vertex) {
            vertex = shells[vertex] = shells[shells[vertex]];
        }
        return vertex;
    };
    for (const auto& [a, b, c] : triangles) {
        const std::uint32_t shell = root(a);
        shells[root(b)] = shell;
        shells[root(c)] = shell;
    }
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        shells[vertex] = root(vertex);
    }
    return shells;
}

/// Sums the columns between each triangle and a plane below the level. For a closed shell that is its signed volume,
/// and an open one comes out negative if it mostly faces down.
double share_of_area_facing_in(const Corners& triangles, const std::vector<Vec3>& vertices, Up up) {
    const auto [lowest, highest] = std::ranges::minmax(vertices, {}, [up](Vec3 point) { return height_of(point, up); });
    const double base = height_of(lowest, up) - (height_of(highest - lowest, up) + 1);
    const std::vector<std::uint32_t> shells = shells_of(triangles, vertices.size());
    std::vector<double> volumes(vertices.size());
    std::vector<double> areas(vertices.size());
    for (const auto& [a, b, c] : triangles) {
        const Vec3 normal = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]);
        const double column = height_of(vertices[a] + vertices[b] + vertices[c], up) / 3 - base;
        // A wall that leans by a rounding error doesn't face down.
        constexpr double rounding = 1e-6;
        volumes[shells[a]] += (height_of(normal, up) + rounding * length(normal)) * column;
        areas[shells[a]] += length(normal);
    }
    double facing_in = 0;
    for (std::size_t shell = 0; shell < areas.size(); ++shell) {
        facing_in += volumes[shell] < 0 ? areas[shell] : 0;
    }
    return facing_in == 0 ? 0 : facing_in / std::accumulate(areas.begin(), areas.end(), 0.0);
}

} // namespace

bool needs_both_faces(const Triangles& level, const std::vector<bool>& is_double_sided, Up up) {
    if (std::ranges::count(is_double_sided, true) == 0) {
        return false;
    }
    const Corners triangles = welded_double_sided(level, is_double_sided);
    // A sound level has a few of these too: ceilings, and the undersides of props.
    constexpr double tolerated = 0.1;
    return share_of_area_facing_in(triangles, level.vertices, up) > tolerated ||
           share_of_clashing_edges(triangles) > tolerated;
}

} // namespace wend::io

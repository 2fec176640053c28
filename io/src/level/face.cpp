#include "level/face.hpp"

#include "vector_math.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace wend::io {
namespace {

struct Corner {
    Vec2 at{};
    std::uint32_t vertex = 0;
};

/// A face's corners, counter-clockwise in the axis plane that shows it largest.
using Ring = std::vector<Corner>;

/// Triangles lower than this fraction of their base are a last resort: rounding could turn them over.
constexpr double sliver = 1e-3;

Vec3 area_normal(const Triangles& mesh, std::span<const std::uint32_t> corners) {
    const Vec3 origin = mesh.vertices[corners[0]];
    Vec3 normal{};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal = normal + cross(mesh.vertices[corners[i - 1]] - origin, mesh.vertices[corners[i]] - origin);
    }
    return normal;
}

Vec2 seen_from(Vec3 normal, Vec3 point) {
    const auto mirrored = [](double coordinate, double side) { return side < 0 ? -coordinate : coordinate; };
    if (std::abs(normal.x) > std::max(std::abs(normal.y), std::abs(normal.z))) {
        return {mirrored(point.y, normal.x), point.z};
    }
    return std::abs(normal.y) > std::abs(normal.z) ? Vec2{mirrored(point.z, normal.y), point.x}
                                                   : Vec2{mirrored(point.x, normal.z), point.y};
}

Ring flatten(const Triangles& mesh, std::span<const std::uint32_t> corners) {
    const Vec3 normal = area_normal(mesh, corners);
    Ring ring;
    ring.reserve(corners.size());
    for (const std::uint32_t vertex : corners) {
        ring.push_back({seen_from(normal, mesh.vertices[vertex]), vertex});
    }
    return ring;
}

const Corner& before(const Ring& ring, std::size_t i) { return ring[(i == 0 ? ring.size() : i) - 1]; }
const Corner& after(const Ring& ring, std::size_t i) { return ring[i + 1 == ring.size() ? 0 : i + 1]; }

/// Whether corner `i` can be cut off by a diagonal that passes every other corner by `margin` of its length.
bool is_ear(const Ring& ring, std::size_t i, double margin) {
    const Vec2 a = before(ring, i).at;
    const Vec2 b = ring[i].at;
    const Vec2 c = after(ring, i).at;
    const double clearance = margin * dot(c - a, c - a);
    const auto in_the_way = [&](const Corner& corner) {
        const Vec2 p = corner.at;
        return cross(a - c, p - c) >= -clearance && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 && p != a &&
               p != b && p != c;
    };
    return cross(b - a, c - b) > clearance && std::ranges::none_of(ring, in_the_way);
}

/// A repeated corner, or the tip of a spike without width.
bool encloses_nothing(const Ring& ring, std::size_t i) {
    const Vec2 in = ring[i].at - before(ring, i).at;
    const Vec2 out = after(ring, i).at - ring[i].at;
    return cross(in, out) == 0 && dot(in, out) <= 0;
}

/// Clips ears (Meisters, 1975) until a triangle is left or a whole round finds none.
void clip_ears(Ring& ring, double margin, Triangles& mesh) {
    std::size_t i = 1;
    for (std::size_t misses = 0; ring.size() > 3 && misses < ring.size(); i %= ring.size()) {
        const bool empty = encloses_nothing(ring, i);
        if (!empty && !is_ear(ring, i, margin)) {
            ++misses;
            ++i;
            continue;
        }
        if (!empty) {
            mesh.indices.push_back({before(ring, i).vertex, ring[i].vertex, after(ring, i).vertex});
        }
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        // Only the two neighbours have changed, so the next ear is most likely one of them.
        i += ring.size() - 1;
        misses = 0;
    }
}

} // namespace

void add_face(Triangles& mesh, std::span<const std::uint32_t> corners) {
    if (corners.size() == 3) {
        mesh.indices.push_back({corners[0], corners[1], corners[2]});
        return;
    }
    Ring ring = flatten(mesh, corners);
    clip_ears(ring, sliver, mesh);
    clip_ears(ring, 0, mesh);
    // One triangle, unless the face crosses itself or has no area; a fan is then what a renderer shows.
    for (std::size_t i = 2; i < ring.size(); ++i) {
        mesh.indices.push_back({ring[0].vertex, ring[i - 1].vertex, ring[i].vertex});
    }
}

} // namespace wend::io

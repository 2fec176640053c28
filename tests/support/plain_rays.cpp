#include "support/plain_rays.hpp"

#include <algorithm>

namespace wend::test {

std::vector<Triangle> triangles_of(const Triangles& level) {
    std::vector<Triangle> triangles;
    triangles.reserve(level.indices.size());
    for (std::size_t i = 0; i < level.indices.size(); ++i) {
        triangles.push_back(triangle_of(level, i));
    }
    return triangles;
}

std::optional<PlainHit> first_hit(std::span<const Triangle> triangles, Vec3 from, Vec3 to) {
    std::optional<PlainHit> first;
    for (const Triangle& triangle : triangles) {
        const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const double at_start = dot(normal, from - triangle[0]);
        const double at_end = dot(normal, to - triangle[0]);
        if (at_start * at_end >= 0) {
            continue;
        }
        const Vec3 point = between(from, to, at_start / (at_start - at_end));
        const auto inward = [&](std::size_t corner) {
            return dot(normal, cross(triangle[(corner + 1) % 3] - triangle[corner], point - triangle[corner]));
        };
        if (std::min({inward(0), inward(1), inward(2)}) >= 0 &&
            (!first || distance(from, point) < distance(from, first->position))) {
            first = {point, normal * (std::copysign(1, at_start) / length(normal))};
        }
    }
    return first;
}

} // namespace wend::test

// Rays at a level, by trying every triangle.
#pragma once

#include "support/shapes.hpp"

namespace wend::test {

struct PlainHit {
    Vec3 position{};
    Vec3 normal{}; ///< Of unit length, on the side that the ray came from.
};

std::vector<Triangle> triangles_of(const Triangles& level);
std::optional<PlainHit> first_hit(std::span<const Triangle> triangles, Vec3 from, Vec3 to);

} // namespace wend::test

// Collision shapes as triangles.
#pragma once

#include "space.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace wend_unreal {

/// The outside of triangle (a, b, c) is where (b - a) x (c - a) points. That is the reverse of Unreal's render meshes.
struct Shape {
    std::vector<Vec3> vertices{};
    std::vector<std::array<std::uint32_t, 3>> triangles{};

    std::uint32_t add(Vec3 vertex) {
        vertices.push_back(vertex);
        return static_cast<std::uint32_t>(vertices.size() - 1);
    }
};

/// Centred on the origin. `size` is from side to side.
Shape box_shape(Vec3 size);
/// Along Z, and centred. `half_length` includes a cap, so a sphere's is its radius.
Shape capsule_shape(double radius, double half_length);
/// The hull's triangles may be wound either way. One with an index out of range is left out.
Shape convex_shape(std::vector<Vec3> vertices, std::span<const std::int32_t> indices);

/// With each triangle the other way round too.
Shape double_sided(Shape shape);

/// A square piece of landscape.
struct HeightField {
    Frame frame{}; ///< Its X and Y span one quad.
    std::int32_t quads = 0;
    std::function<std::optional<double>(Vec3)> height_at{};
    /// Whether the upright line between two points meets it; not at a hole.
    std::function<bool(Vec3 above, Vec3 below)> is_hit{};
};

/// The quads that meet the box in plan, in the world's axes.
Shape height_field_shape(const HeightField& field, const Box& wanted);

} // namespace wend_unreal

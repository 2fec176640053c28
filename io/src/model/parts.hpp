// A model as every format's reader leaves it: meshes, and the nodes that place them.
#pragma once

#include "vector_math.hpp"

#include <wend/io/model.hpp>

#include <array>
#include <functional>

namespace wend::io {

/// Where the three axes and the origin go.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{};

    [[nodiscard]] Vec3 direction(Vec3 along) const { return x * along.x + y * along.y + z * along.z; }
    [[nodiscard]] Vec3 point(Vec3 at) const { return direction(at) + origin; }
    [[nodiscard]] bool mirrors() const { return dot(cross(x, y), z) < 0; }
    friend bool operator==(const Transform&, const Transform&) = default;
};

inline Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.direction(inner.x), outer.direction(inner.y), outer.direction(inner.z), outer.point(inner.origin)};
}

/// Scales, turns, then moves. The quaternion ends in w, and may be of any length, as a quantised one is.
inline Transform composed(Vec3 translation, const std::array<double, 4>& quaternion, Vec3 scale) {
    const Vec3 axis{quaternion[0], quaternion[1], quaternion[2]};
    const double w = quaternion[3];
    const double norm = dot(axis, axis) + w * w;
    const auto turned = [&](Vec3 v) { return norm == 0 ? v : v + cross(axis, cross(axis, v) + v * w) * (2 / norm); };
    return {turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z}), translation};
}

using TriangleList = std::vector<std::array<std::uint32_t, 3>>;

/// Triangles of one material.
struct Piece {
    std::size_t vertex_list = 0;
    TriangleList triangles{};
    std::optional<std::size_t> material{};
};

struct ModelMaterial {
    std::string name{};
    bool is_double_sided = false;
};

struct ModelNode {
    std::string name{};
    std::optional<std::size_t> parent{}; ///< It comes earlier.
    Transform world{};
    std::vector<std::size_t> pieces{};
    std::vector<Transform> instances{}; ///< Within the node. None if it stands just once.
    bool is_hidden = false;             ///< With all below it.
    bool is_skinned = false;

    [[nodiscard]] std::size_t copies() const { return std::max<std::size_t>(instances.size(), 1); }
};

struct ModelParts {
    std::vector<std::vector<Vec3>> vertex_lists{};
    std::vector<Piece> pieces{};
    std::vector<ModelMaterial> materials{};
    std::vector<ModelNode> nodes{};
    Declarations declared{};
    std::vector<Warning> warnings{};
};

ModelParts obj_parts(std::string_view text, const std::filesystem::path& file);

/// Of glTF's text or of a GLB. Buffers are looked for beside `file`.
ModelParts gltf_parts(std::string_view bytes, const std::filesystem::path& file);
ModelParts assimp_parts(std::string_view bytes, const std::filesystem::path& file);

/// The child's memory and time are in proportion to `file_bytes`. It throws the error that `read` does.
ModelParts read_contained(const std::function<ModelParts()>& read, std::size_t file_bytes);

} // namespace wend::io

// A model as every format's reader leaves it: meshes, and the nodes that place them.
#pragma once

#include "model/transform.hpp"

#include <wend/io/model.hpp>

#include <functional>

namespace wend::io {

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

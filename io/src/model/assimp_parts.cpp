// FBX and the other formats. assimp only parses: it would neither turn mirrored faces nor keep the file's own axes.
#include "level/face.hpp"
#include "model/limits.hpp"
#include "model/parts.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/core.h>

namespace wend::io {
namespace {

Vec3 widened(const aiVector3D& point) { return {point.x, point.y, point.z}; }

Transform widened(const aiMatrix4x4& m) {
    return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

/// assimp makes up names for what has none, and for the steps of an FBX transform.
std::string given_name(const aiString& stored) {
    const std::string name = printable(stored.C_Str());
    const bool is_made_up = name == AI_DEFAULT_MATERIAL_NAME || name.starts_with('<') || name.starts_with('$') ||
                            name.find("$AssimpFbx$") != std::string::npos;
    return is_made_up ? "" : name;
}

/// 0.01 has been a float on its way here.
std::optional<double> as_unit(double metres) { return parse_unit(fmt::format("{:.6g}", metres)); }

const Warning& unusable_axis() {
    static const Warning warning{"the model says that neither +y nor +z is up; export it with one of them"};
    return warning;
}

void declare_fbx(const aiMetadata& metadata, ModelParts& parts) {
    float centimetres = 0;
    if (metadata.Get("UnitScaleFactor", centimetres)) {
        parts.declared.unit = as_unit(centimetres / 100.0);
    }
    std::int32_t axis = 1;
    std::int32_t sign = 1;
    metadata.Get("UpAxis", axis);
    metadata.Get("UpAxisSign", sign);
    parts.declared.up = axis == 2 ? Up::z : Up::y;
    if (axis == 0 || sign < 0) {
        parts.warnings.push_back(unusable_axis());
    }
}

/// Gives the transform of the root in the file's own axes and unit. For three formats, assimp's root may convert them.
Transform declare(const aiScene& scene, const std::string& extension, ModelParts& parts) {
    const Transform root = widened(scene.mRootNode->mTransformation);
    if (extension == ".fbx" && scene.mMetaData != nullptr) {
        declare_fbx(*scene.mMetaData, parts);
        return {};
    }
    if (extension != ".dae" && extension != ".3ds") {
        return root;
    }
    parts.declared.up = root.z.y > 0 ? Up::z : Up::y;
    parts.declared.unit = extension == ".dae" ? as_unit(length(root.x)) : std::nullopt;
    if (root.x.y != 0) {
        parts.warnings.push_back(unusable_axis());
    }
    return {};
}

void add_assimp_mesh(const aiMesh& mesh, ModelParts& parts) {
    Triangles triangles;
    triangles.vertices.reserve(mesh.mNumVertices);
    for (const aiVector3D& vertex : std::span{mesh.mVertices, mesh.HasPositions() ? mesh.mNumVertices : 0}) {
        triangles.vertices.push_back(widened(vertex));
    }
    for (const aiFace& face : std::span{mesh.mFaces, mesh.HasFaces() ? mesh.mNumFaces : 0}) {
        const std::span corners{face.mIndices, face.mNumIndices};
        if (corners.size() < 3) {
            continue;
        }
        Allowance{{max_face_corners, "corners to a face"}}.take(corners.size());
        require(std::ranges::max(corners) < mesh.mNumVertices, "a face uses a vertex that the file doesn't have");
        add_face(triangles, corners);
    }
    const bool has_material = mesh.mMaterialIndex < parts.materials.size();
    parts.pieces.push_back({parts.vertex_lists.size(), std::move(triangles.indices),
                            has_material ? std::optional<std::size_t>{mesh.mMaterialIndex} : std::nullopt});
    parts.vertex_lists.push_back(std::move(triangles.vertices));
}

void add_assimp_node(const aiScene& scene, const aiNode& stored, ModelNode node, std::size_t depth, ModelParts& parts) {
    Allowance{node_depth_limit}.take(depth);
    Allowance{instance_limit}.take(parts.nodes.size());
    for (const unsigned mesh : std::span{stored.mMeshes, stored.mNumMeshes}) {
        require(mesh < scene.mNumMeshes, "a node uses a mesh that the file doesn't have");
        node.pieces.push_back(mesh);
        node.is_skinned = node.is_skinned || scene.mMeshes[mesh]->HasBones();
    }
    node.name = node.parent || stored.mNumChildren == 0 ? given_name(stored.mName) : "";
    const std::size_t place = parts.nodes.size();
    parts.nodes.push_back(std::move(node));
    for (const aiNode* child : std::span{stored.mChildren, stored.mNumChildren}) {
        add_assimp_node(scene, *child,
                        {.parent = place, .world = parts.nodes[place].world * widened(child->mTransformation)},
                        depth + 1, parts);
    }
}

/// PLY and OFF begin with counts, and have a line for each item. assimp would make up those that a file lacks.
void check_counted_lines(std::string_view text, bool is_ply) {
    std::int64_t left = 0;
    std::vector<std::string_view> words;
    for (bool is_header = true; !text.empty() && (is_header || left > 0);) {
        words.clear();
        std::string_view line = take_line(text);
        for (line = trimmed(line.substr(0, line.find('#'))); !line.empty();) {
            words.push_back(take_word(line));
        }
        const auto count_at = [&](std::size_t i) {
            return std::clamp<std::int64_t>(i < words.size() ? parse_integer(words[i]).value_or(0) : 0, 0, INT32_MAX);
        };
        if (words.empty()) {
            continue;
        }
        if (!is_header) { // The last is a face, which begins with the count of its corners.
            left -= left > 1 || text.size() > 1 || count_at(0) < std::ssize(words) ? 1 : 0;
        } else if (is_ply) {
            left += words[0] == "element" ? count_at(2) : 0;
            is_header = words[0] != "end_header";
        } else {
            const std::size_t first = parse_integer(words[0]) ? 0 : 1;
            left = count_at(first) + count_at(first + 1);
            is_header = left == 0;
        }
    }
    require(left == 0, "the file is cut off or damaged: it holds less than its header says");
}

ModelParts import_parts(std::string_view bytes, const std::string& extension) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    const std::string format = extension.substr(std::min<std::size_t>(extension.size(), 1));
    const aiScene* const scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, format.c_str());
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string cause = importer.GetErrorString();
        cause = cause.find("$$$") == std::string::npos ? cause.substr(0, 200) : "it is damaged or of another format";
        cause = cause == "std::bad_alloc" ? "it needs more memory than its size allows" : cause;
        throw model_fault(fmt::format("can't be read as {}: {}", extension, printable(trimmed(cause))));
    }
    ModelParts parts;
    for (const aiMaterial* material : std::span{scene->mMaterials, scene->mNumMaterials}) {
        int is_double_sided = 0;
        material->Get(AI_MATKEY_TWOSIDED, is_double_sided);
        parts.materials.push_back({given_name(material->GetName()), is_double_sided != 0});
    }
    for (const aiMesh* mesh : std::span{scene->mMeshes, scene->mNumMeshes}) {
        add_assimp_mesh(*mesh, parts);
    }
    add_assimp_node(*scene, *scene->mRootNode, {.world = declare(*scene, extension, parts)}, 1, parts);
    return parts;
}

} // namespace

ModelParts assimp_parts(std::string_view bytes, const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    // assimp reads only some encodings and line ends. A binary file may begin with words too.
    const std::string_view start = bytes.substr(0, 1024);
    const bool is_text = attempt([&] { return decode_text(start, file, Strays::replaced); }) &&
                         start.find("format binary") == std::string_view::npos;
    const std::string text = is_text ? decode_text(bytes, file, Strays::replaced) : "";
    if (is_text && (extension == ".ply" || extension == ".off")) {
        check_counted_lines(text, extension == ".ply");
    }
    return read_contained([&] { return import_parts(is_text ? text : bytes, extension); }, bytes.size());
}

} // namespace wend::io

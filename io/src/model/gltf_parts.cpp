// The nodes and meshes of a glTF's default scene.
#include "model/gltf_data.hpp"
#include "model/parts.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <numeric>

namespace wend::io {
namespace {

bool may_shape_geometry(std::string_view extension) {
    constexpr std::array<std::string_view, 5> known{"KHR_mesh_quantization", "KHR_draco_mesh_compression",
                                                    "EXT_meshopt_compression", "EXT_mesh_gpu_instancing",
                                                    "KHR_node_visibility"};
    constexpr std::array<std::string_view, 11> looks{"texture",   "material",  "light",        "image",
                                                     "animation", "audio",     "physics",      "xmp",
                                                     "technique", "collision", "interactivity"};
    const auto is_in_name = [&](std::string_view word) { return extension.find(word) != std::string::npos; };
    return std::ranges::count(known, extension) == 0 && std::ranges::none_of(looks, is_in_name);
}

void check_requirements(const Field& root) {
    require(root["asset"].is_object(), R"(this is not glTF: it has no "asset")");
    const std::string_view version = root["asset"]["version"].text_or_empty();
    require(version.starts_with('2'), "the glTF's version is " + in_quotes(version) + "; export it as 2.0");
    for (const Field& required : root["extensionsRequired"].items()) {
        require(!may_shape_geometry(required.text_or_empty()),
                "it requires the extension " + in_quotes(required.text_or_empty()) + ", which Wend can't read");
    }
}

std::vector<double> numbers_in(const Field& list) {
    std::vector<double> numbers;
    for (const Field& item : list.items()) {
        numbers.push_back(item.number({.least = -HUGE_VAL}).value_or(0));
    }
    return numbers;
}

/// Element after element. A list that is empty changes nothing.
struct Poses {
    std::vector<double> translations{};
    std::vector<double> rotations{};
    std::vector<double> scales{};

    [[nodiscard]] bool are(std::size_t count) const {
        const auto fits = [count](const std::vector<double>& list, std::size_t width) {
            return list.empty() || list.size() == count * width;
        };
        return fits(translations, 3) && fits(rotations, 4) && fits(scales, 3);
    }

    Transform operator[](std::size_t i) const {
        const auto vector = [i](const std::vector<double>& list, Vec3 absent) {
            return list.empty() ? absent : Vec3{list[3 * i], list[3 * i + 1], list[3 * i + 2]};
        };
        std::array<double, 4> rotation{0, 0, 0, 1};
        if (!rotations.empty()) {
            std::copy_n(&rotations[4 * i], 4, rotation.begin());
        }
        return composed(vector(translations, {}), rotation, vector(scales, {1, 1, 1}));
    }
};

Transform transform_of(const Field& node) {
    const std::vector<double> m = numbers_in(node["matrix"]);
    if (m.size() == 16) {
        return Transform{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
    }
    const Poses pose{numbers_in(node["translation"]), numbers_in(node["rotation"]), numbers_in(node["scale"])};
    require(m.empty() && pose.are(1),
            "the transform of node " + in_quotes(node["name"].text_or_empty()) + " has the wrong count of numbers");
    return pose[0];
}

enum Mode : std::uint8_t { triangle_list = 4, triangle_strip, triangle_fan };

TriangleList triangles_by_mode(std::size_t mode, std::span<const double> corners) {
    // What is no index becomes one that no list has.
    const auto at = [&](std::size_t i) {
        return corners[i] >= 0 && corners[i] < UINT32_MAX ? static_cast<std::uint32_t>(corners[i]) : UINT32_MAX;
    };
    TriangleList triangles;
    for (std::size_t i = 0; i + 2 < corners.size(); i += mode == triangle_list ? 3 : 1) {
        const std::size_t turn = mode == triangle_strip ? i % 2 : 0;
        triangles.push_back({at(mode == triangle_fan ? 0 : i), at(i + 1 + turn), at(i + 2 - turn)});
    }
    return triangles;
}

/// Decodes a mesh when it is first used, and a list of positions just once.
class GltfReader {
public:
    explicit GltfReader(GltfData& data) : data_(&data), is_visited_(data.list("nodes").size()) {}

    ModelParts read() {
        for (const Field& material : data_->list("materials")) {
            parts_.materials.push_back(
                {std::string{material["name"].text_or_empty()}, material["doubleSided"].boolean().value_or(false)});
        }
        if (const std::size_t scenes = data_->list("scenes").size(); scenes > 1) {
            parts_.warnings.push_back(
                {fmt::format("the model has {} scenes, and only its default one is read", scenes)});
        }
        for (const std::size_t root : roots()) {
            visit(root, std::nullopt, 1);
        }
        return std::move(parts_);
    }

private:
    std::vector<std::size_t> nodes_in(const Field& list) {
        std::vector<std::size_t> nodes;
        for (const Field& index : list.items()) {
            nodes.push_back(data_->place("nodes", index, "node"));
        }
        return nodes;
    }

    /// Without a scene, every node that is no other's child.
    std::vector<std::size_t> roots() {
        if (!data_->list("scenes").empty()) {
            return nodes_in(data_->item("scenes", data_->root()["scene"], "scene")["nodes"]);
        }
        std::vector<bool> is_child(is_visited_.size());
        for (const Field& node : data_->list("nodes")) {
            std::ranges::for_each(nodes_in(node["children"]), [&](std::size_t child) { is_child[child] = true; });
        }
        std::vector<std::size_t> nodes(is_child.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        std::erase_if(nodes, [&](std::size_t node) { return is_child[node]; });
        return nodes;
    }

    void visit(std::size_t number, std::optional<std::size_t> parent, std::size_t depth) {
        require(!is_visited_[number], fmt::format("node {} is its own ancestor or has two parents", number));
        is_visited_[number] = true;
        Allowance{node_depth_limit}.take(depth);
        add_node(data_->list("nodes")[number], parent);
        const std::size_t place = parts_.nodes.size() - 1;
        for (const std::size_t child : nodes_in(data_->list("nodes")[number]["children"])) {
            visit(child, place, depth + 1);
        }
    }

    void add_node(const Field& stored, std::optional<std::size_t> parent) {
        ModelNode node{.name = std::string{stored["name"].text_or_empty()},
                       .parent = parent,
                       .world = (parent ? parts_.nodes[*parent].world : Transform{}) * transform_of(stored),
                       .is_hidden = stored["extensions"]["KHR_node_visibility"]["visible"].boolean() == false,
                       .is_skinned = stored["skin"].is_number()};
        if (const Field mesh = stored["mesh"]) {
            node.pieces = pieces_of(data_->place("meshes", mesh, "mesh"));
            node.name = node.name.empty() ? data_->item("meshes", mesh, "mesh")["name"].text_or_empty() : node.name;
            add_instances(stored["extensions"]["EXT_mesh_gpu_instancing"]["attributes"], node);
        }
        parts_.nodes.push_back(std::move(node));
    }

    void add_instances(const Field& attributes, ModelNode& node) {
        const auto lists = attributes.members();
        const std::size_t count =
            lists.empty() ? 1 : size_in(data_->item("accessors", lists[0].second, "accessor")["count"]);
        instances_.take(count, node.pieces.size());
        if (lists.empty() || node.pieces.empty()) {
            return;
        }
        const auto list = [&](std::string_view key, std::size_t width) {
            return attributes[key] ? data_->numbers(attributes[key], width) : std::vector<double>{};
        };
        const Poses poses{list("TRANSLATION", 3), list("ROTATION", 4), list("SCALE", 3)};
        require(count > 0 && poses.are(count),
                "the instances of node " + in_quotes(node.name) + " need lists of one length, above 0");
        for (std::size_t i = 0; i < count; ++i) {
            node.instances.push_back(poses[i]);
        }
    }

    const std::vector<std::size_t>& pieces_of(std::size_t mesh) {
        const auto [known, is_new] = pieces_.try_emplace(mesh);
        for (const Field& primitive :
             is_new ? data_->list("meshes")[mesh]["primitives"].items() : std::vector<Field>{}) {
            if (Piece piece = piece_of(primitive); !piece.triangles.empty()) {
                const Field material = primitive["material"];
                const bool has_material = material.is_number() && size_in(material) < parts_.materials.size();
                piece.material = has_material ? std::optional{size_in(material)} : std::nullopt;
                known->second.push_back(parts_.pieces.size());
                parts_.pieces.push_back(std::move(piece));
            }
        }
        return known->second;
    }

    /// Points and lines give no triangles.
    Piece piece_of(const Field& primitive) {
        const Field positions = primitive["attributes"]["POSITION"];
        const std::size_t mode = primitive["mode"] ? size_in(primitive["mode"]) : std::size_t{triangle_list};
        require(mode <= triangle_fan, fmt::format("a primitive has the unknown mode {}", mode));
        if (!positions || mode < triangle_list) {
            return {};
        }
        if (const Field draco = primitive["extensions"]["KHR_draco_mesh_compression"]) {
            Triangles mesh = decode_draco(data_->view(draco.required("bufferView")),
                                          size_in(draco["attributes"].required("POSITION")), data_->decoded());
            parts_.vertex_lists.push_back(std::move(mesh.vertices));
            return {parts_.vertex_lists.size() - 1, std::move(mesh.indices)};
        }
        const std::size_t list = vertex_list(positions);
        if (primitive["indices"]) {
            return {list, triangles_by_mode(mode, data_->numbers(primitive["indices"], 1))};
        }
        data_->decoded().take(parts_.vertex_lists[list].size(), sizeof(double));
        std::vector<double> corners(parts_.vertex_lists[list].size());
        std::iota(corners.begin(), corners.end(), 0.0);
        return {list, triangles_by_mode(mode, corners)};
    }

    std::size_t vertex_list(const Field& accessor) {
        const auto [known, is_new] = vertex_lists_.try_emplace(size_in(accessor), parts_.vertex_lists.size());
        if (is_new) {
            const std::vector<double> numbers = data_->numbers(accessor, 3);
            std::vector<Vec3>& vertices = parts_.vertex_lists.emplace_back();
            for (std::size_t i = 0; i < numbers.size(); i += 3) {
                vertices.push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
            }
        }
        return known->second;
    }

    GltfData* data_;
    ModelParts parts_;
    Allowance instances_{instance_limit};
    std::vector<bool> is_visited_;
    std::map<std::size_t, std::vector<std::size_t>> pieces_;
    std::map<std::size_t, std::size_t> vertex_lists_;
};

} // namespace

ModelParts gltf_parts(std::string_view bytes, const std::filesystem::path& file) {
    GltfData data{bytes, file};
    check_requirements(data.root());
    return GltfReader{data}.read();
}

} // namespace wend::io

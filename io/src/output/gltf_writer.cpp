#include "output/gltf_writer.hpp"

#include "level/face.hpp"
#include "vector_math.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <sstream>

namespace wend::io {
namespace {

/// With only the vertices that they use: some readers copy a primitive's whole list.
Triangles triangles_of(std::span<const ExportFace> faces, std::span<const Vec3> vertices) {
    Triangles result;
    std::map<std::uint32_t, std::uint32_t> numbers;
    std::vector<std::uint32_t> corners;
    for (const ExportFace& face : faces) {
        corners.clear();
        for (const std::uint32_t corner : face.corners) {
            const auto [number, is_new] = numbers.try_emplace(corner, static_cast<std::uint32_t>(numbers.size()));
            if (is_new) {
                result.vertices.push_back(vertices[corner]);
            }
            corners.push_back(number->second);
        }
        add_face(result, corners);
    }
    return result;
}

class GltfWriter {
public:
    /// glTF's positions are floats, so they are kept relative to a point of the level.
    explicit GltfWriter(Vec3 near) : origin_{std::round(near.x), std::round(near.y), std::round(near.z)} {
        model_.asset.version = "2.0";
        model_.asset.generator = "Wend";
        model_.buffers.resize(1);
        model_.scenes.resize(1);
        model_.defaultScene = 0;
    }

    void add_material(Area area, const std::string& name) {
        materials_[area] = static_cast<int>(model_.materials.size());
        tinygltf::Material& material = model_.materials.emplace_back();
        material.name = name;
        material.pbrMetallicRoughness.metallicFactor = 0;
    }

    void begin_object(const std::string& name) {
        model_.scenes[0].nodes.push_back(static_cast<int>(model_.nodes.size()));
        tinygltf::Node& node = model_.nodes.emplace_back();
        node.name = name;
        node.mesh = static_cast<int>(model_.meshes.size());
        node.translation = {origin_.x, origin_.y, origin_.z};
        model_.meshes.emplace_back().name = name;
    }

    void add_primitive(const Triangles& triangles, Area area) {
        tinygltf::Primitive& primitive = model_.meshes.back().primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = materials_[area];
        primitive.attributes["POSITION"] = add_positions(triangles.vertices);
        tinygltf::Accessor indices;
        indices.type = TINYGLTF_TYPE_SCALAR;
        indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        indices.count = 3 * triangles.indices.size();
        primitive.indices =
            add_accessor(indices, std::as_bytes(std::span{triangles.indices}), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    }

    [[nodiscard]] std::string bytes(bool is_binary) {
        std::ostringstream stream;
        tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&model_, stream, !is_binary, is_binary);
        return stream.str();
    }

private:
    int add_positions(std::span<const Vec3> vertices) {
        std::vector<std::array<float, 3>> points;
        points.reserve(vertices.size());
        for (const Vec3 vertex : vertices) {
            const Vec3 at = vertex - origin_;
            points.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)});
        }
        tinygltf::Accessor accessor;
        accessor.type = TINYGLTF_TYPE_VEC3;
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = points.size();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto [least, most] =
                std::ranges::minmax(points, {}, [axis](const auto& point) { return point[axis]; });
            accessor.minValues.push_back(least[axis]);
            accessor.maxValues.push_back(most[axis]);
        }
        return add_accessor(accessor, std::as_bytes(std::span{points}), TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    int add_accessor(tinygltf::Accessor accessor, std::span<const std::byte> contents, int target) {
        std::vector<unsigned char>& buffer = model_.buffers[0].data;
        accessor.bufferView = static_cast<int>(model_.bufferViews.size());
        tinygltf::BufferView& view = model_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = buffer.size();
        view.byteLength = contents.size();
        view.target = target;
        std::ranges::transform(contents, std::back_inserter(buffer),
                               [](std::byte byte) { return std::to_integer<unsigned char>(byte); });
        model_.accessors.push_back(std::move(accessor));
        return static_cast<int>(model_.accessors.size()) - 1;
    }

    tinygltf::Model model_;
    Vec3 origin_;
    std::map<Area, int> materials_;
};

} // namespace

std::string as_gltf(const ExportShape& shape, bool is_binary) {
    GltfWriter writer{shape.vertices.empty() ? Vec3{} : shape.vertices[0]};
    for (const auto& [area, name] : shape.materials) {
        writer.add_material(area, name);
    }
    for (auto run = shape.faces.begin(); run != shape.faces.end();) {
        if (run == shape.faces.begin() || run[-1].island != run->island) {
            writer.begin_object("island_" + std::to_string(run->island));
        }
        const auto end = std::find_if(run, shape.faces.end(), [&](const ExportFace& face) {
            return face.island != run->island || face.area != run->area;
        });
        writer.add_primitive(triangles_of({run, end}, shape.vertices), run->area);
        run = end;
    }
    return writer.bytes(is_binary);
}

} // namespace wend::io

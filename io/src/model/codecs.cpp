// glTF's two kinds of compression.
#include "model/gltf_data.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace wend::io {
namespace {

/// The library asserts all this.
bool is_decodable(const MeshoptLayout& layout) {
    const auto& [count, stride, mode, filter] = layout;
    const bool is_plain = filter.empty() || filter == "NONE";
    if (mode != "ATTRIBUTES") {
        return is_plain && (stride == 2 || stride == 4) &&
               (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    }
    return stride > 0 && stride <= 256 && stride % 4 == 0 &&
           (is_plain || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
            (filter == "QUATERNION" && stride == 8));
}

void undo_filter(std::vector<unsigned char>& bytes, const MeshoptLayout& layout) {
    if (layout.filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(bytes.data(), layout.count, layout.stride);
    } else if (layout.filter == "OCTAHEDRAL") {
        meshopt_decodeFilterOct(bytes.data(), layout.count, layout.stride);
    } else if (layout.filter == "QUATERNION") {
        meshopt_decodeFilterQuat(bytes.data(), layout.count, layout.stride);
    }
}

} // namespace

std::vector<unsigned char> decode_meshopt(ByteSpan bytes, const MeshoptLayout& layout, Allowance& decoded) {
    require(layout.count > 0 && is_decodable(layout),
            "a meshopt buffer's count, stride, mode and filter don't fit together");
    decoded.take(layout.count, layout.stride);
    // The format's densest: two bits for a group of sixteen bytes.
    constexpr std::uint64_t best_ratio = 64;
    constexpr std::string_view damaged = "its meshopt data is damaged";
    require(layout.count * layout.stride <= bytes.size() * best_ratio, damaged);
    std::vector<unsigned char> plain(layout.count * layout.stride);
    using Decode = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decode of_indices =
        layout.mode == "TRIANGLES" ? Decode{meshopt_decodeIndexBuffer} : Decode{meshopt_decodeIndexSequence};
    const Decode decode = layout.mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer : of_indices;
    require(decode(plain.data(), layout.count, layout.stride, bytes.data(), bytes.size()) == 0, damaged);
    undo_filter(plain, layout);
    return plain;
}

Triangles decode_draco(ByteSpan bytes, std::size_t positions, Allowance& decoded) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    draco::Mesh mesh;
    const bool is_whole = draco::Decoder{}.DecodeBufferToGeometry(&buffer, &mesh).ok();
    const draco::PointAttribute* const points =
        is_whole ? mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(positions)) : nullptr;
    constexpr std::string_view damaged = "its Draco data is damaged";
    if (points == nullptr || points->num_components() != 3) {
        throw model_fault(std::string{damaged});
    }
    Triangles result;
    decoded.take(mesh.num_points(), sizeof(Vec3));
    decoded.take(mesh.num_faces(), sizeof(result.indices[0]));
    result.vertices.reserve(mesh.num_points());
    for (draco::PointIndex i{0}; i < mesh.num_points(); ++i) {
        std::array<double, 3> at{};
        const draco::AttributeValueIndex value = points->mapped_index(i);
        require(value.value() < points->size() && points->ConvertValue(value, 3, at.data()), damaged);
        result.vertices.push_back({at[0], at[1], at[2]});
    }
    result.indices.reserve(mesh.num_faces());
    for (draco::FaceIndex i{0}; i < mesh.num_faces(); ++i) {
        const auto& [a, b, c] = mesh.face(i);
        result.indices.push_back({a.value(), b.value(), c.value()});
    }
    return result;
}

} // namespace wend::io

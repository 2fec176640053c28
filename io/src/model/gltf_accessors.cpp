#include "model/gltf_accessors.hpp"

#include <wend/io/lookup.hpp>

#include <algorithm>
#include <cstring>

namespace wend::io {
namespace {

struct ComponentType {
    int code = 0;
    std::size_t size = 0;
    double (*read)(const unsigned char* bytes, bool is_normalised) = nullptr;
};

template <class Number> constexpr ComponentType component_type(int code) {
    return {code, sizeof(Number), [](const unsigned char* bytes, bool is_normalised) {
                Number number{};
                std::memcpy(&number, bytes, sizeof number);
                const auto value = static_cast<double>(number);
                constexpr auto most = static_cast<double>(std::numeric_limits<Number>::max());
                return is_normalised && std::is_integral_v<Number> ? std::max(value / most, -1.0) : value;
            }};
}

constexpr std::array component_types{component_type<std::int8_t>(TINYGLTF_COMPONENT_TYPE_BYTE),
                                     component_type<std::uint8_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE),
                                     component_type<std::int16_t>(TINYGLTF_COMPONENT_TYPE_SHORT),
                                     component_type<std::uint16_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT),
                                     component_type<std::uint32_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT),
                                     component_type<float>(TINYGLTF_COMPONENT_TYPE_FLOAT)};

std::string text_in(const tinygltf::Value& object, const char* key) {
    const tinygltf::Value& value = member_of(object, key);
    return value.IsString() ? value.Get<std::string>() : "";
}

/// A negative number becomes one that fits nowhere.
std::size_t size_in(const tinygltf::Value& object, const char* key) {
    return static_cast<std::size_t>(integer_in(object, key, 0));
}

} // namespace

Result<ByteSpan> GltfAccessors::slice(int buffer, std::size_t offset, std::size_t size) const {
    const auto found = item_at(model_->buffers, buffer, "buffer");
    if (!found) {
        return found.error();
    }
    const ByteSpan bytes = (*found)->data;
    if (offset > bytes.size() || size > bytes.size() - offset) {
        return model_fault("a buffer view runs past the end of buffer " + std::to_string(buffer));
    }
    return bytes.subspan(offset, size);
}

Result<ByteSpan> GltfAccessors::view(int index) {
    const auto found = item_at(model_->bufferViews, index, "buffer view");
    if (!found) {
        return found.error();
    }
    const tinygltf::BufferView& stored = **found;
    const tinygltf::Value& meshopt = extension_in(stored.extensions, "EXT_meshopt_compression");
    if (!meshopt.IsObject()) {
        return slice(stored.buffer, stored.byteOffset, stored.byteLength);
    }
    if (!decoded_views_.contains(index)) {
        const MeshoptLayout layout{size_in(meshopt, "count"), size_in(meshopt, "byteStride"), text_in(meshopt, "mode"),
                                   text_in(meshopt, "filter")};
        const auto packed =
            slice(integer_in(meshopt, "buffer"), size_in(meshopt, "byteOffset"), size_in(meshopt, "byteLength"));
        auto plain = packed ? decode_meshopt(*packed, layout, decoded_) : packed.error();
        if (!plain) {
            return plain.error();
        }
        decoded_views_[index] = *std::move(plain);
    }
    return ByteSpan{decoded_views_[index]};
}

Result<std::vector<double>> GltfAccessors::read(const Run& run) {
    const auto bytes = view(run.view);
    if (!bytes) {
        return bytes.error();
    }
    const auto* const type = find_equal_row(component_types, run.component, &ComponentType::code);
    if (type == nullptr) {
        return model_fault("an accessor has the unknown component type " + std::to_string(run.component));
    }
    const std::size_t size = type->size * run.width;
    const std::size_t stride = std::max(model_->bufferViews[static_cast<std::size_t>(run.view)].byteStride, size);
    const std::size_t room = bytes->size() - std::min(run.offset, bytes->size());
    if (run.count > 0 && (room < size || run.count - 1 > (room - size) / stride)) {
        return model_fault("an accessor runs past the end of buffer view " + std::to_string(run.view));
    }
    std::vector<double> values;
    values.reserve(run.count * run.width);
    for (std::size_t i = 0; i < run.count; ++i) {
        for (std::size_t k = 0; k < run.width; ++k) {
            values.push_back(type->read(&(*bytes)[run.offset + i * stride + k * type->size], run.is_normalised));
        }
    }
    return values;
}

Result<> GltfAccessors::apply_sparse(const tinygltf::Accessor& accessor, Run run, std::vector<double>& values) {
    const auto& sparse = accessor.sparse;
    run.view = sparse.values.bufferView;
    run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    run.count = static_cast<std::size_t>(sparse.count);
    if (run.count > accessor.count) {
        return model_fault("a sparse accessor replaces more elements than it has");
    }
    const auto places = read({.view = sparse.indices.bufferView,
                              .offset = static_cast<std::size_t>(sparse.indices.byteOffset),
                              .count = run.count,
                              .component = sparse.indices.componentType});
    const auto changes = places ? read(run) : places.error();
    if (!changes) {
        return changes.error();
    }
    for (std::size_t i = 0; i < run.count; ++i) {
        const double place = (*places)[i];
        const bool is_within = place >= 0 && place < static_cast<double>(accessor.count);
        if (!is_within) {
            return model_fault("a sparse accessor replaces an element that it doesn't have");
        }
        std::copy_n(&(*changes)[i * run.width], run.width, &values[static_cast<std::size_t>(place) * run.width]);
    }
    return {};
}

Result<std::vector<double>> GltfAccessors::numbers(int accessor, int type) {
    const auto found = item_at(model_->accessors, accessor, "accessor");
    if (!found) {
        return found.error();
    }
    const tinygltf::Accessor& stored = **found;
    if (stored.type != type) {
        return model_fault("accessor " + std::to_string(accessor) + " is of the wrong type for its use");
    }
    const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
    if (const auto taken = decoded_.take(stored.count, width * sizeof(double)); !taken) {
        return taken.error();
    }
    const Run run{stored.bufferView, stored.byteOffset, stored.count, width, stored.componentType, stored.normalized};
    auto values = run.view < 0 ? std::vector<double>(run.count * width) : read(run);
    if (values && stored.sparse.isSparse) {
        if (const auto applied = apply_sparse(stored, run, *values); !applied) {
            return applied.error();
        }
    }
    return values;
}

} // namespace wend::io

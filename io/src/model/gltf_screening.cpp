#include "model/gltf_screening.hpp"

#include "model/limits.hpp"

#include <wend/io/words.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace wend::io {
namespace {

using GltfJson = nlohmann::json;

/// Runs before any tree is built.
Result<> check_json_size(std::string_view text) {
    std::uint64_t depth = 0;
    std::uint64_t values = 0;
    std::uint64_t objects = 0;
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size() && depth <= json_depth_limit.most; ++i) {
        const char letter = text[i];
        is_quoted = is_quoted != (letter == '"');
        if (is_quoted) {
            i += letter == '\\' ? 1 : 0;
        } else if (letter == '{' || letter == '[') {
            ++depth;
            ++values;
            objects += letter == '{' ? 1 : 0;
        } else if (letter == '}' || letter == ']') {
            depth -= std::min<std::uint64_t>(depth, 1);
        } else if (letter == ',') {
            ++values;
        }
    }
    for (const auto& [count, limit] : {std::pair{depth, json_depth_limit}, std::pair{objects, json_object_limit},
                                       std::pair{values, json_value_limit}}) {
        if (count > limit.most) {
            return limit.exceeded();
        }
    }
    return {};
}

void keep_only(GltfJson& object, std::initializer_list<std::string_view> keys) {
    std::erase_if(object.get_ref<GltfJson::object_t&>(),
                  [&](const auto& member) { return std::ranges::count(keys, member.first) == 0; });
}

GltfJson::array_t& list_in(GltfJson& object, const char* key) {
    GltfJson& list = object[key];
    if (list.is_null()) {
        list = GltfJson::array();
    }
    return list.get_ref<GltfJson::array_t&>();
}

bool may_shape_geometry(std::string_view extension) {
    constexpr std::array<std::string_view, 5> known{"KHR_mesh_quantization", "KHR_draco_mesh_compression",
                                                    "EXT_meshopt_compression", "EXT_mesh_gpu_instancing",
                                                    "KHR_node_visibility"};
    constexpr std::array<std::string_view, 11> looks{"texture",   "material",  "light",        "image",
                                                     "animation", "audio",     "physics",      "xmp",
                                                     "technique", "collision", "interactivity"};
    return std::ranges::count(known, extension) == 0 && std::ranges::none_of(looks, [&](std::string_view word) {
               return extension.find(word) != std::string::npos;
           });
}

Result<> check_requirements(GltfJson& root) {
    if (!root.is_object() || !root.contains("asset")) {
        return model_fault(R"(this is not glTF: it has no "asset")");
    }
    if (const std::string version = root["asset"].value("version", ""); !version.starts_with("2")) {
        return model_fault("the glTF's version is " + in_quotes(version) + "; export it as 2.0");
    }
    for (const GltfJson& required : list_in(root, "extensionsRequired")) {
        if (const auto name = required.get<std::string>(); may_shape_geometry(name)) {
            return model_fault("it requires the extension " + in_quotes(name) + ", which Wend can't read");
        }
    }
    return {};
}

void screen_meshes(GltfJson& root) {
    for (GltfJson& mesh : list_in(root, "meshes")) {
        keep_only(mesh, {"name", "primitives"});
        for (GltfJson& primitive : list_in(mesh, "primitives")) {
            keep_only(primitive, {"attributes", "indices", "material", "mode", "extensions"});
            if (primitive.contains("extensions") && primitive["extensions"].contains("KHR_draco_mesh_compression")) {
                primitive.erase("indices");
                // Where tinygltf's own decoder, which checks no index, doesn't find it.
                primitive["extensions"] = {{"draco", primitive["extensions"]["KHR_draco_mesh_compression"]}};
            }
        }
    }
}

Result<std::vector<OutsideBuffer>> screen_buffers(GltfJson& root) {
    constexpr std::string_view embedded = "data:application/octet-stream;base64,";
    std::vector<OutsideBuffer> outside;
    Allowance bytes{buffer_limit};
    GltfJson::array_t& buffers = list_in(root, "buffers");
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        GltfJson& buffer = buffers[i];
        if (!buffer["byteLength"].is_number_unsigned()) {
            return model_fault("buffer " + std::to_string(i) + R"( needs a whole number as its "byteLength")");
        }
        const auto size = buffer["byteLength"].get<std::uint64_t>();
        if (const auto taken = bytes.take(size); !taken) {
            return taken.error();
        }
        const bool is_fallback = buffer.value("/extensions/EXT_meshopt_compression/fallback"_json_pointer, false);
        std::string uri = is_fallback ? "" : buffer.value("uri", "");
        if (uri.starts_with("data:")) {
            buffer["uri"] = std::move(uri.replace(0, uri.find(',') + 1, embedded));
        } else {
            outside.push_back({i, std::move(uri), is_fallback ? 0 : static_cast<std::size_t>(size)});
            buffer = {{"byteLength", 1U}, {"uri", std::string{embedded} + "AA=="}};
        }
    }
    return outside;
}

Result<ScreenedGltf> screen_tree(GltfJson root) {
    if (const auto met = check_requirements(root); !met) {
        return met.error();
    }
    keep_only(root,
              {"asset", "scene", "scenes", "nodes", "meshes", "materials", "accessors", "bufferViews", "buffers"});
    for (GltfJson& material : list_in(root, "materials")) {
        keep_only(material, {"name", "doubleSided"});
    }
    screen_meshes(root);
    auto buffers = screen_buffers(root);
    if (!buffers) {
        return buffers.error();
    }
    return ScreenedGltf{root.dump(), *std::move(buffers)};
}

} // namespace

Result<ScreenedGltf> screen_gltf(std::string_view text) {
    if (const auto small = check_json_size(text); !small) {
        return small.error();
    }
    try {
        return screen_tree(GltfJson::parse(text.begin(), text.end()));
    } catch (const GltfJson::exception& failure) {
        const std::string_view cause = failure.what();
        return model_fault("the glTF's JSON is damaged:" + printable(cause.substr(cause.find(']') + 1, 200)));
    }
}

} // namespace wend::io

#include "model/gltf_data.hpp"

#include "text/text_file.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <charconv>
#include <cstring>

namespace wend::io {
namespace {

/// glTF is little-endian, as every machine is that runs this.
template <class Number> Number stored_number(const void* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

struct ComponentType {
    std::size_t code = 0;
    std::size_t size = 0;
    double (*read)(const unsigned char* bytes, bool is_normalised) = nullptr;
};

template <class Number> constexpr ComponentType component_type(std::size_t code) {
    return {code, sizeof(Number), [](const unsigned char* bytes, bool is_normalised) {
                const auto value = static_cast<double>(stored_number<Number>(bytes));
                constexpr auto most = static_cast<double>(std::numeric_limits<Number>::max());
                return is_normalised && std::is_integral_v<Number> ? std::max(value / most, -1.0) : value;
            }};
}

constexpr std::array component_types{component_type<std::int8_t>(5120),   component_type<std::uint8_t>(5121),
                                     component_type<std::int16_t>(5122),  component_type<std::uint16_t>(5123),
                                     component_type<std::uint32_t>(5125), component_type<float>(5126)};

/// Gives the JSON's chunk, and finds the binary one.
std::string_view split_glb(std::string_view bytes, std::string_view& binary) {
    constexpr std::size_t file_header = 12;
    constexpr std::size_t chunk_header = 8;
    const auto word = [&](std::size_t at) -> std::size_t { return stored_number<std::uint32_t>(&bytes[at]); };
    require(bytes.size() >= file_header && bytes.size() >= word(8),
            "the file is cut off: it is shorter than its header says");
    require(word(4) == 2, fmt::format("the GLB's version is {}; export it as 2.0", word(4)));
    std::string_view json;
    for (bytes = bytes.substr(0, std::max(word(8), file_header)).substr(file_header); bytes.size() >= chunk_header;) {
        const std::string_view body = bytes.substr(chunk_header, word(0));
        require(body.size() == word(0), "the file is damaged: a chunk runs past its end");
        json = bytes.substr(4, 4) == "JSON" ? body.substr(0, body.find('\0')) : json;
        binary = bytes.substr(4, 3) == "BIN" ? body : binary;
        bytes.remove_prefix(chunk_header + body.size());
    }
    return json;
}

std::filesystem::path path_of_uri(std::string_view uri) {
    std::u8string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        auto byte = static_cast<unsigned char>(uri[i] == '\\' ? '/' : uri[i]);
        if (const std::string digits{uri.substr(i + 1, 2)}; byte == '%' && digits.size() == 2) {
            const char* const end = digits.data() + digits.size();
            const bool is_escape = std::from_chars(digits.data(), end, byte, 16).ptr == end;
            byte = is_escape ? byte : '%';
            i += is_escape ? 2 : 0;
        }
        name += static_cast<char8_t>(byte);
    }
    return name;
}

} // namespace

std::size_t size_in(const Field& field) {
    return static_cast<std::size_t>(field.whole_number(0, UINT32_MAX).value_or(0));
}

GltfData::GltfData(std::string_view bytes, const std::filesystem::path& file) : file_(file) {
    static constexpr std::array<std::string_view, 6> unused{"extras", "animations", "images", "textures", "min", "max"};
    const std::string_view json = bytes.starts_with("glTF") ? split_glb(bytes, binary_) : bytes;
    tree_ = parse_json(decode_text(json, file, Strays::replaced), file,
                       {.max_depth = 128, .max_values = max_gltf_values, .dropped = unused});
}

const std::vector<Field>& GltfData::list(const std::string& key) {
    const auto [known, is_new] = lists_.try_emplace(key);
    return is_new ? known->second = root()[key].items() : known->second;
}

std::size_t GltfData::place(const std::string& key, const Field& index, std::string_view what) {
    const std::size_t number = size_in(index);
    const std::size_t count = list(key).size();
    if (number >= count) {
        throw model_fault(fmt::format("it uses {} {}, but has only {}", what, number, count));
    }
    return number;
}

const Field& GltfData::item(const std::string& key, const Field& index, std::string_view what) {
    return list(key)[place(key, index, what)];
}

std::string GltfData::load_buffer(const Field& buffer) {
    const std::string_view uri = buffer["uri"].text_or_empty();
    if (uri.empty()) {
        return std::string{binary_};
    }
    if (uri.starts_with("data:")) {
        std::vector<unsigned char> bytes;
        std::string type = "data:application/octet-stream;base64,"; // The one kind that the library is sure to take.
        tinygltf::DecodeDataURI(&bytes, type, type + std::string{uri.substr(uri.find(',') + 1)}, 0, false);
        return {bytes.begin(), bytes.end()};
    }
    const std::filesystem::path name = path_of_uri(uri);
    require(!name.has_root_path() && uri.find(':') == std::string_view::npos,
            "the buffer " + in_quotes(uri) + " must be a path relative to the model");
    // A pipe or a device might never end.
    if (std::error_code absent; !std::filesystem::is_regular_file(file_.parent_path() / name, absent)) {
        throw Error{ErrorCode::file_access,
                    "its geometry is in " + in_quotes(name.string()) + ", which is missing; keep the two together"};
    }
    return read_binary_file(file_.parent_path() / name, max_model_bytes);
}

ByteSpan GltfData::slice(const Field& range) {
    const std::size_t number = place("buffers", range.required("buffer"), "buffer");
    if (!buffers_.contains(number)) {
        const Field& buffer = list("buffers")[number];
        const std::size_t size = size_in(buffer.required("byteLength"));
        loaded_.take(size);
        std::string& bytes = buffers_[number] = load_buffer(buffer);
        require(bytes.size() >= size,
                fmt::format("buffer {} is cut off: it has {} of its {} bytes", number, bytes.size(), size));
        loaded_.take(bytes.size() - size);
        bytes.resize(size);
    }
    const ByteSpan bytes{reinterpret_cast<const unsigned char*>(buffers_[number].data()), buffers_[number].size()};
    const std::size_t offset = size_in(range["byteOffset"]);
    const std::size_t size = size_in(range.required("byteLength"));
    require(offset <= bytes.size() && size <= bytes.size() - offset,
            fmt::format("a buffer view runs past the end of buffer {}", number));
    return bytes.subspan(offset, size);
}

ByteSpan GltfData::view(const Field& index) {
    const Field& stored = item("bufferViews", index, "buffer view");
    const Field meshopt = stored["extensions"]["EXT_meshopt_compression"];
    if (!meshopt) {
        return slice(stored);
    }
    const auto [known, is_new] = decoded_views_.try_emplace(size_in(index));
    if (is_new) {
        const MeshoptLayout layout{size_in(meshopt["count"]), size_in(meshopt["byteStride"]),
                                   meshopt["mode"].text_or_empty(), meshopt["filter"].text_or_empty()};
        known->second = decode_meshopt(slice(meshopt), layout, decoded_);
    }
    return known->second;
}

// `run` says where the elements are, and `type` what they are made of.
std::vector<double> GltfData::read(const Field& run, const Field& type, std::size_t count, std::size_t width) {
    const Field index = run.required("bufferView");
    const ByteSpan bytes = view(index);
    const std::size_t code = size_in(type.required("componentType"));
    const auto* const component = find_equal_row(component_types, code, &ComponentType::code);
    if (component == nullptr) {
        throw model_fault(fmt::format("an accessor has the unknown component type {}", code));
    }
    const bool is_normalised = type["normalized"].boolean().value_or(false);
    const std::size_t offset = size_in(run["byteOffset"]);
    const std::size_t size = component->size * width;
    const std::size_t stride = std::max(size_in(item("bufferViews", index, "buffer view")["byteStride"]), size);
    const std::size_t room = bytes.size() - std::min(offset, bytes.size());
    require(count == 0 || (room >= size && count - 1 <= (room - size) / stride),
            fmt::format("an accessor runs past the end of buffer view {}", size_in(index)));
    std::vector<double> values;
    values.reserve(count * width);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t k = 0; k < width; ++k) {
            values.push_back(component->read(&bytes[offset + i * stride + k * component->size], is_normalised));
        }
    }
    return values;
}

std::vector<double> GltfData::numbers(const Field& accessor, std::size_t width) {
    const Field& stored = item("accessors", accessor, "accessor");
    require(stored.required("type").text_or_empty() == (width == 1 ? "SCALAR" : fmt::format("VEC{}", width)),
            fmt::format("accessor {} is of the wrong type for its use", size_in(accessor)));
    const std::size_t count = size_in(stored.required("count"));
    decoded_.take(count, width * sizeof(double));
    std::vector<double> values =
        stored["bufferView"] ? read(stored, stored, count, width) : std::vector<double>(count * width);
    if (const Field sparse = stored["sparse"]) {
        const std::size_t changed = size_in(sparse.required("count"));
        require(changed <= count, "a sparse accessor replaces more elements than it has");
        const std::vector<double> places = read(sparse.required("indices"), sparse["indices"], changed, 1);
        const std::vector<double> changes = read(sparse.required("values"), stored, changed, width);
        for (std::size_t i = 0; i < changed; ++i) {
            require(places[i] >= 0 && places[i] < static_cast<double>(count),
                    "a sparse accessor replaces an element that it doesn't have");
            std::copy_n(&changes[i * width], width, &values[static_cast<std::size_t>(places[i]) * width]);
        }
    }
    return values;
}

} // namespace wend::io

// Small glTF files, and measures of what is read from models.
#pragma once

#include "io/expectations.hpp"
#include "support/vectors.hpp"

#include <wend/io/model.hpp>

#include <algorithm>
#include <map>

namespace wend::test {

inline Result<io::Model> parsed_model(std::string_view bytes, const std::filesystem::path& file,
                                      const io::ModelOptions& options = {}, std::optional<Up> up = {}) {
    return io::attempt([&] { return io::parse_model(bytes, file, options, up); });
}

template <class Number> std::string packed_numbers(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// As it starts, one triangle of area 0.5 that faces up, with its positions in view 0 and accessor 0.
struct GltfFile {
    std::string binary = packed_numbers<float>({0, 0, 0, 0, 0, 1, 1, 0, 0});
    /// The items of each of the document's lists, as JSON.
    std::map<std::string, std::string> lists{
        {"bufferViews", R"({"buffer":0,"byteLength":36})"},
        {"accessors", R"({"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"})"},
        {"meshes", R"({"primitives":[{"attributes":{"POSITION":0}}]})"},
        {"nodes", R"({"mesh":0})"}};

    [[nodiscard]] GltfFile with(const std::string& list, std::string items) const {
        GltfFile changed = *this;
        changed.lists[list] = std::move(items);
        return changed;
    }

    /// Adds the next buffer view. `keys` each end in a comma.
    void add_view(const std::string& bytes, const std::string& keys = "") {
        lists["bufferViews"] += ",{" + keys + R"("buffer":0,"byteOffset":)" + std::to_string(binary.size()) +
                                R"(,"byteLength":)" + std::to_string(bytes.size()) + "}";
        binary += bytes;
        binary.resize((binary.size() + 3) / 4 * 4);
    }

    void add_accessor(const std::string& json) { lists["accessors"] += "," + json; }

    [[nodiscard]] std::string json(const std::string& uri = "") const {
        auto all = lists;
        all.try_emplace("buffers", R"({"uri":")" + uri + R"(","byteLength":)" + std::to_string(binary.size()) + "}");
        std::string text = R"({"asset":{"version":"2.0"})";
        for (const auto& [key, items] : all) {
            text.append(",\n\"").append(key).append("\":[").append(items).append("]");
        }
        return text + "}";
    }

    [[nodiscard]] std::string glb() const {
        std::string text = json();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t number) {
            return packed_numbers<std::uint32_t>({static_cast<std::uint32_t>(number)});
        };
        return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
               word(binary.size()) + std::string{"BIN\0", 4} + binary;
    }

    [[nodiscard]] Result<io::Model> read(const io::ModelOptions& options = {}) const {
        return io::attempt([&] { return io::parse_model(glb(), "level.glb", options); });
    }
};

/// Seen from +y: a triangle that faces down takes its area away.
inline double area_facing_up(const Triangles& level) {
    double sum = 0;
    for (const auto& [a, b, c] : level.indices) {
        const Vec3 first = level.vertices[b] - level.vertices[a];
        const Vec3 second = level.vertices[c] - level.vertices[a];
        sum += (first.z * second.x - first.x * second.z) / 2;
    }
    return sum;
}

inline testing::AssertionResult covers_area(const Result<io::Model>& model, double area) {
    if (!model) {
        return accepted(model);
    }
    const double found = area_facing_up(model->triangles);
    return testing::AssertionResult{std::abs(found - area) < 1e-4} << "its area is " << found;
}

inline testing::AssertionResult has_vertex_at(const Result<io::Model>& model, Vec3 place) {
    if (!model) {
        return accepted(model);
    }
    return testing::AssertionResult{std::ranges::any_of(model->triangles.vertices, [place](Vec3 at) {
        return std::hypot(at.x - place.x, at.y - place.y, at.z - place.z) < 1e-4;
    })};
}

inline std::string names_and_counts(const std::vector<io::NameCount>& names) {
    std::string text;
    for (const auto& [name, triangles] : names) {
        text.append(name).append(":").append(std::to_string(triangles)).append(" ");
    }
    return text;
}

inline std::string times_over(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

} // namespace wend::test

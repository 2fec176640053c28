#include <wend/io/obj.hpp>

#include "level/face.hpp"
#include "level/obj_screening.hpp"
#include "text/text_file.hpp"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <span>
#include <sstream>

namespace wend::io {
namespace {

struct ParsedFace {
    std::size_t first = 0; ///< Its range in ParsedObj::corners.
    std::size_t count = 0;
    std::size_t vertices_before = 0; ///< What negative numbers count back from.
};

struct ParsedObj {
    std::vector<Vec3> vertices{};
    std::vector<ParsedFace> faces{};
    std::vector<int> corners{}; ///< As the file numbers them.
};

/// The callback interface hands over faces whole, where the usual one would triangulate concave ones wrongly.
ParsedObj parse(std::string statements) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* parsed, double x, double y, double z, double /*weight*/) {
        static_cast<ParsedObj*>(parsed)->vertices.push_back({x, y, z});
    };
    callbacks.index_cb = [](void* data, tinyobj::index_t* corners, int count) {
        auto& parsed = *static_cast<ParsedObj*>(data);
        parsed.faces.push_back({parsed.corners.size(), static_cast<std::size_t>(count), parsed.vertices.size()});
        for (int i = 0; i < count; ++i) {
            parsed.corners.push_back(corners[i].vertex_index);
        }
    };
    ParsedObj parsed;
    std::istringstream stream{std::move(statements)};
    tinyobj::LoadObjWithCallback(stream, callbacks, &parsed);
    return parsed;
}

std::string missing_vertex(int number, const ParsedFace& face, std::size_t vertices) {
    if (number == 0) {
        return "the face uses vertex 0, but vertices are numbered from 1";
    }
    return number < 0 ? fmt::format("the face uses vertex {}, but only {} come before it", number, face.vertices_before)
                      : fmt::format("the face uses vertex {}, but the file has only {}", number, vertices);
}

Result<Triangles> triangulate(ParsedObj parsed, std::span<const std::size_t> lines, const std::filesystem::path& file) {
    Triangles mesh{.vertices = std::move(parsed.vertices)};
    std::vector<std::uint32_t> corners;
    for (std::size_t i = 0; i < parsed.faces.size(); ++i) {
        const ParsedFace& face = parsed.faces[i];
        corners.clear();
        for (const int number : std::span{parsed.corners}.subspan(face.first, face.count)) {
            const std::int64_t index = number + (number < 0 ? static_cast<std::int64_t>(face.vertices_before) : -1);
            if (index < 0 || index >= std::ssize(mesh.vertices)) {
                return file_error(file, lines[i], missing_vertex(number, face, mesh.vertices.size()));
            }
            corners.push_back(static_cast<std::uint32_t>(index));
        }
        add_face(mesh, corners);
    }
    return mesh;
}

std::ptrdiff_t count_unused_vertices(const Triangles& mesh) {
    std::vector<char> used(mesh.vertices.size());
    for (const auto& [a, b, c] : mesh.indices) {
        used[a] = used[b] = used[c] = 1;
    }
    return std::ranges::count(used, 0);
}

/// A file cut inside a face's last number still parses. It shows in the vertices that the lost faces would use.
Result<Triangles> unless_cut_off(Triangles mesh, std::size_t unfinished_line, const std::filesystem::path& file) {
    constexpr std::ptrdiff_t plausible_strays = 8;
    const std::ptrdiff_t unused = unfinished_line == 0 ? 0 : count_unused_vertices(mesh);
    if (unused > plausible_strays) {
        return file_error(file, unfinished_line,
                          fmt::format("the file seems cut off: it stops in mid-line, and {} vertices belong to no "
                                      "face. If it is whole, end its last line",
                                      unused));
    }
    return mesh;
}

} // namespace

Result<Triangles> read_obj(const std::filesystem::path& file) {
    const auto text = read_text_file(file);
    auto screened = text ? screen_obj(*text, file) : text.error();
    if (!screened) {
        return screened.error();
    }
    if (screened->face_lines.empty()) {
        return file_error(file, 0,
                          screened->statements.empty() ? "there are no vertices or faces: this is not an OBJ level"
                                                       : "there are vertices but no faces; the file may be cut off");
    }
    auto mesh = triangulate(parse(std::move(screened->statements)), screened->face_lines, file);
    return mesh ? unless_cut_off(*std::move(mesh), screened->unfinished_line, file) : mesh.error();
}

} // namespace wend::io

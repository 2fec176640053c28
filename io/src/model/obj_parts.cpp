// Wavefront OBJ. Material files are never opened. The usual libraries read a missing or misspelt number as 0.
#include "level/face.hpp"
#include "model/limits.hpp"
#include "model/parts.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace wend::io {
namespace {

std::string_view without_comment(std::string_view line) { return trimmed(line.substr(0, line.find('#'))); }

class ObjReader {
public:
    void take(std::string_view statement, std::size_t line) {
        const std::string_view keyword = take_word(statement);
        if (keyword == "v" || keyword == "f") {
            keyword == "v" ? add_vertex(statement) : add_corners(statement, line);
            return;
        }
        // A name may hold spaces and hashes, as "Material #25" does.
        const std::string name{trimmed(statement.substr(0, statement.find(" # ")))};
        if (keyword == "o" || keyword == "g") {
            (keyword == "o" ? object_ : group_) = name;
            // A group that has no faces yet was named for this object.
            group_ = keyword == "o" && has_node_ ? "" : group_;
            object_node_ = keyword == "o" ? std::nullopt : object_node_;
            has_node_ = has_piece_ = false;
        } else if (keyword == "usemtl") {
            material_ = materials_.try_emplace(name, materials_.size()).first->second;
            parts_.materials.resize(materials_.size(), {name});
            has_piece_ = false;
        }
        // Skipping a mangled vertex would shift every later face onto the wrong ones.
        const bool is_mangled =
            keyword == "V" || keyword == "F" ||
            (keyword.size() > 1 && (keyword[0] == 'v' || keyword[0] == 'f') && (keyword[1] < 'A' || keyword[1] > 'z'));
        if (is_mangled) {
            throw model_fault(in_quotes(keyword) + R"( is no OBJ statement: expected "v" or "f" and a space)");
        }
    }

    /// `unfinished_line` is the last, if that has no line end.
    ModelParts finish(std::size_t unfinished_line, const std::filesystem::path& file) {
        if (faces_.empty()) {
            throw file_error(file, 0,
                             mesh_.vertices.empty() ? "there are no vertices or faces: this is not an OBJ level"
                                                    : "there are vertices but no faces; the file may be cut off");
        }
        // A face may come before its vertices.
        std::vector<bool> is_used(mesh_.vertices.size());
        for (const auto [first, count, line, piece] : faces_) {
            const auto corners = std::span{corners_}.subspan(first, count);
            if (const std::size_t last = std::ranges::max(corners); last >= is_used.size()) {
                throw file_error(
                    file, line,
                    fmt::format("the face uses vertex {}, but the file has only {}", last + 1, is_used.size()));
            }
            std::ranges::for_each(corners, [&](std::uint32_t corner) { is_used[corner] = true; });
            std::swap(mesh_.indices, parts_.pieces[piece].triangles);
            add_face(mesh_, corners);
            std::swap(mesh_.indices, parts_.pieces[piece].triangles);
        }
        // A file cut inside a face's last number still parses. It shows in the vertices that the lost faces would use.
        constexpr std::ptrdiff_t plausible_strays = 8;
        if (const auto unused = std::count(is_used.begin(), is_used.end(), false);
            unfinished_line != 0 && unused > plausible_strays) {
            throw file_error(file, unfinished_line,
                             fmt::format("the file seems cut off: it stops in mid-line, and {} vertices belong to no "
                                         "face. If it is whole, end its last line",
                                         unused));
        }
        parts_.vertex_lists.push_back(std::move(mesh_.vertices));
        return std::move(parts_);
    }

private:
    struct Face {
        std::size_t first = 0; ///< Its range in `corners_`.
        std::size_t count = 0;
        std::size_t line = 0;
        std::size_t piece = 0;
    };

    void add_vertex(std::string_view words) {
        std::array<double, 3> at{};
        for (std::size_t axis = 0; axis < at.size(); ++axis) {
            const std::string_view word = take_word(words);
            const std::optional<double> number = parse_number(word);
            if (word.empty()) {
                throw model_fault(fmt::format("a vertex needs 3 coordinates, but this one has {}", axis));
            }
            if (!number) {
                const bool has_comma = word.find(',') != std::string_view::npos;
                throw model_fault(
                    fmt::format("the coordinate {} is not a finite number{}", in_quotes(word),
                                has_comma ? "; OBJ has a decimal point, and spaces between numbers" : ""));
            }
            at[axis] = *number;
        }
        mesh_.vertices.push_back({at[0], at[1], at[2]});
    }

    void add_corners(std::string_view words, std::size_t line) {
        const std::size_t first = corners_.size();
        for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
            const auto number = parse_integer(word.substr(0, word.find('/')));
            if (!number || !std::in_range<std::int32_t>(*number) || std::ranges::count(word, '/') > 2) {
                throw model_fault(fmt::format("the corner {} is not a vertex's number", in_quotes(word)));
            }
            const std::int64_t index = *number + (*number < 0 ? std::ssize(mesh_.vertices) : -1);
            if (index < 0) {
                throw model_fault(*number == 0 ? "the face uses vertex 0, but vertices are numbered from 1"
                                               : fmt::format("the face uses vertex {}, but only {} come before it",
                                                             *number, mesh_.vertices.size()));
            }
            corners_.push_back(static_cast<std::uint32_t>(index));
        }
        const std::size_t count = corners_.size() - first;
        if (count < 3 || count > max_face_corners) {
            throw model_fault(
                fmt::format("a face needs from 3 to {} corners, but this one has {}", max_face_corners, count));
        }
        faces_.push_back({first, count, line, current_piece()});
    }

    /// A `g` names several groups, though some programs write one name with spaces. Each gets a node, within the last.
    void add_nodes() {
        constexpr std::size_t most_groups = 64;
        if (!object_node_) {
            object_node_ = parts_.nodes.size();
            parts_.nodes.push_back({object_});
        }
        parts_.nodes.push_back({group_, object_node_});
        std::string_view words = group_.find_first_of(" \t") != std::string::npos ? group_ : std::string_view{};
        for (std::size_t i = 0; i < most_groups && !words.empty(); ++i) {
            parts_.nodes.push_back({std::string{take_word(words)}, parts_.nodes.size() - 1});
        }
    }

    std::size_t current_piece() {
        if (!std::exchange(has_node_, true)) {
            add_nodes();
        }
        if (!std::exchange(has_piece_, true)) {
            parts_.nodes.back().pieces.push_back(parts_.pieces.size());
            parts_.pieces.push_back({.material = material_});
        }
        return parts_.pieces.size() - 1;
    }

    ModelParts parts_;
    Triangles mesh_;
    std::vector<Face> faces_;
    std::vector<std::uint32_t> corners_;
    std::map<std::string, std::size_t> materials_;
    std::optional<std::size_t> material_;
    std::optional<std::size_t> object_node_;
    std::string object_;
    std::string group_;
    bool has_node_ = false;  ///< For the present object and group,
    bool has_piece_ = false; ///< and for the material too.
};

} // namespace

ModelParts obj_parts(std::string_view text, const std::filesystem::path& file) {
    const bool ends_whole = text.ends_with('\n');
    ObjReader reader;
    std::size_t lines = 0;
    for (std::string statement; !text.empty();) {
        const std::size_t first_line = ++lines;
        statement = trimmed(take_line(text));
        const bool is_geometry = statement.starts_with('v') || statement.starts_with('f');
        statement.resize(is_geometry ? without_comment(statement).size() : statement.size());
        // A material's path may end in a backslash without meaning to go on.
        for (; is_geometry && statement.ends_with('\\') && !text.empty(); ++lines) {
            statement.back() = ' ';
            statement += without_comment(take_line(text));
        }
        reworded([&] { reader.take(statement, first_line); },
                 [&](const Error& error) {
                     return file_error(file, first_line,
                                       error.message + (text.empty() && !ends_whole ? "; the file seems cut off" : ""));
                 });
    }
    return reader.finish(ends_whole ? 0 : lines, file);
}

} // namespace wend::io

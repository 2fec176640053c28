#include <wend/io/source.hpp>

#include "level/face.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace wend::io {
namespace {

/// Reads words in order.
class MeshReader {
public:
    MeshReader(std::string_view text, std::filesystem::path file) : text_(text), rest_(text), file_(std::move(file)) {}

    Triangles read() {
        constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
        check(lower_case(next()) == "mesh", "the word \"mesh\"");
        integer("version 2", 2, 2);
        const std::int64_t vertices = integer("the number of vertices", 3, most);
        const std::int64_t polygons = integer("the number of polygons", 1, most);
        for (std::int64_t i = 0; i < vertices; ++i) {
            read_vertex(polygons);
        }
        for (std::int64_t i = 0; i < polygons; ++i) {
            read_polygon(polygons);
        }
        check(next().empty(), "the end of the file");
        return std::move(mesh_);
    }

private:
    void read_vertex(std::int64_t polygons) {
        mesh_.vertices.push_back({coordinate(), coordinate(), 0});
        skip_neighbours(integer("a number of neighbours", 0, 2 * polygons), polygons);
    }

    void read_polygon(std::int64_t polygons) {
        std::vector<std::uint32_t> corners(integer("a number of corners", 3, max_face_corners));
        for (std::uint32_t& corner : corners) {
            corner = static_cast<std::uint32_t>(integer("a vertex index", 0, std::ssize(mesh_.vertices) - 1));
        }
        skip_neighbours(std::ssize(corners), polygons);

        add_face(mesh_, corners);
    }

    /// Shared edges say the same.
    void skip_neighbours(std::int64_t count, std::int64_t polygons) {
        for (std::int64_t i = 0; i < count; ++i) {
            integer("a polygon index", -1, polygons - 1);
        }
    }

    double coordinate() {
        const auto number = parse_number(next());
        check(number.has_value(), "a finite coordinate");
        return number.value_or(0);
    }

    std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most) {
        const auto number = parse_integer(next());
        if (number && *number >= least && *number <= most) {
            return *number;
        }
        check(false, least == most ? std::string{what} : fmt::format("{} from {} to {}", what, least, most));
        return 0;
    }

    std::string_view next() { return word_ = take_word(rest_); }

    void check(bool holds, std::string_view expected) {
        if (holds) {
            return;
        }
        const std::string_view taken = text_.substr(0, text_.find_last_not_of(" \t\n", text_.size() - rest_.size()));
        const std::string found = word_.empty() ? "the file is cut off" : "found " + in_quotes(word_);
        throw file_error(file_, std::ranges::count(taken, '\n') + 1,
                         fmt::format("expected {}, but {}", expected, found));
    }

    std::string_view text_;
    std::string_view rest_;
    std::string_view word_;
    std::filesystem::path file_;
    Triangles mesh_;
};

} // namespace

Triangles read_polygon_mesh(const std::filesystem::path& file) { return MeshReader{read_text_file(file), file}.read(); }

} // namespace wend::io

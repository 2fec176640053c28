#include <wend/io/source.hpp>

#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wend::io {
namespace {

enum class Terrain : std::uint8_t { unknown, open, blocked };

constexpr std::array<Terrain, 256> terrains = [] {
    std::array<Terrain, 256> table{};
    table['.'] = table['G'] = table['S'] = Terrain::open;
    table['@'] = table['O'] = table['T'] = table['W'] = Terrain::blocked;
    return table;
}();

Terrain terrain_of(char letter) { return terrains[static_cast<unsigned char>(letter)]; }

/// A run at a time is about ten times as fast on a typical map as Grid::from_test, which asks about every cell.
void block_runs(Grid& grid, std::int32_t y, std::string_view row) {
    const auto next = [&](Terrain terrain, std::int32_t from) {
        return static_cast<std::int32_t>(std::ranges::find(row.begin() + from, row.end(), terrain, terrain_of) -
                                         row.begin());
    };
    for (std::int32_t first = next(Terrain::blocked, 0); first < std::ssize(row);) {
        const std::int32_t end = next(Terrain::open, first);
        or_throw(grid.fill({first, y}, {end - 1, y}, {.open = false}));
        first = next(Terrain::blocked, end);
    }
}

class MapReader {
public:
    MapReader(std::string_view text, std::filesystem::path file, double unit)
        : rest_(text), file_(std::move(file)), layout_{.up = Up::z, .unit = unit} {}

    /// Every row is checked first, so a header alone can't make it allocate a grid.
    Grid read() {
        for (std::string_view line = next_line(); lower_case(line) != "map"; line = next_line()) {
            read_header_line(line);
        }
        if (layout_.rows == 0 || layout_.columns == 0) {
            throw fault(fmt::format("the header gives no {}", layout_.rows == 0 ? "height" : "width"));
        }
        in_file(file_, [&] { or_throw(check_layout(layout_)); }, line_);
        read_rows();
        Grid grid = or_throw(Grid::filled(layout_));
        for (std::int32_t y = 0; y < layout_.rows; ++y) {
            block_runs(grid, y, rows_[y]);
        }
        return grid;
    }

private:
    void read_header_line(std::string_view line) {
        std::string_view value = line;
        const std::string key = lower_case(take_word(value));
        value = trimmed(value);
        if (key == "height" || key == "width") {
            read_side(key, value, key == "height" ? layout_.rows : layout_.columns);
        } else if (key != "type") {
            throw fault(R"(expected "type octile", "height N", "width N" or "map", but )" +
                        (line.empty() ? "the file is cut off" : "found " + in_quotes(line)));
        } else if (lower_case(value) != "octile") {
            throw fault("the type must be octile, not " + in_quotes(value));
        }
    }

    void read_side(std::string_view name, std::string_view value, std::int32_t& side) const {
        if (side != 0) {
            throw fault(fmt::format("the {} is given twice", name));
        }
        const std::int64_t number = parse_integer(value).value_or(0);
        if (number < 1 || number > GridLayout::max_side) {
            throw fault(fmt::format("the {} must be a whole number from 1 to {}, not {}", name, GridLayout::max_side,
                                    in_quotes(value)),
                        number < 1 ? ErrorCode::invalid_file : ErrorCode::limit_exceeded);
        }
        side = static_cast<std::int32_t>(number);
    }

    void read_rows() {
        for (std::string_view row = next_line(); !row.empty(); row = next_line()) {
            check_row(row);
            rows_.push_back(row);
        }
        if (std::ssize(rows_) < layout_.rows) {
            throw fault(fmt::format("the file is cut off after {} of its {} rows", rows_.size(), layout_.rows));
        }
    }

    void check_row(std::string_view row) const {
        if (std::ssize(rows_) == layout_.rows) {
            throw fault(fmt::format("there are more rows than the height, {}", layout_.rows));
        }
        if (std::string_view odd{std::ranges::find(row, Terrain::unknown, terrain_of), row.end()}; !odd.empty()) {
            const std::size_t column = row.size() - odd.size();
            throw fault(fmt::format("cell {},{} is {}, but must be open (. G S) or blocked (@ O T W)", column,
                                    rows_.size(), in_quotes(take_letter(odd).text)));
        }
        if (std::ssize(row) != layout_.columns) {
            throw fault(fmt::format("this row is {} wide, but the width is {}", row.size(), layout_.columns));
        }
    }

    /// The next that isn't blank, trimmed. Empty at the end of the file.
    std::string_view next_line() {
        for (std::size_t number = line_ + 1; !rest_.empty(); ++number) {
            if (const std::string_view line = trimmed(take_line(rest_)); !line.empty()) {
                line_ = number;
                return line;
            }
        }
        return {};
    }

    [[nodiscard]] Error fault(std::string_view message, ErrorCode code = ErrorCode::invalid_file) const {
        return file_error(file_, line_, message, code);
    }

    std::string_view rest_;
    std::size_t line_ = 0;
    std::filesystem::path file_;
    GridLayout layout_;
    std::vector<std::string_view> rows_;
};

} // namespace

Grid read_grid_map(const std::filesystem::path& file, double unit) {
    return MapReader{read_text_file(file), file, unit}.read();
}

} // namespace wend::io

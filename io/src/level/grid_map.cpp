#include <wend/io/grid_map.hpp>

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
Result<> block_runs(Grid& grid, std::int32_t y, std::string_view row) {
    const auto next = [&](Terrain terrain, std::int32_t from) {
        return static_cast<std::int32_t>(std::ranges::find(row.begin() + from, row.end(), terrain, terrain_of) -
                                         row.begin());
    };
    for (std::int32_t first = next(Terrain::blocked, 0); first < std::ssize(row);) {
        const std::int32_t end = next(Terrain::open, first);
        if (auto filled = grid.fill({first, y}, {end - 1, y}, {.open = false}); !filled) {
            return filled;
        }
        first = next(Terrain::blocked, end);
    }
    return {};
}

class MapReader {
public:
    MapReader(std::string_view text, std::filesystem::path file, double unit)
        : rest_(text), file_(std::move(file)), layout_{.up = Up::z, .unit = unit} {}

    /// Every row is checked first, so a header alone can't make it allocate a grid.
    Result<Grid> read() {
        for (const auto part : {&MapReader::read_header, &MapReader::check_size, &MapReader::read_rows}) {
            if (const auto done = (this->*part)(); !done) {
                return done.error();
            }
        }
        auto grid = Grid::filled(layout_);
        for (std::int32_t y = 0; grid && y < layout_.rows; ++y) {
            if (const auto blocked = block_runs(*grid, y, rows_[y]); !blocked) {
                return blocked.error();
            }
        }
        return grid;
    }

private:
    Result<> read_header() {
        for (std::string_view line = next_line(); lower_case(line) != "map"; line = next_line()) {
            if (auto done = read_header_line(line); !done) {
                return done;
            }
        }
        return {};
    }

    Result<> read_header_line(std::string_view line) {
        std::string_view value = line;
        const std::string key = lower_case(take_word(value));
        value = trimmed(value);
        if (key == "height" || key == "width") {
            return read_side(key, value, key == "height" ? layout_.rows : layout_.columns);
        }
        if (key == "type") {
            return lower_case(value) == "octile" ? Result<>{}
                                                 : fault("the type must be octile, not " + in_quotes(value));
        }
        return fault(R"(expected "type octile", "height N", "width N" or "map", but )" +
                     (line.empty() ? "the file is cut off" : "found " + in_quotes(line)));
    }

    Result<> read_side(std::string_view name, std::string_view value, std::int32_t& side) const {
        if (side != 0) {
            return fault(fmt::format("the {} is given twice", name));
        }
        const std::int64_t number = parse_integer(value).value_or(0);
        if (number < 1 || number > GridLayout::max_side) {
            return fault(fmt::format("the {} must be a whole number from 1 to {}, not {}", name, GridLayout::max_side,
                                     in_quotes(value)),
                         number < 1 ? ErrorCode::invalid_file : ErrorCode::limit_exceeded);
        }
        side = static_cast<std::int32_t>(number);
        return {};
    }

    Result<> check_size() {
        if (layout_.rows == 0 || layout_.columns == 0) {
            return fault(fmt::format("the header gives no {}", layout_.rows == 0 ? "height" : "width"));
        }
        const auto checked = check_layout(layout_);
        return checked ? checked : fault(checked.error().message, checked.error().code);
    }

    Result<> read_rows() {
        for (std::string_view row = next_line(); !row.empty(); row = next_line()) {
            if (auto checked = check_row(row); !checked) {
                return checked;
            }
            rows_.push_back(row);
        }
        if (std::ssize(rows_) < layout_.rows) {
            return fault(fmt::format("the file is cut off after {} of its {} rows", rows_.size(), layout_.rows));
        }
        return {};
    }

    Result<> check_row(std::string_view row) const {
        if (std::ssize(rows_) == layout_.rows) {
            return fault(fmt::format("there are more rows than the height, {}", layout_.rows));
        }
        if (std::string_view odd{std::ranges::find(row, Terrain::unknown, terrain_of), row.end()}; !odd.empty()) {
            const std::size_t column = row.size() - odd.size();
            return fault(fmt::format("cell {},{} is {}, but must be open (. G S) or blocked (@ O T W)", column,
                                     rows_.size(), in_quotes(take_letter(odd).text)));
        }
        if (std::ssize(row) != layout_.columns) {
            return fault(fmt::format("this row is {} wide, but the width is {}", row.size(), layout_.columns));
        }
        return {};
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

Result<Grid> read_grid_map(const std::filesystem::path& file, double unit) {
    const auto text = read_text_file(file);
    return text ? MapReader{*text, file, unit}.read() : text.error();
}

} // namespace wend::io

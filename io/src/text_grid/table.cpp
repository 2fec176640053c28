#include "text_grid/table.hpp"

#include "text/csv.hpp"
#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <wend/cells.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace wend::io {
namespace {

class TableBuilder {
public:
    TableBuilder(std::optional<char> separator, std::filesystem::path file)
        : table_{.separator = separator, .values = {TableValue{}}}, file_(std::move(file)) {}

    void add_fields(const Row& row, std::size_t line) {
        std::vector<std::uint32_t> cells(row.size());
        std::ranges::transform(row, cells.begin(), [&](const std::string& field) { return place_of(field); });
        add({line, std::move(cells)});
    }

    /// A tab within the drawing has no known width, so it stays, to be refused.
    void add_letters(std::string_view text, std::size_t line) {
        const std::string_view drawn = trimmed(text);
        std::vector<std::uint32_t> cells;
        while (!text.empty() && cells.size() <= max_columns) {
            const auto [letter, code] = take_letter(text);
            const bool is_margin = letter.data() < drawn.data() || letter.data() >= drawn.data() + drawn.size();
            cells.push_back(is_margin || code == ' ' || code == 0xA0 ? Table::blank : place_of(letter));
        }
        add({line, std::move(cells)});
    }

    Table finish() { return std::move(table_); }

private:
    // With room for row numbers, for titles and for a blank line after each row.
    static constexpr std::size_t max_columns = GridLayout::max_side + 100;
    static constexpr std::size_t max_lines = std::size_t{3} * GridLayout::max_side;

    /// Short rows count in full, since they are filled up.
    void add(TableRow row) {
        columns_ = std::max(columns_, row.cells.size());
        written_rows_ += row.cells.empty() ? 0 : 1;
        if (columns_ > max_columns || table_.rows.size() == max_lines ||
            columns_ * written_rows_ > Table::max_cells + Table::max_cells / 64) {
            throw table_too_large(file_, row.line);
        }
        if (table_.values.size() > Table::max_values) {
            throw file_error(file_, row.line,
                             fmt::format("there are over {} different values; round them", Table::max_values),
                             ErrorCode::limit_exceeded);
        }
        table_.rows.push_back(std::move(row));
    }

    std::uint32_t place_of(std::string_view text) {
        if (text.empty()) {
            return Table::blank;
        }
        std::uint32_t& place =
            text.size() == 1 ? by_byte_[static_cast<unsigned char>(text[0])] : by_text_[std::string{text}];
        if (place == Table::blank) {
            place = static_cast<std::uint32_t>(table_.values.size());
            table_.values.push_back({std::string{text}, parse_cell(text)});
        }
        ++table_.values[place].count;
        return place;
    }

    Table table_;
    std::filesystem::path file_;
    std::size_t columns_ = 0;
    std::size_t written_rows_ = 0;
    std::array<std::uint32_t, 256> by_byte_{};
    std::unordered_map<std::string, std::uint32_t> by_text_;
};

} // namespace

UsualValue usual_value(const TableValue& value) {
    const std::string word = lower_case(value.text);
    if (value.number == 1.0 || is_among(word, {"#", "█", "■", "@", "x", "*", "wall", "blocked", "true"})) {
        return UsualValue::wall;
    }
    if (value.number == 0.0 || is_among(word, {".", "·", "_", "floor", "open", "false"})) {
        return UsualValue::floor;
    }
    return is_among(word, {"s", "g", "e", "start", "goal", "end"}) ? UsualValue::marker : UsualValue::none;
}

Error table_too_large(const std::filesystem::path& file, std::size_t line) {
    return file_error(file, line,
                      fmt::format("the grid is over the limit of {} cells a side and {} in all", GridLayout::max_side,
                                  Table::max_cells),
                      ErrorCode::limit_exceeded);
}

Table read_table(std::string_view text, std::size_t skipped, const std::filesystem::path& file) {
    for (std::size_t line = 0; line < skipped && !text.empty(); ++line) {
        take_line(text);
    }
    const std::optional<char> separator = separator_of(text);
    TableBuilder builder{separator, file};
    if (separator) {
        read_rows(text, *separator, file,
                  [&](const Row& row, std::size_t line) { builder.add_fields(row, skipped + line); });
    }
    for (std::size_t line = skipped + 1; !separator && !text.empty(); ++line) {
        builder.add_letters(take_line(text), line);
    }
    return builder.finish();
}

} // namespace wend::io

// Cuts a table down to its grid. One rule finds what labels it, above, below or to the left: words that stand nowhere
// else, or numbers that count up.
#include "text_grid/table.hpp"

#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace wend::io {
namespace {

/// Up to the last cell that isn't blank.
std::span<const std::uint32_t> written_part(std::span<const std::uint32_t> cells) {
    while (!cells.empty() && cells.back() == Table::blank) {
        cells = cells.first(cells.size() - 1);
    }
    return cells;
}

/// Text that isn't a known kind of cell, and that stands nowhere else.
bool is_label(const TableValue& value) {
    return !value.number && value.count == 1 && usual_value(value) == UsualValue::none;
}

/// Whether half of it is labels. One odd cell in a full row is a slip.
bool is_title(const Table& table, std::span<const std::uint32_t> cells, std::size_t width) {
    std::string text;
    std::size_t labels = 0;
    for (const std::uint32_t cell : cells) {
        text += cell == Table::blank ? " " : table.values[cell].text;
        labels += is_label(table.values[cell]) ? 1 : 0;
    }
    const std::size_t written = cells.size() - static_cast<std::size_t>(std::ranges::count(cells, Table::blank));
    if (!table.separator) {
        return has_word(text) && (written_part(cells).size() != width || written != width);
    }
    return 2 * labels > written || (labels > 0 && 2 * labels == written && written < width);
}

/// From 0 or 1. A short row or column may do so by chance, among other numbers, and then it throws `doubt`.
bool counts_up(const Table& table, std::span<const std::uint32_t> cells, const Error& doubt) {
    constexpr std::size_t convincing_count = 6;
    cells = written_part(cells);
    if (cells.size() < 3) {
        return false;
    }
    const bool has_corner = cells[0] == Table::blank || is_label(table.values[cells[0]]);
    cells = cells.subspan(has_corner ? 1 : 0);
    double next = table.values[cells[0]].number == 0.0 ? 0 : 1;
    if (!std::ranges::all_of(cells, [&](std::uint32_t cell) { return table.values[cell].number == next++; })) {
        return false;
    }
    const auto is_other = [&](const TableValue& value) {
        const double number = value.number.value_or(0);
        return number != 0 && number != 1 && value.count > 0 && (value.count > 1 || number >= next || number < 0);
    };
    if (!has_corner && cells.size() < convincing_count && std::ranges::any_of(table.values, is_other)) {
        throw Error{doubt};
    }
    return true;
}

bool is_empty_row(const TableRow& row) { return written_part(row.cells).empty(); }

class Framer {
public:
    Framer(Table& table, const TextGridOptions& options, std::filesystem::path file)
        : table_(&table), options_(options), file_(std::move(file)) {}

    std::vector<Warning> cut() {
        drop_columns(options_.skip_columns.value_or(0));
        width_ = usual_width();
        drop_footer();
        options_.skip_rows ? void() : drop_heading();
        options_.skip_columns || !table_->separator ? void() : drop_row_labels();
        recount();
        if (draws_floor_blank()) {
            drop_idle_lines();
        } else {
            drop_margins();
        }
        if (std::ranges::all_of(table_->rows, is_empty_row)) {
            throw with_mend(file_error(file_, 0, "there is no grid: no row of cells is left"),
                            {options_.skip_columns ? "skip_columns" : "skip_rows", "0"});
        }
        return notes_;
    }

private:
    /// The median.
    [[nodiscard]] std::size_t usual_width() const {
        std::vector<std::size_t> widths;
        for (const TableRow& row : table_->rows) {
            if (!is_empty_row(row)) {
                widths.push_back(table_->separator ? row.cells.size() : written_part(row.cells).size());
            }
        }
        // Titles come first, so the later rows are the safer guide.
        widths.erase(widths.begin(), widths.begin() + std::ssize(widths) / 2);
        std::ranges::sort(widths);
        return widths.empty() ? 0 : widths[widths.size() / 2];
    }

    [[nodiscard]] bool is_grid_row(const TableRow& row) const {
        return !is_empty_row(row) && !is_title(*table_, row.cells, width_);
    }

    void drop_footer() {
        std::vector<TableRow>& rows = table_->rows;
        const auto last =
            std::ranges::find_if(rows.rbegin(), rows.rend(), [&](const TableRow& row) { return is_grid_row(row); });
        if (const auto footer = std::find_if_not(last.base(), rows.end(), is_empty_row); footer != rows.end()) {
            notes_.push_back({fmt::format("from line {} on there is text, which was left out", footer->line)});
            rows.erase(footer, rows.end());
        }
    }

    void drop_heading() {
        std::vector<TableRow>& rows = table_->rows;
        auto first = std::ranges::find_if(rows, [&](const TableRow& row) { return is_grid_row(row); });
        if (first != rows.end() && table_->separator) {
            const Error doubt =
                unclear(first->line, "this row counts up, so it may be a header or cells; say how many lines to skip",
                        {"skip_rows", std::to_string(first->line)});
            first += counts_up(*table_, first->cells, doubt) ? 1 : 0;
        }
        const auto last = std::find_if_not(std::make_reverse_iterator(first), rows.rend(), is_empty_row);
        if (last != rows.rend()) {
            has_blank_corner_ = last->cells.at(0) == Table::blank;
            notes_.push_back(
                {fmt::format("up to line {} there are titles or a header, which were left out", last->line),
                 {"skip_rows"}});
            rows.erase(rows.begin(), last.base());
        }
    }

    void drop_row_labels() {

        std::vector<std::uint32_t> column(has_blank_corner_ ? 1 : 0, Table::blank);
        for (const TableRow& row : table_->rows) {
            if (!is_empty_row(row)) {
                column.push_back(row.cells[0]);
            }
        }
        recount();
        const Error doubt =
            unclear(0, "the first column counts up, so it may be row numbers or cells; say how many columns to skip",
                    {"skip_columns", "1"});
        if (is_title(*table_, column, 0) || counts_up(*table_, column, doubt)) {
            notes_.push_back({"the first column labels the rows, and was left out", {"skip_columns", "0"}});
            drop_columns(1);
        }
    }

    /// Then an empty row or column is ground like any other.
    [[nodiscard]] bool draws_floor_blank() const {
        // A separator at the end of a row makes one blank.
        const auto has_blanks = [](const TableRow& row) {
            return !is_empty_row(row) && std::ranges::count(row.cells, Table::blank) > 1;
        };
        const auto may_be_floor = [](const TableValue& value) {
            const UsualValue usual = value.count == 0 ? UsualValue::wall : usual_value(value);
            return usual == UsualValue::floor || (value.number && usual == UsualValue::none);
        };
        return std::ranges::any_of(table_->rows, has_blanks) && !options_.values_are_costs.value_or(false) &&
               std::ranges::none_of(table_->values, may_be_floor);
    }

    /// Keeps the empty rows that have separators or, unless it is double-spaced, lie within a drawing.
    void drop_idle_lines() {
        std::vector<TableRow>& rows = table_->rows;
        if (table_->separator) {
            std::erase_if(rows, [](const TableRow& row) { return is_empty_row(row) && row.cells.size() < 2; });
            return;
        }
        const auto has_cells = [](const TableRow& row) { return !row.cells.empty(); };
        rows.erase(std::ranges::find_if(rows.rbegin(), rows.rend(), has_cells).base(), rows.end());
        rows.erase(rows.begin(), std::ranges::find_if(rows, has_cells));
        const auto both_have_cells = [&](const TableRow& a, const TableRow& b) { return has_cells(a) && has_cells(b); };
        if (std::ranges::adjacent_find(rows, both_have_cells) == rows.end()) {
            std::erase_if(rows, std::not_fn(has_cells));
        }
    }

    void drop_margins() {
        std::erase_if(table_->rows, is_empty_row);
        std::ptrdiff_t indent = GridLayout::max_side;
        for (TableRow& row : table_->rows) {
            row.cells.resize(written_part(row.cells).size());
            const auto first = std::ranges::find_if(row.cells, [](std::uint32_t cell) { return cell != Table::blank; });
            indent = std::min(indent, first - row.cells.begin());
        }
        drop_columns(indent);
    }

    void drop_columns(std::ptrdiff_t count) {
        for (TableRow& row : table_->rows) {
            row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(count, std::ssize(row.cells)));
        }
    }

    void recount() {
        for (TableValue& value : table_->values) {
            value.count = 0;
        }
        for (const TableRow& row : table_->rows) {
            for (const std::uint32_t cell : row.cells) {
                table_->values[cell].count += cell == Table::blank ? 0 : 1;
            }
        }
    }

    [[nodiscard]] Error unclear(std::size_t line, std::string_view message, Mend mend) const {
        return with_mend(file_error(file_, line, fmt::format("{}, or 0", message)), std::move(mend));
    }

    Table* table_;
    TextGridOptions options_;
    std::filesystem::path file_;
    std::vector<Warning> notes_;
    std::size_t width_ = 0;
    bool has_blank_corner_ = false;
};

} // namespace

std::vector<Warning> cut_to_grid(Table& table, const TextGridOptions& options, const std::filesystem::path& file) {
    return Framer{table, options, file}.cut();
}

} // namespace wend::io

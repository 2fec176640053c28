#include "pairs/csv_pairs.hpp"

#include "pairs/csv_header.hpp"
#include "text/csv.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::io {
namespace {

constexpr std::size_t max_title_rows = 1000;

Error fault(std::string message) { return {.message = std::move(message)}; }

std::vector<std::size_t> filled_columns(const Row& row) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].empty()) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::string describe_bad_cell(const std::string& cell) {
    if (cell.empty()) {
        return "empty";
    }
    const bool grouped = cell.find_first_not_of("+-0123456789.,' ") == std::string::npos &&
                         std::ranges::count_if(cell, [](char letter) { return letter < '0' && letter != '-'; }) > 1;
    return in_quotes(cell) + (grouped ? "; write it without thousands separators" : ", which is not a finite number");
}

/// As 1,234 could be, and 0,234 and 1,23 couldn't.
bool may_be_grouped(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_of("0123456789"), cell.size()));
    const std::size_t comma = cell.find(',');
    return comma <= 3 && cell.size() == comma + 4 && cell[0] != '0';
}

/// NaN counts, so that a first row of them is refused rather than taken for a title.
bool looks_numeric(const std::string& cell) {
    const std::string word = lower_case(cell);
    return parse_cell(cell) || word == "nan" || word == "-nan" || word == "inf" || word == "-inf";
}

/// The layout of the rows, learnt from the first and from those above it.
class PairTable {
public:
    struct PlacedCell {
        std::string text{};
        std::size_t line = 0;
    };

    explicit PairTable(char separator) : separator_(separator) {}

    /// Whether it is a title or a header, which may come again below. A sentence may hold a few numbers.
    bool takes_as_heading(const Row& row) {
        const std::ptrdiff_t numbers = std::ranges::count_if(row, looks_numeric);
        has_begun_ = has_begun_ || (numbers > 1 && (separator_ != ' ' || 2 * numbers > std::ssize(row)));
        if (!has_begun_) {
            note_header(row);
        }
        return !has_begun_ || row == header_;
    }

    void note_header(const Row& row) {
        if (auto named = has_begun_ ? std::vector<std::size_t>{} : named_columns(row); !named.empty()) {
            columns_ = std::move(named);
            header_ = row;
        }
    }

    /// The first with a comma, if all that was read could as well be whole numbers, the larger ones grouped.
    [[nodiscard]] std::optional<PlacedCell> doubtful_cell() const {
        return separator_ != ';' && has_whole_ && !has_plain_decimal_ ? first_grouped_ : std::nullopt;
    }

    Result<Pair> read(const Row& row, std::size_t line) {
        if (const auto fits = check_width(row); !fits) {
            return fits.error();
        }
        std::vector<double> numbers;
        for (const std::size_t column : columns_) {
            const auto number = read_cell(column < row.size() ? row[column] : "", column);
            if (!number) {
                return number.error();
            }
            numbers.push_back(*number);
            note_commas(row[column], line);
        }
        const std::size_t half = numbers.size() / 2;
        return Pair{place_from(std::span{numbers}.first(half)), place_from(std::span{numbers}.last(half)), line};
    }

private:
    Result<> check_width(const Row& row) {
        const std::vector<std::size_t> filled = filled_columns(row);
        if (!header_.empty()) {
            const bool fits = filled.empty() || filled.back() < header_.size();
            return fits ? Result<>{} : fault("the row has more values than the header has names");
        }
        if (columns_.empty() && (filled.size() == 4 || filled.size() == 6)) {
            for (std::size_t i = 0; i < filled.size(); ++i) {
                columns_.push_back(filled[0] + i);
            }
        }
        if (columns_.empty()) {
            return fault(fmt::format("a row needs 6 numbers (from, then to), or 4 in 2D, but this one has {} values; "
                                     "to have other columns, add a header such as from_x,from_y,from_z,to_x,to_y,to_z",
                                     filled.size()));
        }
        if (filled.size() != columns_.size()) {
            return fault(
                fmt::format("the first row has {} values, but this one has {}", columns_.size(), filled.size()));
        }
        return {};
    }

    Result<double> read_cell(const std::string& cell, std::size_t column) {
        const auto number = parse_cell(cell);
        if (!number) {
            return fault(fmt::format("column {} is {}", column + 1, describe_bad_cell(cell)));
        }
        points_ = points_ || cell.find('.') != std::string::npos;
        commas_ = commas_ || cell.find(',') != std::string::npos;
        if (points_ && commas_) {
            return fault(fmt::format("with {}, the numbers hold both points and commas; use one decimal mark and no "
                                     "thousands separator",
                                     in_quotes(cell)));
        }
        return *number;
    }

    void note_commas(const std::string& cell, std::size_t line) {
        if (cell.find(',') == std::string::npos) {
            has_whole_ = has_whole_ || cell != "0";
        } else if (!may_be_grouped(cell)) {
            has_plain_decimal_ = true;
        } else if (!first_grouped_) {
            first_grouped_ = {cell, line};
        }
    }

    char separator_;
    Row header_;
    std::vector<std::size_t> columns_;
    bool has_begun_ = false;
    bool points_ = false;
    bool commas_ = false;
    bool has_whole_ = false;
    bool has_plain_decimal_ = false;
    std::optional<PlacedCell> first_grouped_;
};

/// A spreadsheet's error, such as #N/A or #REF!, is no comment.
bool is_blank_or_comment(const Row& row) {
    const std::string first = row.empty() ? "" : row[0].substr(0, row[0].find(' '));
    return filled_columns(row).empty() ||
           (first.starts_with('#') && first != "#N/A" && !first.ends_with('!') && !first.ends_with('?'));
}

} // namespace

Place place_from(std::span<const double> numbers) {
    return numbers.size() == 2 ? Place{Vec2{numbers[0], numbers[1]}} : Vec3{numbers[0], numbers[1], numbers[2]};
}

Result<std::vector<Pair>> csv_pairs(std::string_view text, const std::filesystem::path& file) {
    std::vector<Pair> pairs;
    const char separator = separator_of(text).value_or(' ');
    PairTable table{separator};
    std::size_t titles = 0;
    const auto read = read_rows(text, separator, file, [&](const Row& row, std::size_t line) -> Result<> {
        if (is_blank_or_comment(row)) {
            table.note_header(row);
            return {};
        }
        if (table.takes_as_heading(row)) {
            const std::string none = fmt::format("there is no row of coordinates among the first {}", max_title_rows);
            return pairs.empty() && ++titles > max_title_rows ? file_error(file, 0, none) : Result<>{};
        }
        const auto pair = table.read(row, line);
        if (!pair) {
            return file_error(file, line, pair.error().message);
        }
        pairs.push_back(*pair);
        return {};
    });
    if (!read) {
        return read.error();
    }
    if (const auto doubt = table.doubtful_cell()) {
        return file_error(
            file, doubt->line,
            fmt::format(
                "the comma in {} may mark decimals or thousands; write decimal points, and no thousands separators",
                in_quotes(doubt->text)));
    }
    return pairs;
}

} // namespace wend::io

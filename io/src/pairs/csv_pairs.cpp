// Pairs from a table of from and to. Titles may stand above the first row of numbers. Below it, every row must be a
// pair, blank or a # comment.
#include <wend/io/pairs.hpp>

#include "text/csv.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace wend::io {
namespace {

using Columns = std::vector<std::size_t>;

/// Sorts from before to, by what their names say or by their numbers.
std::int64_t order_of_point(const std::string& name) {
    const bool is_start = is_among(name, {"from", "start", "source", "src", "origin", "s", "a"});
    const bool is_goal = is_among(name, {"to", "goal", "end", "target", "destination", "dest", "dst"});
    return parse_integer(name).value_or((is_goal ? 1 : 0) - (is_start ? 1 : 0));
}

/// The columns of from and then of to, for names such as "from_x", "Goal Y (m)", "sz" or "x2". Empty unless the header
/// names exactly two points with the same axes.
Columns named_columns(const Row& header) {
    std::map<std::string, std::map<char, std::size_t>> points;
    for (std::size_t column = 0; column < header.size(); ++column) {
        std::string name = lower_case(header[column].substr(0, header[column].find_first_of("([")));
        std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
        const std::size_t at = name.find_last_of("xyz") + 1 == name.size() ? name.size() - 1 : 0;
        if (const char axis = name.empty() ? ' ' : name[at]; axis >= 'x' && axis <= 'z') {
            points[name.erase(at, 1)].emplace(axis, column);
        }
    }
    std::erase_if(points, [](const auto& point) { return point.second.size() < 2; });
    const auto same_axis = [](const auto& a, const auto& b) { return a.first == b.first; };
    if (points.size() != 2 || !std::ranges::equal(points.begin()->second, points.rbegin()->second, same_axis)) {
        return {};
    }
    std::map<std::tuple<std::int64_t, std::size_t, char>, std::size_t> in_order;
    for (const auto& [name, axes] : points) {
        for (const auto& [axis, column] : axes) {
            in_order[{order_of_point(name), axes.begin()->second, axis}] = column;
        }
    }
    Columns columns;
    std::ranges::transform(in_order, std::back_inserter(columns), [](const auto& entry) { return entry.second; });
    return columns;
}

bool is_filled(const std::string& cell) { return !cell.empty(); }

/// A spreadsheet's error, such as #N/A or #REF!, is no comment.
bool is_blank_or_comment(const Row& row) {
    const std::string first = row.empty() ? "" : row[0].substr(0, row[0].find(' '));
    return std::ranges::none_of(row, is_filled) ||
           (first.starts_with('#') && first != "#N/A" && !first.ends_with('!') && !first.ends_with('?'));
}

/// NaN counts, so that a first row of them is refused. With spaces between cells, a sentence may hold a few numbers.
bool holds_numbers(const Row& row, char separator) {
    const std::ptrdiff_t numbers = std::ranges::count_if(row, [](const std::string& cell) {
        return parse_cell(cell) || is_among(lower_case(cell), {"nan", "-nan", "inf", "-inf"});
    });
    return numbers > 1 && (separator != ' ' || 2 * numbers > std::ssize(row));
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

class PairTable {
public:
    explicit PairTable(char separator) : separator_(separator), has_plain_decimal_(separator == ';') {}

    void add(const Row& row, std::size_t line) {
        constexpr std::size_t most_titles = 1000;
        const bool is_idle = is_blank_or_comment(row);
        if (!pairs_.empty() || (!is_idle && holds_numbers(row, separator_))) {
            is_idle || row == header_ ? void() : add_pair(row, line);
        } else if (Columns named = named_columns(row); !named.empty()) {
            columns_ = std::move(named);
            header_ = row;
        } else if (!is_idle && ++titles_ > most_titles) {
            throw Error{.message = fmt::format("there is no row of coordinates among the first {}", most_titles)};
        }
    }

    std::vector<Pair> finish(const std::filesystem::path& file) {
        if (!grouped_.empty() && has_whole_ && !has_plain_decimal_) {
            throw file_error(file, line_of_grouped_,
                             "the comma in " + in_quotes(grouped_) +
                                 " may mark decimals or thousands; write decimal points, and no thousands separators");
        }
        return std::move(pairs_);
    }

private:
    void add_pair(const Row& row, std::size_t line) {
        check_width(row);
        std::vector<double> numbers;
        for (const std::size_t column : columns_) {
            numbers.push_back(read_cell(column < row.size() ? row[column] : "", column, line));
        }
        const std::size_t half = numbers.size() / 2;
        pairs_.push_back({place_from(std::span{numbers}.first(half)), place_from(std::span{numbers}.last(half)), line});
    }

    void check_width(const Row& row) {
        const auto filled = static_cast<std::size_t>(std::ranges::count_if(row, is_filled));
        if (!header_.empty() &&
            std::any_of(row.begin() + std::min(std::ssize(header_), std::ssize(row)), row.end(), is_filled)) {
            throw Error{.message = "the row has more values than the header has names"};
        }
        if (columns_.empty() && filled != 4 && filled != 6) {
            throw Error{.message = fmt::format(
                            "a row needs 6 numbers (from, then to), or 4 in 2D, but this one has {} values; "
                            "to have other columns, add a header such as from_x,from_y,from_z,to_x,to_y,to_z",
                            filled)};
        }
        if (columns_.empty()) {
            columns_.resize(filled);
            std::iota(columns_.begin(), columns_.end(), std::ranges::find_if(row, is_filled) - row.begin());
        }
        if (header_.empty() && filled != columns_.size()) {
            throw Error{.message =
                            fmt::format("the first row has {} values, but this one has {}", columns_.size(), filled)};
        }
    }

    double read_cell(const std::string& cell, std::size_t column, std::size_t line) {
        const auto number = parse_cell(cell);
        if (!number) {
            throw Error{.message = fmt::format("column {} is {}", column + 1, describe_bad_cell(cell))};
        }
        if (const std::string_view objection = marks_.objection_to(cell); !objection.empty()) {
            throw Error{.message = fmt::format("with {}, {}", in_quotes(cell), objection)};
        }
        if (cell.find(',') == std::string::npos) {
            has_whole_ = has_whole_ || cell != "0";
        } else if (!may_be_grouped(cell)) {
            has_plain_decimal_ = true;
        } else if (grouped_.empty()) {
            grouped_ = cell;
            line_of_grouped_ = line;
        }
        return *number;
    }

    char separator_;
    Row header_;
    Columns columns_;
    std::vector<Pair> pairs_;
    std::size_t titles_ = 0;
    DecimalMarks marks_;
    bool has_whole_ = false;
    bool has_plain_decimal_;
    std::string grouped_; ///< The first number whose comma may group thousands.
    std::size_t line_of_grouped_ = 0;
};

} // namespace

std::vector<Pair> csv_pairs(std::string_view text, const std::filesystem::path& file) {
    const char separator = separator_of(text).value_or(' ');
    PairTable table{separator};
    read_rows(text, separator, file,
              [&](const Row& row, std::size_t line) { in_file(file, [&] { table.add(row, line); }, line); });
    return table.finish(file);
}

} // namespace wend::io

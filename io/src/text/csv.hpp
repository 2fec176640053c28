// Rows of a table, however a spreadsheet or an editor separated them.
#pragma once

#include <wend/result.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend::io {

/// Fields, without their quotes and padding.
using Row = std::vector<std::string>;

/// The first of `;`, tab, `,` and `|` that most rows hold, or else a space if all do. None for a drawing.
std::optional<char> separator_of(std::string_view text);

/// Is given each row, the empty ones too, with the line on which it starts.
using RowVisitor = std::function<void(Row& row, std::size_t line)>;

/// If the separator is a space, a run of them counts once.
void read_rows(std::string_view text, char separator, const std::filesystem::path& file, const RowVisitor& visit);

/// Of one line with commas, as typed in an option.
Row split_at_commas(std::string_view text);

/// Also accepts a decimal comma and the typographic minus.
std::optional<double> parse_cell(std::string_view cell);

/// Where some numbers have points and others commas, one of the two may group thousands.
class DecimalMarks {
public:
    /// Empty, unless the marks of the numbers so far are mixed.
    std::string_view objection_to(std::string_view number);

private:
    bool has_points_ = false;
    bool has_commas_ = false;
};

} // namespace wend::io

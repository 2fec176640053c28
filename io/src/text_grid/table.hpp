// A text file's cells, before any is given a meaning.
#pragma once

#include <wend/io/bake_options.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend::io {

struct TableValue {
    std::string text{};
    std::optional<double> number{};
    std::size_t count = 0; ///< In the whole file.
};

/// What people write for walls and floor.
enum class UsualValue : std::uint8_t { none, wall, floor, marker };
UsualValue usual_value(const TableValue& value);

struct TableRow {
    std::size_t line = 0;
    std::vector<std::uint32_t> cells{}; ///< Places in `Table::values`.
};

struct Table {
    static constexpr std::uint32_t blank = 0;
    static constexpr std::size_t max_cells = std::size_t{1} << 26U;
    static constexpr std::size_t max_values = std::size_t{1} << 22U;

    std::optional<char> separator{}; ///< None if each character is a cell.
    std::vector<TableValue> values{};
    std::vector<TableRow> rows{}; ///< The empty ones too.
};

/// From the line after the first `skipped`.
Table read_table(std::string_view text, std::size_t skipped, const std::filesystem::path& file);
/// Removes titles, a header, row numbers and margins, and counts the values anew. Rows may still differ in length.
/// It gives a note for what it left out unasked.
std::vector<Warning> cut_to_grid(Table& table, const TextGridOptions& options, const std::filesystem::path& file);

Error table_too_large(const std::filesystem::path& file, std::size_t line);

} // namespace wend::io

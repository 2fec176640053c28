#include "text/csv.hpp"

#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <wend/io/words.hpp>

#include <csv.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <ranges>

namespace wend::io {
namespace {

constexpr std::size_t max_row_bytes = std::size_t{4} << 20U;

std::string replaced(std::string text, std::string_view old, char replacement) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++kept) {
        const bool found = std::string_view{text}.substr(i).starts_with(old);
        text[kept] = found ? replacement : text[i];
        i += found ? old.size() : 1;
    }
    text.resize(kept);
    return text;
}

/// The last of its lines, since titles come first, and without those that hold words unless all do.
std::deque<std::string_view> sample_rows(std::string_view text) {
    constexpr std::size_t most_rows = 64;
    constexpr std::size_t most_bytes = 4096;
    std::deque<std::string_view> rows;
    while (!text.empty()) {
        if (const std::string_view line = take_line(text); !trimmed(line).empty()) {
            rows.push_back(line.substr(0, most_bytes));
        }
        rows.erase(rows.begin(), rows.begin() + (rows.size() > 2 * most_rows ? 1 : 0));
    }
    rows.erase(rows.begin(), rows.begin() + std::ssize(rows) / 3);
    if (!std::ranges::all_of(rows, has_word)) {
        std::erase_if(rows, has_word);
    }
    return rows;
}

/// Only numbers and words are aligned with several spaces. Between signs, those are a drawing's floor.
bool is_spaced(std::string_view row) {
    row = trimmed(row);
    const bool has_values = row.find_first_of("0123456789") != std::string_view::npos || has_word(row);
    return row.find(' ') != std::string_view::npos && (has_values || row.find("  ") == std::string_view::npos);
}

struct RowInHand {
    Row fields{};
    bool is_whole = false;

    static void add_field(void* text, std::size_t size, void* self) {
        const std::string field = size == 0 ? "" : replaced({static_cast<const char*>(text), size}, "\u00A0", ' ');
        static_cast<RowInHand*>(self)->fields.emplace_back(trimmed(field));
    }
    static void end(int /*line_end*/, void* self) { static_cast<RowInHand*>(self)->is_whole = true; }
};

} // namespace

std::optional<char> separator_of(std::string_view text) {
    const std::deque<std::string_view> rows = sample_rows(text);
    for (const char separator : {';', '\t', ',', '|'}) {
        const auto holds_it = [&](std::string_view row) { return row.find(separator) != std::string_view::npos; };
        if (2 * std::ranges::count_if(rows, holds_it) > std::ssize(rows)) {
            return separator;
        }
    }
    return std::ranges::all_of(rows, is_spaced) ? std::optional{' '} : std::nullopt;
}

void read_rows(std::string_view text, char separator, const std::filesystem::path& file, const RowVisitor& visit) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner{&parser, csv_free};
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, std::size_t{1} << 16U);
    for (std::size_t lines = 0; !text.empty();) {
        const std::size_t first_line = lines + 1;
        RowInHand row;
        for (std::size_t bytes = 0; !row.is_whole; ++lines) {
            const bool has_ended = text.empty();
            const std::string_view line = take_line(text);
            bytes += line.size() + 1;
            if (has_ended || bytes > max_row_bytes) {
                throw has_ended
                    ? file_error(file, first_line, "a quote that opens here is never closed")
                    : file_error(file, first_line, "the row is over the limit of 4 MiB", ErrorCode::limit_exceeded);
            }
            for (const std::string_view part : {line, std::string_view{"\n"}}) {
                csv_parse(&parser, part.data(), part.size(), RowInHand::add_field, RowInHand::end, &row);
            }
        }
        std::erase_if(row.fields, [&](const std::string& field) { return separator == ' ' && field.empty(); });
        visit(row.fields, first_line);
    }
}

Row split_at_commas(std::string_view text) {
    Row fields;
    for (const auto field : std::views::split(text, ',')) {
        fields.emplace_back(trimmed({field.begin(), field.end()}));
    }
    return fields;
}

std::optional<double> parse_cell(std::string_view cell) {
    return parse_number(replaced(replaced(std::string{cell}, "\u2212", '-'), ",", '.'));
}

std::string_view DecimalMarks::objection_to(std::string_view number) {
    has_points_ = has_points_ || number.find('.') != std::string_view::npos;
    has_commas_ = has_commas_ || number.find(',') != std::string_view::npos;
    return has_points_ && has_commas_
               ? "the numbers hold both points and commas; use one decimal mark, and no thousands separator"
               : "";
}

} // namespace wend::io

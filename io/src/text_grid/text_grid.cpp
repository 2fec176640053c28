// A CSV or a drawing in characters as a grid.
#include <wend/io/source.hpp>

#include <wend/io/words.hpp>

#include "level/named_cells.hpp"
#include "text/csv.hpp"
#include "text/text_file.hpp"
#include "text/unicode.hpp"
#include "text_grid/table.hpp"

#include <wend/filter.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace wend::io {
namespace {

constexpr std::size_t max_text_grid_bytes = std::size_t{256} << 20U;
constexpr std::string_view blank_name = "blank";

bool names_value(const std::string& name, const TableValue& value) {
    if (value.text.empty()) {
        return lower_case(name) == blank_name || name == " ";
    }
    if (value.number) {
        return parse_cell(name) == value.number;
    }
    return is_one_character(name) ? name == value.text : lower_case(name) == lower_case(value.text);
}

/// Whoever blocks water doesn't mean the walls to open. Whoever blocks the floor does, or a number, if `wall` is one
/// too.
bool overturns_wall(const std::string& blocked, const TableValue& wall) {
    const TableValue named{blocked, parse_cell(blocked)};
    return named.number ? wall.number.has_value() : usual_value(named) == UsualValue::floor;
}

/// Gives each of a table's values its meaning.
class ValueReader {
public:
    ValueReader(Table table, const BakeOptions& options, std::filesystem::path file)
        : table_(std::move(table)), options_(&options), file_(std::move(file)), named_(options.map),
          meanings_(table_.values.size()) {
        for (const TableRow& row : table_.rows) {
            columns_ = std::max(columns_, row.cells.size());
        }
    }

    TileMap read(std::vector<Warning> notes) {
        notes_ = std::move(notes);
        check_size();
        settle_values();
        settle_blanks();
        check_names();
        const auto meaning = [&](Cell cell, Vec3) { return meanings_[value_at(cell.x, cell.y)]; };
        return {
            .grid = or_throw(Grid::from_test(layout(), meaning)), .blocking = blocking(), .notes = std::move(notes_)};
    }

private:
    [[nodiscard]] GridLayout layout() const {
        return {.columns = static_cast<std::int32_t>(columns_),
                .rows = static_cast<std::int32_t>(table_.rows.size()),
                .up = Up::z,
                .unit = options_->unit.value_or(1)};
    }

    [[nodiscard]] std::uint32_t value_at(std::size_t x, std::size_t y) const {
        const std::vector<std::uint32_t>& cells = table_.rows[y].cells;
        return x < cells.size() ? cells[x] : Table::blank;
    }

    void check_size() {
        const std::size_t cells = columns_ * table_.rows.size();
        if (std::max(columns_, table_.rows.size()) > GridLayout::max_side || cells > Table::max_cells) {
            throw table_too_large(file_, 0);
        }
        std::size_t& blanks = table_.values[Table::blank].count;
        blanks = cells;
        for (const TableValue& value : std::span{table_.values}.subspan(1)) {
            blanks -= value.count;
        }
    }

    void settle_values() {
        DecimalMarks marks;
        for (std::size_t i = 1; i < table_.values.size(); ++i) {
            const TableValue& value = table_.values[i];
            if (const auto objection = marks.objection_to(value.count > 0 && value.number ? value.text : "");
                !objection.empty()) {
                throw fault(i, objection);
            }
            auto meaning = value.count == 0 ? CellData{} : named_cell(value);
            meaning = meaning ? meaning : unnamed_cell(value);
            if (!meaning) {
                throw unknown_value(i);
            }
            meanings_[i] = *meaning;
        }
        const auto is_one = [](const TableValue& value) { return value.count > 0 && value.number == 1.0; };
        if (!options_->map.any() && !reads_costs() && std::ranges::any_of(table_.values, is_one)) {
            notes_.push_back({"1 was taken as blocked, and 0 as open", {"walkable", "1"}});
        }
    }

    std::optional<CellData> named_cell(const TableValue& value) {
        return named_.cell([&](std::size_t name) { return names_value(named_.names()[name].text, value); });
    }

    [[nodiscard]] bool reads_costs() const { return options_->text_grid.values_are_costs.value_or(false); }

    [[nodiscard]] std::optional<CellData> unnamed_cell(const TableValue& value) const {
        const std::optional<double> number = lower_case(value.text) == "inf" ? 0.0 : value.number;
        if (!options_->map.walkable.empty()) {
            return CellData{.open = false};
        }
        if (reads_costs() && number) {
            const auto priced = *number >= min_cost && *number <= max_cost
                                    ? std::optional{CellData{.cost = static_cast<float>(*number)}}
                                    : std::nullopt;
            return *number <= 0 ? CellData{.open = false} : priced;
        }
        const UsualValue usual = usual_value(value);
        const std::vector<std::string>& blocked = options_->map.blocked;
        const auto is_of_blanks = [](const std::string& name) { return names_value(name, {}); };
        if (usual == UsualValue::none && (reads_costs() || std::ranges::all_of(blocked, is_of_blanks))) {
            return std::nullopt;
        }
        const auto frees_it = [&](const std::string& name) { return overturns_wall(name, value); };
        return CellData{.open = usual != UsualValue::wall || std::ranges::any_of(blocked, frees_it)};
    }

    /// Blanks are either how the floor is written, or cells that someone forgot.
    void settle_blanks() {
        const TableValue& blank = table_.values[Table::blank];
        if (const auto named = blank.count == 0 ? CellData{} : named_cell(blank)) {
            meanings_[Table::blank] = *named;
            return;
        }
        std::size_t open = 0;
        for (std::size_t i = 1; i < table_.values.size(); ++i) {
            open += meanings_[i].open ? table_.values[i].count : 0;
        }
        const bool marks_floor =
            reads_costs() || !options_->map.walkable.empty() || std::ranges::any_of(table_.values, is_written_floor);
        if (marks_floor || blank.count <= open / 2) {
            throw missing_cell();
        }
    }

    static bool is_written_floor(const TableValue& value) {
        return value.count > 0 && usual_value(value) == UsualValue::floor;
    }

    void check_names() {
        if (const NamedCells::Name* name = named_.unused()) {
            throw Error{ErrorCode::invalid_file,
                        fmt::format("no cell is {}; the values are {}", in_quotes(name->text), listed(false)),
                        {std::string{name->setting}}};
        }
    }

    [[nodiscard]] std::string listed(bool only_blocked) const {
        std::vector<std::string> texts;
        for (std::size_t i = 0; i < table_.values.size(); ++i) {
            if (table_.values[i].count > 0 && !(only_blocked && meanings_[i].open)) {
                texts.emplace_back(i == Table::blank ? blank_name : table_.values[i].text);
            }
        }
        return quoted_values(texts);
    }

    [[nodiscard]] std::string blocking() const { return listed(true).empty() ? "nothing" : listed(true); }

    [[nodiscard]] Error unknown_value(std::size_t place) const {
        const TableValue& value = table_.values[place];
        if (reads_costs() && value.number) {
            return fault(place, fmt::format("a cost must be from {:g} to {:g}", min_cost, max_cost));
        }
        if (const TableRow& first = table_.rows.front();
            first.cells.size() < columns_ && std::cmp_equal(std::ranges::count(first.cells, place), value.count)) {
            return with_mend(fault(place, "this short row may be a heading"),
                             {"skip_rows", std::to_string(first.line)});
        }
        if (value.number == -1) { // How Tiled writes an empty cell, which as a cost would block.
            return with_mend(
                fault(place,
                      fmt::format(
                          "that has no usual meaning. The values are {}; name those that block, or those that don't",
                          listed(false))),
                {"walkable", "-1"});
        }
        const std::string_view other = value.number ? "read the numbers as costs" : "give it a cost";
        return with_mend(fault(place, fmt::format("that has no usual meaning. The values are {}; name those that "
                                                  "block, or {}",
                                                  listed(false), other)),
                         value.number ? Mend{"values_are_costs", "true"} : Mend{"blocked", value.text});
    }

    [[nodiscard]] Error missing_cell() const {
        constexpr std::string_view advice = "mend it, or say what blank cells are";
        const Mend of_blanks{"blocked", std::string{blank_name}};
        const std::size_t usual = table_.rows[table_.rows.size() / 2].cells.size();
        const auto odd =
            std::ranges::find_if(table_.rows, [&](const TableRow& row) { return row.cells.size() != usual; });
        if (odd == table_.rows.end()) {
            return with_mend(fault(Table::blank, fmt::format("the floor isn't written so; {}", advice)), of_blanks);
        }
        const std::string message = fmt::format("this row has {} cells, but line {} has {}; {}", odd->cells.size(),
                                                table_.rows[table_.rows.size() / 2].line, usual, advice);
        return with_mend(file_error(file_, odd->line, message),
                         odd == table_.rows.begin() ? Mend{"skip_rows", std::to_string(odd->line)} : of_blanks);
    }

    /// At the first cell with this value.
    [[nodiscard]] Error fault(std::size_t place, std::string_view objection) const {
        std::size_t cell = 0;
        while (value_at(cell % columns_, cell / columns_) != place) {
            ++cell;
        }
        const std::string what = place == Table::blank ? std::string{blank_name} : in_quotes(table_.values[place].text);
        return file_error(file_, table_.rows[cell / columns_].line,
                          fmt::format("cell {},{} is {}, but {}", cell % columns_, cell / columns_, what, objection));
    }

    Table table_;
    const BakeOptions* options_;
    std::filesystem::path file_;
    NamedCells named_;
    std::vector<CellData> meanings_;
    std::size_t columns_ = 0;
    std::vector<Warning> notes_;
};

} // namespace

TileMap read_text_grid(const std::filesystem::path& file, const BakeOptions& options) {
    Table table = read_table(read_text_file(file, max_text_grid_bytes), options.text_grid.skip_rows.value_or(0), file);
    std::vector<Warning> notes = cut_to_grid(table, options.text_grid, file);
    return ValueReader{std::move(table), options, file}.read(std::move(notes));
}

} // namespace wend::io

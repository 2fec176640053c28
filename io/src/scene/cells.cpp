// A scene's changes to the cells of its grid.
#include "scene/sections.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wend::io {
namespace {

Cell read_cell(const Field& field) {
    const std::vector<Field> numbers = field.items();
    if (numbers.size() != 2) {
        field.complain("must be a column and a row, such as [3, 12]");
        return {};
    }
    const auto whole = [](const Field& number) {
        return static_cast<std::int32_t>(number.whole_number(0, GridLayout::max_side).value_or(0));
    };
    return {whole(numbers[0]), whole(numbers[1])};
}

void set_rectangle(const SceneCells& cells, Grid& grid) {
    for (std::int32_t y = std::min(cells.from.y, cells.to.y); y <= std::max(cells.from.y, cells.to.y); ++y) {
        for (std::int32_t x = std::min(cells.from.x, cells.to.x); x <= std::max(cells.from.x, cells.to.x); ++x) {
            const CellData old = grid.at({x, y});
            or_throw(grid.set({x, y}, {cells.open, old.area, cells.cost, old.height}));
        }
    }
}

} // namespace

std::vector<SceneCells> read_cells(const Field& list) {
    std::vector<SceneCells> all;
    for (const Field& field : list.items()) {
        field.expect_keys({"from", "to", "open", "cost"});
        const Cell from = read_cell(field.required("from"));
        all.push_back(
            {.from = from,
             .to = field["to"] ? read_cell(field["to"]) : from,
             .open = field["open"].boolean().value_or(true),
             .cost = static_cast<float>(field["cost"].number({.least = min_cost, .most = max_cost}).value_or(1)),
             .line = field.line()});
    }
    return all;
}

void set_cells(std::span<const SceneCells> cells, Grid& grid) {
    for (const SceneCells& rectangle : cells) {
        reworded([&] { set_rectangle(rectangle, grid); },
                 [&](const Error& error) {
                     return Error{error.code,
                                  fmt::format(R"(the scene's "cells" on line {}: {})", rectangle.line, error.message)};
                 });
    }
}

} // namespace wend::io

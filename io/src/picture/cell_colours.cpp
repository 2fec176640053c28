#include "picture/cell_colours.hpp"

#include <fmt/core.h>

namespace wend::io {
namespace {

/// Expanded cells darken in the order of expansion, from shade 1 to this.
constexpr std::uint8_t last_shade = 32;
constexpr std::uint8_t waiting_shade = 255;

float share(float value, float least, float most) { return most > least ? (value - least) / (most - least) : 0; }

} // namespace

CellColours::CellColours(const Grid& grid, const AreaColours& areas, std::span<const SearchedCell> searched)
    : grid_(&grid), areas_(&areas) {
    const GridLayout& layout = grid.layout();
    for (std::int32_t y = 0; y < layout.rows; ++y) {
        for (std::int32_t x = 0; x < layout.columns; ++x) {
            survey(grid.at({x, y}));
        }
    }
    // Or a ripple in level ground would take the whole range of shades.
    highest_ = highest_ - lowest_ < layout.cell_size / 10 ? lowest_ : highest_;
    if (!searched.empty()) {
        shades_.resize(static_cast<std::size_t>(layout.columns) * layout.rows);
        mark(searched);
    }
}

Colour CellColours::of(Cell cell) const {
    const CellData data = grid_->at(cell);
    const std::uint8_t shade = shades_.empty() ? 0 : shades_[index_of(cell)];
    if (shade == 0) {
        return ground(data);
    }
    const Colour search = shade == waiting_shade
                              ? palette::waiting
                              : mix(palette::expanded_first, palette::expanded_last, share(shade, 1, last_shade));
    return ground(data) == palette::open_cell ? search : mix(search, ground(data), 0.4F);
}

std::vector<Swatch> CellColours::key() const {
    std::vector<Swatch> key{ground_swatch(palette::open_cell, "open"), ground_swatch(palette::section, "blocked")};
    key.insert(key.end(), areas_->key().begin(), areas_->key().end());
    if (dearest_ > cheapest_) {
        key.push_back(ground_swatch(ground({.cost = dearest_, .height = lowest_}),
                                    fmt::format("darker: cost up to {:.3g}", dearest_)));
    }
    if (highest_ > lowest_) {
        key.push_back(ground_swatch(ground({.cost = cheapest_, .height = highest_}),
                                    fmt::format("browner: up to {:.3g} higher", highest_ - lowest_)));
    }
    if (!shades_.empty()) {
        key.push_back(ground_swatch(palette::expanded_last, fmt::format("{} expanded, later darker", expanded_)));
        key.push_back(ground_swatch(palette::waiting, fmt::format("{} waiting", waiting_)));
    }
    return key;
}

void CellColours::survey(const CellData& data) {
    if (data.open) {
        lowest_ = std::min(lowest_, data.height);
        highest_ = std::max(highest_, data.height);
        cheapest_ = std::min(cheapest_, data.cost);
        dearest_ = std::max(dearest_, data.cost);
    }
}

void CellColours::mark(std::span<const SearchedCell> searched) {
    expanded_ = std::ranges::count(searched, true, &SearchedCell::expanded);
    waiting_ = searched.size() - expanded_;
    std::size_t order = 0;
    for (const SearchedCell& seen : searched) {
        if (grid_->contains(seen.cell)) {
            shades_[index_of(seen.cell)] =
                seen.expanded ? static_cast<std::uint8_t>(1 + order++ * last_shade / expanded_) : waiting_shade;
        }
    }
}

Colour CellColours::ground(const CellData& data) const {
    if (!data.open) {
        return palette::section;
    }
    Colour colour = areas_->of(data.area, palette::open_cell);
    if (data.height > lowest_ && highest_ > lowest_) {
        colour = mix(colour, palette::high_cell, 0.8F * share(data.height, lowest_, highest_));
    }
    if (data.cost > cheapest_) {
        colour = colour * (1 - 0.25F * share(std::log(data.cost), std::log(cheapest_), std::log(dearest_)));
    }
    return colour;
}

std::size_t CellColours::index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * grid_->layout().columns + cell.x;
}

} // namespace wend::io

#include "tile_map/map_cells.hpp"

#include "tile_map/inventory.hpp"
#include "tile_map/map_limits.hpp"
#include "tile_map/map_painter.hpp"

#include <wend/filter.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

using Reasons = std::vector<std::string>;

Result<> check_map_numbers(const MapOptions& options) {
    if (const auto parts = options.subdivide.value_or(1); parts < 1 || parts > MapOptions::max_subdivision) {
        return Error{.message = fmt::format("subdivide is {}, but must be 1 to {}", parts, MapOptions::max_subdivision),
                     .mend = {"subdivide"}};
    }
    for (const auto& [what, cost] : options.costs) {
        if (std::isnan(cost) || cost < min_cost || cost > max_cost) {
            return Error{.message = fmt::format("the cost of {} is {}, but must be {:g} to {:g}", in_quotes(what), cost,
                                                min_cost, max_cost),
                         .mend = {"costs"}};
        }
    }
    return {};
}

std::string listed_reasons(const Reasons& reasons) {
    return short_list(reasons.size(), [&](std::size_t i) { return reasons[i]; });
}

class CellChooser {
public:
    CellChooser(const EditorMap& map, const GridLayout& layout, const MapOptions& options)
        : map_(&map), options_(&options), painter_(map, layout, options.walkable.empty()) {}

    Result<TileMap> choose() {
        for (const std::string& what : options_->walkable) {
            paint(what, {Ink::Kind::walkable}, "walkable", walkable_);
        }
        for (const std::string& what : options_->blocked) {
            paint(what, {Ink::Kind::block}, "blocked", blocked_);
        }
        if (options_->blocked.empty() && options_->walkable.empty()) {
            paint_usual();
        }
        Reasons priced;
        for (const auto& [what, cost] : options_->costs) {
            paint(what, {Ink::Kind::price, static_cast<float>(cost)}, "costs", priced);
        }
        return finish();
    }

private:
    void paint(std::string_view what, Ink ink, const std::string& setting, Reasons& reasons) {
        if (failure_) {
            return;
        }
        auto choice = Choice::parse(what, *map_);
        if (choice) {
            painter_.paint(*choice, ink);
            reasons.insert(reasons.end(), choice->reasons().begin(), choice->reasons().end());
        }
        if (!choice || !choice->found()) {
            const std::string cause =
                choice ? fmt::format("nothing in the map answers to {}", in_quotes(what)) : choice.error().message;
            failure_ = {.message = fmt::format("{}. {}", cause, inventory_of(*map_)),
                        .mend = {setting, setting == "costs" ? "" : likely_choice(*map_, what)}};
        }
    }

    void paint_usual() {
        Choice usual = Choice::usual(*map_);
        painter_.paint(usual, {Ink::Kind::block});
        blocked_.assign(usual.reasons().begin(), usual.reasons().end());
        if (!usual.found() && options_->costs.empty()) {
            failure_ = {.message =
                            "nothing has a name such as collision, walls, collides or solid, so say what blocks: "
                            "a layer, a tile, or none. " +
                            inventory_of(*map_),
                        .mend = {"blocked", likely_choice(*map_)}};
        }
    }

    [[nodiscard]] std::string blocking() const {
        if (options_->walkable.empty()) {
            return blocked_.empty() ? "nothing" : listed_reasons(blocked_);
        }
        return fmt::format("{}{}all but {}", listed_reasons(blocked_), blocked_.empty() ? "" : ", and ",
                           walkable_.empty() ? "nothing" : listed_reasons(walkable_));
    }

    [[nodiscard]] Result<TileMap> finish() const {
        if (failure_) {
            return *failure_;
        }
        if (painter_.canvas().exhausted()) {
            return Error{ErrorCode::limit_exceeded,
                         fmt::format("its layers and shapes take over {} steps to paint, which is the limit",
                                     map_limits::painting_steps),
                         {options_->subdivide.value_or(1) > 1 ? "subdivide" : ""}};
        }
        auto grid = painter_.canvas().to_grid();
        return grid ? Result<TileMap>{TileMap{*std::move(grid), blocking()}} : grid.error();
    }

    const EditorMap* map_;
    const MapOptions* options_;
    MapPainter painter_;
    Reasons walkable_;
    Reasons blocked_;
    std::optional<Error> failure_;
};

} // namespace

Result<TileMap> choose_cells(const EditorMap& map, const MapOptions& options, double unit) {
    const auto valid = check_map_numbers(options);
    const auto layout = valid ? layout_for(map, options.subdivide.value_or(1), unit) : valid.error();
    return layout ? CellChooser{map, *layout, options}.choose() : layout.error();
}

} // namespace wend::io

// From a map and the options to a grid.
#include "tile_map/choice.hpp"

#include "tile_map/map_limits.hpp"
#include "tile_map/map_painter.hpp"

#include <wend/filter.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

using Reasons = std::vector<std::string>;

std::string listed_reasons(const Reasons& reasons) {
    return short_list(reasons.size(), [&](std::size_t i) { return reasons[i]; });
}

class CellChooser {
public:
    CellChooser(const EditorMap& map, const GridLayout& layout, const MapOptions& options)
        : map_(&map), options_(&options), painter_(map, layout, options.walkable.empty()) {}

    TileMap choose() {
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
        const auto refusal = [&](const Error& cause) {
            return Error{.message = fmt::format("{}. {}", cause.message, inventory_of(*map_)),
                         .mend = {setting, setting == "costs" ? "" : likely_choice(*map_, what)}};
        };
        Choice choice = reworded([&] { return Choice::parse(what, *map_); }, refusal);
        painter_.paint(choice, ink);
        reasons.insert(reasons.end(), choice.reasons().begin(), choice.reasons().end());
        if (!choice.found()) {
            throw refusal({.message = fmt::format("nothing in the map answers to {}", in_quotes(what))});
        }
    }

    void paint_usual() {
        Choice usual = Choice::usual(*map_);
        painter_.paint(usual, {Ink::Kind::block});
        blocked_.assign(usual.reasons().begin(), usual.reasons().end());
        if (!usual.found() && options_->costs.empty()) {
            throw Error{.message =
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

    [[nodiscard]] TileMap finish() const {

        if (painter_.canvas().exhausted()) {
            throw Error{ErrorCode::limit_exceeded,
                        fmt::format("its layers and shapes take over {} steps to paint, which is the limit",
                                    map_limits::painting_steps),
                        {options_->subdivide.value_or(1) > 1 ? "subdivide" : ""}};
        }
        return {painter_.canvas().to_grid(), blocking()};
    }

    const EditorMap* map_;
    const MapOptions* options_;
    MapPainter painter_;
    Reasons walkable_;
    Reasons blocked_;
};

} // namespace

TileMap choose_cells(const EditorMap& map, const MapOptions& options, double unit) {
    return CellChooser{map, layout_for(map, options.subdivide.value_or(1), unit), options}.choose();
}

} // namespace wend::io

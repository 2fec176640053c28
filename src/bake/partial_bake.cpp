#include "bake/partial_bake.hpp"

#include "bake/link_rules.hpp"
#include "base/sort.hpp"

namespace wend::detail {
namespace {

Vector<Index> unbaked_exits(const RawLevel& level, std::span<const SmallIsland> small_islands) {
    Vector<Index> tiles;
    for (const SmallIsland& small_island : small_islands) {
        for (const Point place : small_island.exits) {
            if (const Index tile = level.usual().tiling->find(place); tile != none && level.is_baked[tile] == 0) {
                tiles.push_back(tile);
            }
        }
    }
    sort_distinct(tiles);
    return tiles;
}

} // namespace

std::int32_t link_rings(const Parameters& parameters) {
    std::int32_t rings = 0;
    for (Index floor = 0; parameters.recipe.makes_links() && floor < count_floors(parameters); ++floor) {
        rings =
            std::max(rings, LinkRules(parameters_of_floor(parameters, floor)).reach() / parameters.tile_pitches() + 1);
    }
    return rings;
}

// A change affects small islands, and through them links; and those rest on further floor, and further small islands.
Box places_to_read(const Box& core, const Parameters& parameters) {
    const std::int32_t small_island = longest_small_island(parameters);
    const std::int32_t small_island_rings = small_island > 0 ? small_island / parameters.tile_pitches() + 1 : 0;
    return core.grown(2 * (small_island_rings + link_rings(parameters)))
        .within(places_under(usable_lattice, parameters).grown(2));
}

Box reach_of_places(const Box& core, const Parameters& parameters) {
    const Box places = places_to_read(core, parameters);
    return Box{parameters.tile_box(places.min).min, parameters.tile_box(places.max).max}.grown(bake_margin(parameters) +
                                                                                               1);
}

Result<Vector<SmallIsland>> follow_small_islands(RawLevel& level, const RawTiles& raw, const Box& left_out,
                                                 FunctionRef<bool(const SmallIsland&)> matters) {
    const auto is_outside = [&](Index tile) { return !left_out.holds(raw.tiling->tiles[tile]); };
    for (;;) {
        Vector<SmallIsland> small_islands = find_small_islands(raw, raw.tiles_where(is_outside));
        std::erase_if(small_islands, [&](const SmallIsland& small_island) { return !matters(small_island); });
        Vector<Index> missing = unbaked_exits(level, small_islands);
        if (missing.empty()) {
            return small_islands;
        }
        if (const Result<> baked = level.bake(std::move(missing)); !baked) {
            return baked.error();
        }
    }
}

Result<> bake_surroundings(RawLevel& level, const Vector<Index>& around) {
    const auto is_around = [&](const SmallIsland& small_island) {
        return std::any_of(small_island.tiles.begin(), small_island.tiles.end(),
                           [&](Index tile) { return std::binary_search(around.begin(), around.end(), tile); });
    };
    if (Result<> baked = level.bake(around); !baked) {
        return baked;
    }
    for (const RawTiles& raw : level.floors) {
        if (const auto followed = follow_small_islands(level, raw, {}, is_around); !followed) {
            return followed.error();
        }
    }
    return {};
}

} // namespace wend::detail

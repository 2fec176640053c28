#include "bake/finish_tiles.hpp"

#include "bake/sight_batches.hpp"
#include "bake/small_islands.hpp"
#include "bake/tile_links.hpp"
#include "base/assert.hpp"
#include "base/parallel.hpp"

#include <algorithm>

namespace wend::detail {

Result<Tiles> finish_tiles(RawLevel& level, std::span<const Index> wanted, std::span<const Index> around) {
    WEND_ASSERT(std::is_sorted(wanted.begin(), wanted.end()) && std::is_sorted(around.begin(), around.end()));
    const Parameters& parameters = level.job.parameters;
    const bool needs_links = parameters.recipe.makes_links() && !wanted.empty();
    Vector<TileLinks> links;
    for (RawTiles& raw : level.floors) {
        drop_small_islands(raw);
        Result<TileLinks> found = needs_links ? find_links(raw, wanted, around) : TileLinks(wanted.size());
        if (!found) {
            return found.error();
        }
        links.push_back(std::move(*found));
    }
    Tiles tiles(wanted.size());
    parallel_for<SightBatcher>(level.job.scheduler, count(wanted), [&](SightBatcher& batcher, Index item) {
        const Index number = wanted[item];
        const Tiling& tiling = *level.usual().tiling;
        const auto take_floor = [&](Index floor) {
            auto own = make_shared_object<Tile>(tiling.tiles[number], std::move(level.floors[floor].layers[number]));
            own->links = std::move(links[floor][item]);
            return own;
        };
        const std::shared_ptr<Tile> tile = take_floor(0);
        for (Index floor = 1; floor < count(level.floors); ++floor) {
            if (auto other = take_floor(floor); !have_same_floor(*tile, *other, parameters)) {
                tile->other_floors.resize(floor);
                tile->other_floors.back() = std::move(other);
            }
        }
        if (parameters.recipe.sight) {
            tile->triangles =
                batcher.pack(*level.usual().soup, tiling.triangles[number], parameters.tile_box(tile->at), parameters);
        }
        tiles[item] = tile;
    });
    std::erase_if(tiles, [](const auto& tile) { return tile->is_empty(); });
    return tiles;
}

} // namespace wend::detail

#include "bake/finish_tiles.hpp"

#include "bake/sight_batches.hpp"
#include "bake/tile_links.hpp"
#include "base/assert.hpp"
#include "base/parallel.hpp"

#include <algorithm>

namespace wend::detail {

Result<Tiles> finish_tiles(RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around) {
    WEND_ASSERT(std::is_sorted(wanted.begin(), wanted.end()) && std::is_sorted(around.begin(), around.end()));
    const Parameters& parameters = raw.job.parameters;
    const bool needs_links = parameters.recipe.makes_links() && !wanted.empty();
    Result<TileLinks> links = needs_links ? find_links(raw, wanted, around) : TileLinks(wanted.size());
    if (!links) {
        return links.error();
    }
    Tiles tiles(wanted.size());
    parallel_for<SightBatcher>(raw.job.scheduler, count(wanted), [&](SightBatcher& batcher, Index item) {
        const Index number = wanted[item];
        auto tile = make_shared_object<Tile>(raw.tiling.tiles[number], std::move(raw.layers[number]));
        tile->links = std::move((*links)[item]);
        if (parameters.recipe.sight) {
            tile->triangles =
                batcher.pack(raw.soup, raw.tiling.triangles[number], parameters.tile_box(tile->at), parameters);
        }
        tiles[item] = std::move(tile);
    });
    std::erase_if(tiles, [](const auto& tile) { return tile->is_empty(); });
    return tiles;
}

} // namespace wend::detail

#include "bake/raw_tiles.hpp"

#include "bake/tile_baker.hpp"
#include "base/parallel.hpp"

namespace wend::detail {

std::int32_t bake_margin(const Parameters& parameters) { return Rules(parameters).margin * cell_pitches + 1; }

Result<RawLevel> RawLevel::sort(const BakeJob& job, const Box& places) {
    const Parameters& parameters = job.parameters;
    Soup soup = make_soup(*job.level, parameters);
    Result<Tiling> tiling = Tiling{};
    parallel_for(job.scheduler, 2, [&](Index task) {
        if (task == 0) {
            tiling = sort_into_tiles(soup.vertices, soup.triangles, bake_margin(parameters), parameters, places);
        } else {
            classify(soup, *job.level, parameters.recipe.faces, parameters);
        }
    });
    if (!tiling) {
        return tiling.error();
    }
    const std::size_t tiles = tiling->tiles.size();
    const auto shared_soup = make_shared_object<Soup>(std::move(soup));
    const auto shared_tiling = make_shared_object<Tiling>(std::move(*tiling));
    RawLevel level{job, {}, Vector<std::uint8_t>(tiles)};
    for (Index floor = 0; floor < count_floors(parameters); ++floor) {
        RawTiles& raw =
            level.floors.emplace_back(RawTiles{job, shared_soup, shared_tiling, Vector<Vector<Layer>>(tiles)});
        raw.job.parameters = parameters_of_floor(parameters, floor);
    }
    return level;
}

Result<> RawLevel::bake(Vector<Index> tiles) {
    std::erase_if(tiles, [this](Index tile) { return is_baked[tile] != 0; });
    job.progress->tiles_total += count(tiles);
    parallel_for<TileBaker>(job.scheduler, count(tiles), [&](TileBaker& baker, Index item) {
        if (const Index tile = tiles[item]; !job.progress->cancel) {
            const Tiling& tiling = *usual().tiling;
            for (RawTiles& raw : floors) {
                raw.layers[tile] =
                    baker.bake(*raw.soup, tiling.triangles[tile], job.parameters.tile_box(tiling.tiles[tile]),
                               Rules(raw.job.parameters), job.least_area());
            }
            is_baked[tile] = 1;
            ++job.progress->tiles_done;
        }
    });
    return job.check_not_cancelled();
}

LayerList RawTiles::list(std::span<const Index> tiles) const {
    LayerList list;
    for (const Index tile : tiles) {
        for (const Layer& layer : layers[tile]) {
            list.layers.push_back(&layer);
            list.tiles.push_back(tile);
        }
    }
    return list;
}

} // namespace wend::detail

#include "bake/raw_tiles.hpp"

#include "bake/tile_baker.hpp"
#include "base/parallel.hpp"
#include "base/sort.hpp"

namespace wend::detail {

namespace {

// A shell with a low door is a building to the short, and a rock to the tall.
std::shared_ptr<const Soup> soup_for(const BakeJob& job, const std::shared_ptr<const Soup>& usual) {
    if (!usual->depends_on_height) {
        return usual;
    }
    Soup own{usual->vertices, usual->triangles, {}, usual->areas, {}};
    classify(own, *job.level, job.parameters.recipe.faces, job.parameters);
    const auto are_alike = [](const auto& a, const auto& b) { return a.has_value() == b.has_value(); };
    const bool is_same = own.facings == usual->facings && own.parts == usual->parts &&
                         std::equal(own.undersides.begin(), own.undersides.end(), usual->undersides.begin(),
                                    usual->undersides.end(), are_alike);
    return is_same ? usual : make_shared_object<Soup>(std::move(own));
}

// A floor is copied from the one below it if nothing hangs between their heights.
void bake_floors(TileBaker& baker, Index tile, std::span<RawTiles* const> by_height) {
    const auto tallest = static_cast<float>(by_height.back()->job.parameters.height);
    const RawTiles* below = nullptr;
    float headroom = 0;
    for (RawTiles* raw : by_height) {
        const Parameters& parameters = raw->job.parameters;
        const Rules rules(parameters);
        const bool is_loaded =
            below != nullptr && rules.climb == Rules(below->job.parameters).climb && raw->soup == below->soup;
        if (is_loaded && rules.height <= headroom) {
            raw->layers[tile] = below->layers[tile];
            continue;
        }
        if (!is_loaded) {
            baker.load(*raw->soup, raw->tiling->triangles[tile], parameters.tile_box(raw->tiling->tiles[tile]), rules);
        }
        raw->layers[tile] = baker.bake(rules, raw->job.least_area());
        headroom = raw != by_height.back() ? baker.headroom(tallest) : 0;
        below = raw;
    }
}

} // namespace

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
        raw.soup = floor > 0 ? soup_for(raw.job, shared_soup) : raw.soup;
    }
    return level;
}

Result<> RawLevel::bake(Vector<Index> tiles) {
    std::erase_if(tiles, [this](Index tile) { return is_baked[tile] != 0; });
    job.progress->tiles_total += count(tiles);
    Vector<RawTiles*> by_height;
    for (RawTiles& raw : floors) {
        by_height.push_back(&raw);
    }
    quicksort(by_height.begin(), by_height.end(),
              [](const RawTiles* a, const RawTiles* b) { return a->job.parameters.height < b->job.parameters.height; });
    parallel_for<TileBaker>(job.scheduler, count(tiles), [&](TileBaker& baker, Index item) {
        if (const Index tile = tiles[item]; !job.progress->cancel) {
            bake_floors(baker, tile, by_height);
            is_baked[tile] = 1;
            job.progress->count_tile();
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

#include "bake/finish_tiles.hpp"

#include "bake/ledge_links.hpp"
#include "bake/sight_batches.hpp"
#include "base/assert.hpp"
#include "base/parallel.hpp"

#include <algorithm>

namespace wend::detail {
namespace {

using TileLinks = Vector<Vector<BakedLink>>;

// The squares that the tiles overlap, and for each the triangles within its links' reach.
Result<Tiling> sort_into_squares(const RawTiles& raw, std::span<const Index> wanted, const Parameters& squares,
                                 const LinkRules& rules) {
    Box places;
    for (const Index tile : wanted) {
        const Box inside = raw.job.parameters.tile_box(raw.tiling.tiles[tile]).grown(-1);
        places.add({squares.tile_of(inside.min), squares.tile_of(inside.max)});
    }
    return sort_into_tiles(raw.soup.vertices, raw.soup.triangles, rules.reach_of_square(), squares, places);
}

Result<TileLinks> find_links(const RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around) {
    const Parameters& parameters = raw.job.parameters;
    const LinkRules rules(parameters);
    Parameters squares = parameters;
    squares.tile_cells = LinkRules::square_cells;
    const auto tiling = sort_into_squares(raw, wanted, squares, rules);
    if (!tiling) {
        return tiling.error();
    }
    const LayerList list = raw.list(around);
    const LinkSurface ground(list.layers, parameters);
    Vector<Vector<OwnedLink>> found(tiling->tiles.size());
    raw.job.progress->tiles_total += count(found);
    parallel_for(raw.job.scheduler, count(found), [&](Index number) {
        const Box square = squares.tile_box(tiling->tiles[number]);
        const auto ledges = raw.job.progress->cancel ? Vector<JoinedLedge>() : find_ledges(ground, square, rules);
        if (!ledges.empty()) {
            LinkClearance clearance(raw.soup, tiling->triangles[number], square.grown(rules.reach_of_square()), rules);
            LedgeLinker linker(ground, square, rules, std::move(clearance), parameters.recipe.link_area);
            for (const JoinedLedge& ledge : ledges) {
                linker.add_links(ledge);
            }
            found[number] = linker.take_links();
        }
        ++raw.job.progress->tiles_done;
    });
    TileLinks links(wanted.size());
    for (const Vector<OwnedLink>& of_square : found) {
        for (const auto& [layer, link] : of_square) {
            const auto [first, end] = std::equal_range(wanted.begin(), wanted.end(), list.tiles[layer]);
            if (first != end) {
                links[static_cast<std::size_t>(first - wanted.begin())].push_back(link);
            }
        }
    }
    const Result<> finished = raw.job.check_not_cancelled();
    return finished ? Result<TileLinks>(std::move(links)) : finished.error();
}

} // namespace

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

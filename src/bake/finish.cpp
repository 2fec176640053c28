#include "bake/finish.hpp"

#include "bake/ledge_links.hpp"
#include "base/parallel.hpp"

namespace wend::detail {
namespace {

using TileLinks = Vector<Vector<BakedLink>>;

Vector<Index> ledges_of(Index tile, const LayerList& list, const LinkSurface& ground) {
    const auto [first, end] = std::equal_range(list.tiles.begin(), list.tiles.end(), tile);
    const auto edge_at = [&](auto layer) {
        return ground.boundary.begin_of(static_cast<Index>(layer - list.tiles.begin()));
    };
    Vector<Index> ledges;
    for (Index edge = edge_at(first); edge < edge_at(end); ++edge) {
        if (ground.is_ledge[edge] != 0) {
            ledges.push_back(edge);
        }
    }
    return ledges;
}

// Each tile gets the triangles within its links' reach.
Result<Tiling> sort_for_links(const RawTiles& raw, std::span<const Index> wanted, const LinkRules& rules) {
    Box places;
    for (const Index tile : wanted) {
        places.add(raw.tiling.tiles[tile]);
    }
    return sort_into_tiles(raw.soup.vertices, raw.soup.triangles, rules.reach(), raw.job.parameters, places);
}

Result<TileLinks> find_links(const RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around) {
    const Parameters& parameters = raw.job.parameters;
    const LinkRules rules(parameters);
    const auto tiling = sort_for_links(raw, wanted, rules);
    if (!tiling) {
        return tiling.error();
    }
    const LayerList list = raw.list(around);
    const LinkSurface ground(list.layers, parameters);
    TileLinks links(wanted.size());
    raw.job.progress->tiles_total += count(wanted);
    parallel_for(raw.job.scheduler, count(wanted), [&](Index item) {
        const Vector<Index> ledges = ledges_of(wanted[item], list, ground);
        if (!ledges.empty() && !raw.job.progress->cancel) {
            const Point place = raw.tiling.tiles[wanted[item]];
            LinkClearance clearance(raw.soup, tiling->triangles[tiling->find(place)],
                                    parameters.tile_box(place).grown(rules.reach()), rules);
            LedgeLinker linker(ground, rules, std::move(clearance), parameters.recipe.link_area);
            for (const Index edge : ledges) {
                linker.add_links(edge, links[item]);
            }
        }
        ++raw.job.progress->tiles_done;
    });
    const Result<> finished = raw.job.check_not_cancelled();
    return finished ? Result<TileLinks>(std::move(links)) : finished.error();
}

} // namespace

Result<Tiles> finish_tiles(RawTiles& raw, Vector<Index> wanted, std::span<const Index> around) {
    std::erase_if(wanted, [&](Index tile) { return raw.layers[tile].empty(); });
    const bool needs_links = raw.job.parameters.recipe.makes_links() && !wanted.empty();
    Result<TileLinks> links = needs_links ? find_links(raw, wanted, around) : TileLinks(wanted.size());
    if (!links) {
        return links.error();
    }
    Tiles tiles;
    for (Index item = 0; item < count(wanted); ++item) {
        auto tile = make_shared_object<Tile>(raw.tiling.tiles[wanted[item]], std::move(raw.layers[wanted[item]]));
        tile->links = std::move((*links)[item]);
        tiles.push_back(std::move(tile));
    }
    return tiles;
}

} // namespace wend::detail

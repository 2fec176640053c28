#include "bake/tile_links.hpp"

#include "bake/ledge_links.hpp"
#include "base/parallel.hpp"

#include <algorithm>

namespace wend::detail {
namespace {

// The squares that links are made in. They lie as if counted from the game's origin, as tiles of their size would.
class LinkSquares {
public:
    explicit LinkSquares(const Parameters& parameters) : squares_(parameters) {
        squares_.tile_cells = LinkRules::square_cells;
        const auto shift_of = [&](double origin) {
            const auto tiles = static_cast<std::int64_t>(std::floor(origin / parameters.tile_pitches() + 0.5));
            return static_cast<std::int32_t>(tiles * parameters.tile_pitches() % squares_.tile_pitches());
        };
        shift_ = {shift_of(parameters.origin.x), shift_of(parameters.origin.y)};
    }

    [[nodiscard]] Box box_of(Point place) const {
        const Box box = squares_.tile_box(place);
        return {box.min - shift_, box.max - shift_};
    }
    /// Those that meet the box, each with the triangles within `margin` of it.
    [[nodiscard]] Result<Tiling> sort(const Soup& soup, const Box& box, std::int32_t margin) const {
        Vector<HighPoint> vertices = soup.vertices;
        for (HighPoint& vertex : vertices) {
            vertex.at = vertex.at + shift_;
        }
        return sort_into_tiles(vertices, soup.triangles, margin, squares_,
                               {squares_.tile_of(box.min + shift_), squares_.tile_of(box.max + shift_)});
    }

private:
    Parameters squares_;
    Point shift_;
};

} // namespace

Result<TileLinks> find_links(const RawTiles& raw, std::span<const Index> wanted, std::span<const Index> around) {
    const Parameters& parameters = raw.job.parameters;
    const LinkRules rules(parameters);
    const LinkSquares squares(parameters);
    Box bounds;
    for (const Index tile : wanted) {
        bounds.add(parameters.tile_box(raw.tiling->tiles[tile]).grown(LinkRules::owner_reach + 1));
    }
    const auto tiling = squares.sort(*raw.soup, bounds, rules.reach_of_square());
    if (!tiling) {
        return tiling.error();
    }
    const LayerList list = raw.list(around);
    const LinkSurface ground(list.layers, parameters);
    const auto is_wanted = [&](Index edge) {
        return std::binary_search(wanted.begin(), wanted.end(), list.tiles[ground.boundary.edges[edge].layer]);
    };
    Vector<Vector<OwnedLink>> found(tiling->tiles.size());
    raw.job.progress->tiles_total += count(found);
    parallel_for(raw.job.scheduler, count(found), [&](Index number) {
        const Box square = squares.box_of(tiling->tiles[number]);
        auto ledges = raw.job.progress->cancel ? Vector<JoinedLedge>() : find_ledges(ground, square, rules);
        std::erase_if(ledges, [&](const JoinedLedge& ledge) {
            return std::none_of(ledge.edges.begin(), ledge.edges.end(), is_wanted);
        });
        if (!ledges.empty()) {
            LinkClearance clearance(*raw.soup, tiling->triangles[number], square.grown(rules.reach_of_square()), rules);
            LedgeLinker linker(ground, square, rules, std::move(clearance), parameters.recipe.link_area);
            for (const JoinedLedge& ledge : ledges) {
                linker.add_links(ledge);
            }
            found[number] = linker.take_links();
        }
        raw.job.progress->count_tile();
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

} // namespace wend::detail

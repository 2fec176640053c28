#include "bake/changed_tiles.hpp"

#include "bake/link_ground.hpp"
#include "bake/link_rules.hpp"
#include "bake/specks.hpp"

namespace wend::detail {
namespace {

class Rebaker {
public:
    Rebaker(RawTiles raw, const Box& core) : raw_(std::move(raw)), core_(core), changed_{core} {}

    Result<Surface> run() {
        const std::int32_t rings = link_rings(raw_.job.parameters);
        add_tiles_of_small_islands();
        bake(tiles_near(changed_, rings));
        Vector<Index> wanted = tiles_near(changed_, rings);
        std::erase_if(wanted, [this](Index tile) { return !is_in(changed_, tile, 0) && !has_ledge_near_change(tile); });
        const Vector<Index> around = tiles_round(wanted, rings);
        bake(around);
        follow_small_islands({}, [&](const SmallIsland& small_island) {
            return std::any_of(small_island.tiles.begin(), small_island.tiles.end(),
                               [&](Index tile) { return std::binary_search(around.begin(), around.end(), tile); });
        });
        if (!state_) {
            return state_.error();
        }
        drop_small_islands(raw_);
        auto tiles = finish_tiles(raw_, wanted, around);
        return tiles ? with_empty_tiles(std::move(*tiles)) : tiles.error();
    }

private:
    void bake(Vector<Index> tiles) { state_ = state_ ? raw_.bake(std::move(tiles)) : state_; }

    [[nodiscard]] bool is_in(std::span<const Box> boxes, Index tile, std::int32_t rings) const {
        return std::any_of(boxes.begin(), boxes.end(),
                           [&](const Box& box) { return box.grown(rings).holds(raw_.tiling.tiles[tile]); });
    }
    [[nodiscard]] Vector<Index> tiles_near(std::span<const Box> boxes, std::int32_t rings) const {
        return raw_.tiles_where([&](Index tile) { return is_in(boxes, tile, rings); });
    }
    [[nodiscard]] Vector<Index> tiles_round(std::span<const Index> tiles, std::int32_t rings) const {
        Vector<Box> boxes{core_};
        for (const Index tile : tiles) {
            if (const Point place = raw_.tiling.tiles[tile]; !core_.holds(place)) {
                boxes.push_back({place, place});
            }
        }
        return tiles_near(boxes, rings);
    }

    // Bakes on until each small island that matters is whole or has proved large, and returns those that are whole.
    // Floor within `left_out` doesn't count.
    template <class Test> Vector<SmallIsland> follow_small_islands(const Box& left_out, const Test& matters) {
        const auto is_outside = [&](Index tile) { return !left_out.holds(raw_.tiling.tiles[tile]); };
        for (;;) {
            Vector<SmallIsland> small_islands = find_small_islands(raw_, raw_.tiles_where(is_outside));
            std::erase_if(small_islands, [&](const SmallIsland& small_island) { return !matters(small_island); });
            const Vector<Index> missing = unbaked_exits(small_islands);
            if (missing.empty() || !state_) {
                return small_islands;
            }
            bake(missing);
        }
    }

    [[nodiscard]] Vector<Index> unbaked_exits(std::span<const SmallIsland> small_islands) const {
        Vector<Index> tiles;
        for (const SmallIsland& small_island : small_islands) {
            for (const Point place : small_island.exits) {
                if (const Index tile = raw_.tiling.find(place); tile != none && raw_.is_baked[tile] == 0) {
                    tiles.push_back(tile);
                }
            }
        }
        sort_distinct(tiles);
        return tiles;
    }

    // Floor outside the core that is too small by itself stays or goes by what it joins, or joined, in the core.
    void add_tiles_of_small_islands() {
        const std::array cross{Box{core_.min - Point{1, 0}, core_.max + Point{1, 0}},
                               Box{core_.min - Point{0, 1}, core_.max + Point{0, 1}}};
        bake(tiles_near(cross, 0));
        const auto enters_core = [this](const SmallIsland& small_island) {
            return std::any_of(small_island.exits.begin(), small_island.exits.end(),
                               [this](Point place) { return core_.holds(place); });
        };
        for (const SmallIsland& small_island : follow_small_islands(core_, enters_core)) {
            for (const Index tile : small_island.tiles) {
                if (!is_in(changed_, tile, 0)) {
                    changed_.push_back({raw_.tiling.tiles[tile], raw_.tiling.tiles[tile]});
                }
            }
        }
    }

    [[nodiscard]] bool has_ledge_near_change(Index tile) const {
        const Parameters& parameters = raw_.job.parameters;
        const LinkRules rules(parameters);
        bool is_near = false;
        for (const Layer& layer : raw_.layers[tile]) {
            each_ledge(layer, rules.body, [&](Point from, Point to) {
                const Box seen = places_under(Box::of(from, to).grown(rules.reach()), parameters);
                is_near = is_near || std::any_of(changed_.begin(), changed_.end(),
                                                 [&](const Box& box) { return box.meets(seen); });
            });
        }
        return is_near;
    }

    // Where floor may have been, a tile with none takes it away.
    [[nodiscard]] Result<Surface> with_empty_tiles(Tiles tiles) const {
        Vector<Point> places;
        for (const Box& box : changed_) {
            for (std::int32_t x = box.min.x; x <= box.max.x; ++x) {
                for (std::int32_t y = box.min.y; y <= box.max.y; ++y) {
                    places.push_back({x, y});
                }
            }
        }
        auto surface = make_surface_data(raw_.job.parameters, std::move(tiles));
        surface->add_places(places);
        return Surface(std::move(surface));
    }

    RawTiles raw_;
    Box core_;
    Vector<Box> changed_; ///< Where the floor may differ: the core, and single tiles outside it.
    Result<> state_;
};

} // namespace

std::int32_t link_rings(const Parameters& parameters) {
    return parameters.recipe.makes_links() ? LinkRules(parameters).reach() / parameters.tile_pitches() + 1 : 0;
}

Result<Surface> bake_changed_tiles(RawTiles raw, const Box& core) { return Rebaker(std::move(raw), core).run(); }

} // namespace wend::detail

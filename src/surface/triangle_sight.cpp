#include "surface/triangle_sight.hpp"

namespace wend::detail {

std::optional<SightHit> TriangleSight::cast(const SightRay& whole, bool takes_any) {
    const Parameters& parameters = surface_->parameters;
    const BoxGrid& grid = surface_->tile_grid.level();
    const double highest = parameters.to_units(1.5 * height_limit);
    auto ray = grid.bounds().empty() ? std::nullopt : whole.over(grid.bounds().grown(cell_pitches));
    ray = ray ? ray->within(-highest, highest) : ray;
    if (!ray) {
        return {};
    }
    const Vec2d way = ray->to - ray->from;
    TriangleProbe probe{{ray->from.x, ray->from.y, parameters.to_pitches(ray->from_height)},
                        {way.x, way.y, parameters.to_pitches(ray->to_height - ray->from_height)},
                        takes_any};
    const auto ends_in = [&](Index number) {
        cast_in_tile(number, probe);
        return takes_any && probe.has_hit();
    };
    if (!ray->any_in(grid, parameters.tile_pitches(), ends_in) && !probe.has_hit()) {
        return {};
    }
    return SightHit{
        ray->at(probe.fraction), ray->height_at(probe.fraction), {probe.normal[0], probe.normal[1]}, probe.normal[2]};
}

void TriangleSight::cast_in_tile(Index number, TriangleProbe& probe) {
    const Tile& tile = *surface_->tiles[number];
    for (std::size_t batch = 0; batch < tile.triangles.size() && !(probe.takes_any && probe.has_hit()); ++batch) {
        const std::optional<ProbeSpan> span = span_in(tile.triangles[batch].bounds(), probe);
        if (!span) {
            continue;
        }
        if (number >= count(tiles_) || !tiles_[number].is_of(tile)) {
            follow_tiles();
        }
        tiles_[number].trees.resize(tile.triangles.size());
        Owned<TriangleTree>& tree = tiles_[number].trees[batch];
        if (!tree) {
            tree = make_owned<TriangleTree>(tile.triangles[batch], surface_->tile_grid.box(number), room_);
        }
        tree->cast(probe, *span, room_);
    }
}

// Streaming renumbers the tiles. Those that stay keep their trees.
void TriangleSight::follow_tiles() {
    Vector<TileTrees> before = std::exchange(tiles_, {});
    std::erase_if(before, [](const TileTrees& kept) { return kept.owner.expired(); });
    tiles_.reserve(surface_->tiles.size());
    auto kept = before.begin();
    for (const std::shared_ptr<const Tile>& tile : surface_->tiles) {
        kept = std::find_if(kept, before.end(), [&](const TileTrees& old) { return !(old.place < tile->at); });
        const bool stays = kept != before.end() && kept->is_of(*tile);
        tiles_.push_back(stays ? std::move(*kept++) : TileTrees{tile->at, tile.get(), tile});
    }
}

} // namespace wend::detail

#include "surface/surface_data.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

#include <algorithm>
#include <iterator>

namespace wend::detail {
namespace {

bool is_in_yard(const Tile& tile, const Parameters& parameters) { return is_in_yard(parameters.tile_box(tile.at).min); }

// `sign` is -1 to take the tile away.
void count_in(const Tile& tile, int sign, SurfaceData& surface) {
    if (is_in_yard(tile, surface.parameters)) {
        return;
    }
    surface.info.tiles += tile.layers.empty() ? 0 : sign;
    surface.info.layers += sign * std::ssize(tile.layers);
    surface.doubled_area += sign * tile.doubled_area;
    surface.info.floor_area = surface.parameters.to_square_units(static_cast<double>(surface.doubled_area) / 2);
}

void find_bounds(SurfaceData& surface) {
    Box bounds;
    double low = infinity;
    double high = -infinity;
    for (const auto& tile : surface.level_tiles()) {
        bounds.add(tile->bounds);
        low = std::min(low, tile->low);
        high = std::max(high, tile->high);
    }
    surface.info.min = bounds.empty() ? Vec3{} : surface.parameters.to_world(to_vec2d(bounds.min), low);
    surface.info.max = bounds.empty() ? Vec3{} : surface.parameters.to_world(to_vec2d(bounds.max), high);
}

// Whether the tile's floor stops short of the surface's bounds on every side, and so has no effect on them.
bool is_inside_bounds(const Tile& tile, const SurfaceData& surface) {
    if (tile.layers.empty()) {
        return true;
    }
    const Parameters& parameters = surface.parameters;
    const Box bounds{rounded(parameters.to_lattice(surface.info.min)),
                     rounded(parameters.to_lattice(surface.info.max))};
    const double low = parameters.up_of(surface.info.min);
    const double high = parameters.up_of(surface.info.max);
    const double own_low = tile.low + parameters.base_height;
    const double own_high = tile.high + parameters.base_height;
    // A tile in the middle of level ground can't be the only one at that height.
    return tile.bounds.within(bounds.grown(-1)) == tile.bounds &&
           (low == high ? own_low == low && own_high == high : own_low > low && own_high < high);
}

void index_tiles(SurfaceData& surface) {
    WEND_ASSERT(std::is_sorted(surface.tiles.begin(), surface.tiles.end(),
                               [](const auto& a, const auto& b) { return a->at < b->at; }));
    Vector<Box> boxes;
    boxes.reserve(surface.tiles.size());
    for (const auto& tile : surface.tiles) {
        boxes.push_back(surface.parameters.tile_box(tile->at));
    }
    surface.tile_grid = SplitGrid(std::move(boxes));
}

} // namespace

Tile::Tile(Point place, Vector<Layer> floors) : at(place), layers(std::move(floors)) {
    const auto reach = [this](double height) {
        low = std::min(low, height);
        high = std::max(high, height);
    };
    for (const Layer& layer : layers) {
        doubled_area += doubled_area_of(layer.outline);
        bounds.add(bounds_of(layer.outline));
        for (const HighPoint& vertex : layer.heights.vertices()) {
            reach(vertex.height);
        }
        if (layer.heights.is_level()) {
            reach(layer.heights.level());
        }
    }
}

std::span<const std::shared_ptr<const Tile>> SurfaceData::level_tiles() const {
    return {tiles.begin(), std::partition_point(tiles.begin(), tiles.end(),
                                                [this](const auto& tile) { return !is_in_yard(*tile, parameters); })};
}

Index SurfaceData::number_of(Point place) const {
    const auto found =
        std::partition_point(tiles.begin(), tiles.end(), [place](const auto& tile) { return tile->at < place; });
    return found != tiles.end() && (*found)->at == place ? static_cast<Index>(found - tiles.begin()) : none;
}

Vector<Index> SurfaceData::tiles_near(std::span<const Box> boxes, std::int32_t margin) const {
    Vector<Index> near;
    for (const Box& box : boxes) {
        tile_grid.each(box.grown(margin), [&](Index tile) { near.push_back(tile); });
    }
    sort_distinct(near);
    return near;
}

void SurfaceData::replace(Index number, std::shared_ptr<const Tile> tile) {
    WEND_ASSERT(number < count(tiles) && tiles[number]->at == tile->at);
    const Tile& old = *tiles[number];
    const bool keeps_bounds = (old.bounds == tile->bounds && old.low == tile->low && old.high == tile->high) ||
                              (info.tiles > 0 && is_inside_bounds(old, *this) && is_inside_bounds(*tile, *this));
    count_in(old, -1, *this);
    count_in(*tile, 1, *this);
    tiles[number] = std::move(tile);
    if (!keeps_bounds) {
        find_bounds(*this);
    }
}

Vector<Index> SurfaceData::add_places(std::span<const Point> places) {
    Vector<Point> missing;
    std::copy_if(places.begin(), places.end(), std::back_inserter(missing),
                 [&](Point place) { return number_of(place) == none; });
    if (missing.empty()) {
        return {};
    }
    quicksort(missing.begin(), missing.end());
    missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
    for (const Point place : missing) {
        tiles.push_back(make_shared_object<Tile>(place, Vector<Layer>{}));
    }
    quicksort(tiles.begin(), tiles.end(), [](const auto& a, const auto& b) { return a->at < b->at; });
    index_tiles(*this);
    Vector<Index> added(missing.size());
    std::transform(missing.begin(), missing.end(), added.begin(), [this](Point place) { return number_of(place); });
    return added;
}

void SurfaceData::remove_places(std::span<const Index> numbers) {
    for (const Index number : numbers) {
        count_in(*tiles[number], -1, *this);
        tiles[number] = nullptr;
    }
    std::erase(tiles, nullptr);
    tiles.shrink_to_fit();
    index_tiles(*this);
    find_bounds(*this);
}

std::shared_ptr<SurfaceData> make_surface_data(const Parameters& parameters,
                                               Vector<std::shared_ptr<const Tile>> tiles) {
    auto surface = make_shared_object<SurfaceData>();
    surface->parameters = parameters;
    surface->info = {.up = parameters.up,
                     .unit = parameters.unit,
                     .height = parameters.height,
                     .climb = parameters.climb,
                     .slope = parameters.slope,
                     .cell = parameters.cell,
                     .tile_cells = parameters.tile_cells,
                     .pitch = parameters.to_units(1)};
    surface->info.sight = parameters.recipe.sight;
    surface->tiles = std::move(tiles);
    for (const auto& tile : surface->tiles) {
        count_in(*tile, 1, *surface);
    }
    index_tiles(*surface);
    find_bounds(*surface);
    return surface;
}

std::shared_ptr<const SurfaceData> settled(std::shared_ptr<const SurfaceData> surface) {
    if (!surface->world_frames) {
        return surface;
    }
    const auto tiles = surface->level_tiles();
    const std::shared_ptr<SurfaceData> copy = make_surface_data(surface->parameters, {tiles.begin(), tiles.end()});
    copy->warnings = surface->warnings;
    return copy;
}

std::shared_ptr<SurfaceData> floor_of(const SurfaceData& surface, Index floor) {
    Vector<std::shared_ptr<const Tile>> tiles(surface.tiles.size());
    std::transform(surface.tiles.begin(), surface.tiles.end(), tiles.begin(),
                   [floor](const auto& tile) { return floor_of(tile, floor); });
    return make_surface_data(parameters_of_floor(surface.parameters, floor), std::move(tiles));
}

Surface make_surface(const Parameters& parameters, Vector<Layer> layers) {
    Vector<std::shared_ptr<const Tile>> tiles;
    for (auto first = layers.begin(); first != layers.end();) {
        const Point place = parameters.tile_of(first->box.min);
        const auto end = std::find_if(first, layers.end(),
                                      [&](const Layer& layer) { return parameters.tile_of(layer.box.min) != place; });
        tiles.push_back(
            make_shared_object<Tile>(place, Vector<Layer>(std::move_iterator(first), std::move_iterator(end))));
        first = end;
    }
    return Surface(make_surface_data(parameters, std::move(tiles)));
}

} // namespace wend::detail

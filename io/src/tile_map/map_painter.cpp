#include "tile_map/map_painter.hpp"

#include <wend/io/failure.hpp>

#include "tile_map/map_limits.hpp"

#include <fmt/core.h>

#include <array>

namespace wend::io {
namespace {

struct PlaneBounds {
    Vec2 first{};
    Vec2 last{};
};

/// The lowest and highest whole coordinates of the squares that the map's tiles become.
PlaneBounds square_bounds(const EditorMap& map) {
    const Affine to_plane = map.projection.screen_to_plane();
    PlaneBounds bounds{{1e18, 1e18}, {-1e18, -1e18}};
    // Staggering may put the neighbour of a corner tile further out.
    const auto ends = [](std::int32_t first, std::int32_t last) {
        return std::array{first, std::min(first + 1, last), std::max(last - 1, first), last};
    };
    for (const std::int32_t y : ends(map.first.y, map.last.y)) {
        for (const std::int32_t x : ends(map.first.x, map.last.x)) {
            const Vec2 centre = to_plane(map.projection.centre_on_screen({x, y}));
            const Vec2 at{std::floor(centre.x), std::floor(centre.y)};
            bounds = {{std::min(bounds.first.x, at.x), std::min(bounds.first.y, at.y)},
                      {std::max(bounds.last.x, at.x), std::max(bounds.last.y, at.y)}};
        }
    }
    return bounds;
}

/// If the first row is an odd one, the grid's odd rows are the map's even ones.
CellShape shape_from_first_tile(const EditorMap& map) {
    Projection projection = map.projection;
    const bool begins_odd = (projection.staggers_columns ? map.first.x : map.first.y) % 2 != 0;
    projection.staggers_even = projection.staggers_even != begins_odd;
    return projection.cell_shape();
}

} // namespace

GridLayout layout_for(const EditorMap& map, std::int32_t subdivide, double unit) {
    const bool hexagons = map.projection.orientation == Orientation::hexagonal;
    if (hexagons && subdivide > 1) {
        throw Error{.message = "hexagons can't be subdivided", .mend = {"subdivide", "1"}};
    }
    const PlaneBounds bounds =
        hexagons ? PlaneBounds{{1.0 * map.first.x, 1.0 * map.first.y}, {1.0 * map.last.x, 1.0 * map.last.y}}
                 : square_bounds(map);
    const Vec2 size = (bounds.last - bounds.first + Vec2{1, 1}) * subdivide;
    if (std::max(size.x, size.y) > GridLayout::max_side || size.x * size.y > map_limits::cells) {
        throw Error{ErrorCode::limit_exceeded,
                    fmt::format("the map makes {:.0f} by {:.0f} cells; the limits are {} along a side and {} in all",
                                size.x, size.y, GridLayout::max_side, map_limits::cells),
                    {subdivide > 1 ? "subdivide" : ""}};
    }
    const Vec2 hex_pitch = map.projection.staggers_columns ? Vec2{hex_row_pitch, 1} : Vec2{1, hex_row_pitch};
    const Vec2 origin = hexagons ? Affine::scale(hex_pitch)(bounds.first) : bounds.first;
    const GridLayout layout{.columns = static_cast<std::int32_t>(size.x),
                            .rows = static_cast<std::int32_t>(size.y),
                            .cell_size = 1.0 / subdivide,
                            .origin = {origin.x, origin.y, 0},
                            .shape = shape_from_first_tile(map),
                            .up = Up::z,
                            .unit = unit};
    or_throw(check_layout(layout));
    return layout;
}

MapPainter::MapPainter(const EditorMap& map, const GridLayout& layout, bool all_walkable)
    : map_(&map), to_plane_(map.projection.screen_to_plane()),
      canvas_(layout, map.projection.orientation != Orientation::staggered, all_walkable) {
    // Its rectangle stands on a corner in the grid.
    if (map.projection.orientation == Orientation::staggered) {
        for (Cell at = map.first; at.y <= map.last.y; ++at.y) {
            for (at.x = map.first.x; at.x <= map.last.x; ++at.x) {
                canvas_.paint_tile(to_plane_(map.projection.centre_on_screen(at)), {1, 1}, {Ink::Kind::ground});
            }
        }
    }
}

void MapPainter::paint(Choice& choice, Ink ink) {
    for (const MapLayer& layer : map_->layers) {
        if (const bool all = choice.takes_all_of(layer); all || choice.looks_into(layer)) {
            paint_tiles(layer, all ? nullptr : &choice, ink);
            paint_objects(layer, choice, all, ink);
        }
    }
}

Vec2 MapPainter::tile_centre(const MapLayer& layer, Cell at) const {
    return map_->projection.centre_on_screen(at) * layer.scale + layer.offset;
}

/// Without a choice, all of them.
void MapPainter::paint_tiles(const MapLayer& layer, Choice* choice, Ink ink) {
    // A layer repeats few tiles, and judging one means comparing words.
    std::array<std::pair<std::uint32_t, Taken>, 1024> judged{};
    layer.for_each_tile([&](Cell at, std::uint32_t tile) {
        const std::uint32_t number = tile & tile_bits::number;
        auto& [known, taken] = judged[number % judged.size()];
        if (known != number) {
            known = number;
            taken =
                choice == nullptr ? Taken::whole : choice->take(layer, layer.palette->find(tile).kind->labels, tile);
        }
        if (taken == Taken::whole) {
            paint_whole_tile(layer, at, tile, ink);
        } else if (taken == Taken::by_shapes && !canvas_.exhausted()) {
            paint_tile_shapes(layer, at, tile, ink);
        }
    });
}

/// On other maps than orthogonal ones, a large image is of something tall, which stands on its one cell.
void MapPainter::paint_whole_tile(const MapLayer& layer, Cell at, std::uint32_t tile, Ink ink) {
    const Vec2 cell = map_->projection.tile;
    const auto [tileset, kind] = layer.palette->find(tile);
    const Vec2 image = (tile & tile_bits::swap_axes) != 0 ? Vec2{kind->size.y, kind->size.x} : kind->size;
    if (map_->projection.orientation != Orientation::orthogonal || tileset->fits_grid ||
        (image.x <= cell.x && image.y <= cell.y)) {
        canvas_.paint_tile(to_plane_(tile_centre(layer, at)), Vec2{1, 1} * layer.scale, ink);
        return;
    }
    const Vec2 centre = tile_centre(layer, at) + Vec2{image.x - cell.x, cell.y - image.y} * 0.5 + tileset->offset;
    canvas_.paint_tile(to_plane_(centre), {image.x / cell.x, image.y / cell.y}, ink);
}

/// An image stands on the bottom left corner of the rectangle round its cell.
void MapPainter::paint_tile_shapes(const MapLayer& layer, Cell at, std::uint32_t tile, Ink ink) {
    const Projection& projection = map_->projection;
    const auto [tileset, kind] = layer.palette->find(tile);
    const Vec2 drawn = tileset->fits_grid ? projection.tile : kind->size;
    const Vec2 stretch = tileset->stretch(kind->size, drawn);
    const bool swapped = (tile & tile_bits::swap_axes) != 0 && projection.orientation != Orientation::hexagonal;
    const Vec2 excess = (swapped ? Vec2{drawn.y, drawn.x} : drawn) - projection.tile;
    const Vec2 centre =
        tile_centre(layer, at) + Vec2{excess.x, -excess.y} * 0.5 + Affine::scale(stretch)(tileset->offset);
    paint_shapes(*kind,
                 Affine::scale(stretch)
                     .then(flipped_about_centre(tile, Affine::scale(stretch)(kind->size), projection.orientation))
                     .then(Affine::shift(centre)),
                 ink);
}

void MapPainter::paint_objects(const MapLayer& layer, Choice& choice, bool all, Ink ink) {
    const Affine offset = Affine::shift(layer.offset);
    for (const MapObject& object : layer.objects) {
        if (all && choice.spares(object.labels)) {
            continue;
        }
        const Taken taken = all ? Taken::whole : choice.take(layer, object.labels, object.tile);
        if (taken == Taken::whole) {
            canvas_.paint_figure(object.outline, offset.then(to_plane_), ink);
        } else if (taken == Taken::by_shapes && !canvas_.exhausted()) {
            paint_shapes(*layer.palette->find(object.tile).kind, object.image_to_screen.then(offset), ink);
        }
    }
}

void MapPainter::paint_shapes(const TileKind& kind, const Affine& to_screen, Ink ink) {
    for (const Figure& shape : kind.shapes) {
        canvas_.paint_figure(shape, to_screen.then(to_plane_), ink);
    }
}

} // namespace wend::io

// Where an editor draws each tile, and what it draws there.
#include "tile_map/editor_map.hpp"

namespace wend::io {
namespace {

/// Exchanges the axes of a map with staggered columns, so that one formula serves both kinds.
Affine to_staggered_rows(const Projection& projection) {
    return projection.staggers_columns ? Affine::swap_axes() : Affine{};
}

double staggered_row_pitch(const Projection& projection) {
    return (to_staggered_rows(projection)(projection.tile).y + projection.hex_side) / 2;
}

Affine hexagons_to_plane(const Projection& projection) {
    const Affine turn = to_staggered_rows(projection);
    const Vec2 tile = turn(projection.tile);
    return turn.then(Affine::shift({0, -tile.y / 2}))
        .then(Affine::scale({1 / tile.x, hex_row_pitch / staggered_row_pitch(projection)}))
        .then(Affine::shift({0, hex_reach}))
        .then(turn);
}

} // namespace

FoundTile Palette::find(std::uint32_t tile) const {
    static const Tileset none;
    const std::uint32_t number = tile & tile_bits::number;
    const auto after = tilesets.upper_bound(number);
    if (after == tilesets.begin()) {
        return {&none, &none.plain};
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto listed = tileset->tiles.find(number - first);
    return {tileset.get(), listed == tileset->tiles.end() ? &tileset->plain : &listed->second};
}

Affine flipped_about_centre(std::uint32_t tile, Vec2 size, Orientation orientation) {
    const auto has = [&](std::uint32_t flag) { return (tile & flag) != 0; };
    const Affine centred = Affine::shift(size * -0.5);
    const Affine flips = Affine::scale({has(tile_bits::flip_x) ? -1.0 : 1.0, has(tile_bits::flip_y) ? -1.0 : 1.0});
    if (orientation == Orientation::hexagonal) {
        const int degrees = (has(tile_bits::swap_axes) ? 60 : 0) + (has(tile_bits::third_turn) ? 120 : 0);
        return centred.then(flips).then(Affine::clockwise(degrees));
    }
    return centred.then(has(tile_bits::swap_axes) ? Affine::swap_axes() : Affine{}).then(flips);
}

Figure rectangle_figure(Vec2 size) {
    return {.points = {{0, 0}, {size.x, 0}, size, {0, size.y}}, .filled = size.x != 0 && size.y != 0};
}

Figure moved(Figure figure, const Affine& by) {
    for (Vec2& point : figure.points) {
        point = by(point);
    }
    return figure;
}

CellShape Projection::cell_shape() const {
    if (orientation != Orientation::hexagonal) {
        return CellShape::square;
    }
    if (staggers_columns) {
        return staggers_even ? CellShape::hex_even_columns : CellShape::hex_odd_columns;
    }
    return staggers_even ? CellShape::hex_even_rows : CellShape::hex_odd_rows;
}

Vec2 Projection::centre_on_screen(Cell at) const {
    const double x = at.x;
    const double y = at.y;
    if (orientation == Orientation::orthogonal) {
        return shear({(x + 0.5) * tile.x, (y + 0.5) * tile.y});
    }
    if (orientation == Orientation::isometric) {
        return {(x - y) * tile.x / 2, (x + y + 1) * tile.y / 2};
    }
    const Affine turn = to_staggered_rows(*this);
    const Vec2 size = turn(tile);
    const Vec2 place = turn({x, y});
    const bool pushed = ((staggers_columns ? at.x : at.y) % 2 == 0) == staggers_even;
    return turn({(place.x + (pushed ? 1 : 0.5)) * size.x, place.y * staggered_row_pitch(*this) + size.y / 2});
}

Affine Projection::objects_to_screen() const {
    const double across = tile.x / tile.y / 2;
    return orientation == Orientation::isometric ? Affine{{across, 0.5}, {-across, 0.5}} : shear;
}

Affine Projection::screen_to_plane() const {
    if (orientation == Orientation::orthogonal) {
        const double area = cross(shear.x_axis, shear.y_axis);
        return Affine{{1, -shear.x_axis.y}, {-shear.y_axis.x, 1}}.then(
            Affine::scale({1 / (tile.x * area), 1 / (tile.y * area)}));
    }
    if (orientation == Orientation::hexagonal) {
        return hexagons_to_plane(*this);
    }
    // Diamonds are squares seen at an angle, however they are numbered.
    const Affine diamonds{{1 / tile.x, -1 / tile.x}, {1 / tile.y, 1 / tile.y}, {0.5, 0.5}};
    return Affine::shift(centre_on_screen({}) * -1).then(diamonds);
}

} // namespace wend::io

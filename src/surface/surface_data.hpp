// What a Surface holds.
#pragma once

#include "base/checks.hpp"
#include "base/heap_bytes.hpp"
#include "surface/layer.hpp"
#include "surface/parameters.hpp"

#include <wend/surface.hpp>

#include <memory>

namespace wend::detail {

/// A drop or a jump that the bake made. It belongs to the tile that it leaves from.
struct BakedLink {
    HighPoint from; ///< The middle of the span, on the floor's edge.
    HighPoint to;
    std::int32_t width = 0;      ///< In pitches, as is the next. It stands at right angles to the way across.
    std::int32_t max_radius = 0; ///< The largest agent that has room to cross in the middle.
    LinkKind kind = LinkKind::drop;
    Area area = 0;

    [[nodiscard]] Link in_world(const Parameters& parameters) const {
        return {.from = parameters.to_world(to_vec2d(from.at), from.height),
                .to = parameters.to_world(to_vec2d(to.at), to.height),
                .width = parameters.to_units(width),
                .two_way = kind == LinkKind::jump,
                .area = area,
                .max_radius = parameters.to_units(max_radius)};
    }
};

/// It never changes, and meshes hold on to the tiles that they were cut from.
struct Tile {
    Tile(Point place, Vector<Layer> floors);

    Point at;
    Vector<Layer> layers;
    Vector<BakedLink> links;
    Box bounds; ///< Of the floor.
    double low = infinity;
    double high = -infinity;
    std::int64_t doubled_area = 0; ///< In square pitches. It is whole, so that sums don't depend on their order.

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(layers, links); }
};

struct SurfaceData {
    Parameters parameters;
    Vector<std::shared_ptr<const Tile>> tiles; ///< Sorted by place. Some may have no layers.
    BoxGrid tile_grid;
    std::int64_t doubled_area = 0;
    SurfaceInfo info;
    Vector<Warning> warnings;

    /// The numbers of the tiles that come within `margin` of a box, in ascending order.
    [[nodiscard]] Vector<Index> tiles_near(std::span<const Box> boxes, std::int32_t margin) const;
    /// Calls `visit(layer, from, to)` for each wall in the outlines of the tiles that meet the box.
    template <class Visit> void each_wall(const Box& box, const Visit& visit) const {
        tile_grid.each(box, [&](Index tile) {
            for (const Layer& layer : tiles[tile]->layers) {
                layer.outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
                    if (layer.outline.vertices[from].tag != portal_tag) {
                        visit(layer, layer.outline.vertices[from].at, layer.outline.vertices[to].at);
                    }
                });
            }
        });
    }
    /// `tile` is at the same place as the one that it replaces.
    void replace(Index number, std::shared_ptr<const Tile> tile);
    /// Inserts an empty tile at each place that has none, and returns the numbers of those in ascending order.
    Vector<Index> add_places(std::span<const Point> places);

    /// With the tiles. The warnings' text is in std::string, whose memory isn't the allocator's.
    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(tiles, tile_grid) + warnings.capacity() * sizeof(Warning);
    }
};

std::shared_ptr<SurfaceData> make_surface_data(const Parameters& parameters, Vector<std::shared_ptr<const Tile>> tiles);

/// As Surface::to_bytes does.
Vector<std::byte> write_surface(const SurfaceData& surface);

/// The layers are sorted by tile.
Surface make_surface(const Parameters& parameters, Vector<Layer> layers);

} // namespace wend::detail

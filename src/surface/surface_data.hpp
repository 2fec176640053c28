// What a Surface holds.
#pragma once

#include "base/checks.hpp"
#include "base/heap_bytes.hpp"
#include "surface/frames.hpp"
#include "surface/layer.hpp"
#include "surface/parameters.hpp"
#include "surface/triangle_batch.hpp"

#include <wend/surface.hpp>

#include <memory>

namespace wend::detail {

inline bool leads_up(LinkKind kind) { return kind == LinkKind::climb || kind == LinkKind::jump_up; }

/// A link that the bake made. It belongs to a tile that its ledge lies in.
struct BakedLink {
    /// The room to fall in starts this many pitches before the landing.
    static constexpr double room_before_landing = 0.6 * cell_pitches;
    HighPoint ledge; ///< The middle of the span, on the floor's edge.
    HighPoint landing;
    std::int32_t width = 0;      ///< In pitches, as is the next. It stands at right angles to the way across.
    std::int32_t max_radius = 0; ///< The largest agent that has room to cross in the middle.
    float arc_height = 0;        ///< Above the ledge.
    float headroom = 0;          ///< That is known to be free above that.
    LinkKind kind = LinkKind::drop;
    Area area = 0;

    [[nodiscard]] Link in_world(const Parameters& parameters) const {
        const auto point_of = [&](const HighPoint& end) { return parameters.to_world(to_vec2d(end.at), end.height); };
        return {.from = point_of(leads_up(kind) ? landing : ledge),
                .to = point_of(leads_up(kind) ? ledge : landing),
                .width = parameters.to_units(width),
                .two_way = kind == LinkKind::jump,
                .area = area,
                .max_radius = parameters.to_units(max_radius),
                .arc_height = arc_height};
    }
};

/// It never changes, and meshes hold on to the tiles that they were cut from.
struct Tile {
    Tile(Point place, Vector<Layer> floors);

    Point at;
    Vector<Layer> layers;
    Vector<BakedLink> links;
    Vector<TriangleBatch> triangles; ///< For sight. A tile with no floor may have some too.
    /// The layers and links of each floor after the first. Null, or absent at the end, where they are the same as
    /// these.
    Vector<std::shared_ptr<const Tile>> other_floors;
    Box bounds; ///< Of the floor.
    double low = infinity;
    double high = -infinity;
    std::int64_t doubled_area = 0; ///< In square pitches. It is whole, so that sums don't depend on their order.

    [[nodiscard]] bool is_empty() const { return layers.empty() && triangles.empty() && other_floors.empty(); }
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(layers, links, triangles, other_floors); }
};

inline std::shared_ptr<const Tile> floor_of(const std::shared_ptr<const Tile>& tile, Index floor) {
    return floor > 0 && floor <= count(tile->other_floors) && tile->other_floors[floor - 1]
               ? tile->other_floors[floor - 1]
               : tile;
}

inline const Frames no_frames;

struct SurfaceData;

/// A surface that lies on a world's.
struct PlacedLevel {
    std::shared_ptr<const SurfaceData> level;
    Motion motion;
};

struct SurfaceData {
    Parameters parameters;
    Vector<std::shared_ptr<const Tile>> tiles; ///< Sorted by place. Some may have no layers.
    SplitGrid tile_grid;
    std::int64_t doubled_area = 0;
    SurfaceInfo info; ///< Without the yard, as is the area.
    Vector<Warning> warnings;
    /// Null unless it is a world's, which may change it and keep platforms in its yard.
    std::shared_ptr<const Frames> world_frames;
    Vector<PlacedLevel> placed_levels{}; ///< On a world's. Their floor is in its tiles, but not their triangles.

    [[nodiscard]] const Frames& frames() const { return world_frames ? *world_frames : no_frames; }
    /// All but those of the yard, which come last.
    [[nodiscard]] std::span<const std::shared_ptr<const Tile>> level_tiles() const;
    /// None if there is no tile at that place.
    [[nodiscard]] Index number_of(Point place) const;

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
    /// The numbers are in descending order.
    void remove_places(std::span<const Index> numbers);

    /// Itself, without the tiles.
    [[nodiscard]] std::size_t index_bytes() const {
        return sizeof(*this) + tiles.capacity() * sizeof(tiles.front()) + tile_grid.heap_bytes();
    }
    /// With the tiles. The warnings' text is in std::string, whose memory isn't the allocator's.
    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(tiles, tile_grid) + warnings.capacity() * sizeof(Warning);
    }
};

std::shared_ptr<SurfaceData> make_surface_data(const Parameters& parameters, Vector<std::shared_ptr<const Tile>> tiles);

/// The surface itself or, if it is a world's, a copy that stays as it is and has no platforms.
std::shared_ptr<const SurfaceData> settled(std::shared_ptr<const SurfaceData> surface);

/// One of its floors as a surface of its own, whose tiles have the same numbers.
std::shared_ptr<SurfaceData> floor_of(const SurfaceData& surface, Index floor);

/// Whether they have the very same layers and links.
bool have_same_floor(const Tile& a, const Tile& b, const Parameters& parameters);

/// As Surface::to_bytes does.
Vector<std::byte> write_surface(const SurfaceData& surface);

/// The layers are sorted by tile.
Surface make_surface(const Parameters& parameters, Vector<Layer> layers);

} // namespace wend::detail

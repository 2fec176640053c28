// The navmesh as queries see it: flat arrays of convex polygons and their half-edges.
// Each tile has a stretch of each array, and stretches that no tile has hold nothing of meaning.
#pragma once

#include "base/extents.hpp"
#include "base/heap_bytes.hpp"
#include "base/pool.hpp"
#include "geometry/repartition.hpp"
#include "navmesh/carving.hpp"
#include "navmesh/drafts.hpp"
#include "navmesh/islands.hpp"
#include "navmesh/lanes.hpp"
#include "navmesh/mitre.hpp"
#include "surface/surface_data.hpp"

#include <wend/navmesh.hpp>

#include <memory>
#include <span>

namespace wend::detail {

/// An edge of one polygon, which is on its left.
struct MeshEdge {
    Point from;
    Index next = 0;
    Index twin = none;   ///< The same edge of the polygon beyond; none at a wall.
    Index corner = none; ///< The corner at `from`, if it is one.
    Index polygon = 0;
};

struct MeshPolygon {
    const Layer* layer = nullptr; ///< Null once no tile has the polygon.
    Index first = 0;              ///< Its edges run from here, counter-clockwise,
    Index end = 0;                ///< up to here.
    Index first_lane = none;      ///< Of those that leave it.
    Area area = 0;
    OwnCost own_cost : 24 = 0;

    [[nodiscard]] Terrain terrain() const { return Terrain(area, own_cost); }
};

/// The ground that a walk keeps off: some areas, and any whose own cost is outside a range.
struct Barred {
    Barred() = default;
    Barred(const AreaSet& excluded, OwnCosts allowed = {-most_own_cost, most_own_cost})
        : areas(excluded), own_costs(allowed) {}

    [[nodiscard]] bool operator()(const MeshPolygon& polygon) const {
        return areas[polygon.area] || polygon.own_cost < own_costs.least || polygon.own_cost > own_costs.greatest;
    }

    AreaSet areas;
    OwnCosts own_costs{-most_own_cost, most_own_cost};
};

/// A vertex at which the wall turns away from the floor. Shortest paths turn nowhere else.
struct Corner {
    Point at;
    Point to_before; ///< Back along the wall that ends here.
    Point to_after;  ///< Along the wall that starts here.
    Index wall_in = 0;
    Index wall_out = 0;
    /// The floor goes right round it, as at the tip of a thin wall, so a heading doesn't tell which side a path is on.
    bool is_full_turn = false;
    bool is_on_border = false; ///< Of terrains.
};

struct MeshTile {
    struct LayerIndex {
        Index first_polygon = 0;
        BoxGrid polygon_grid;

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(polygon_grid); }
    };

    std::shared_ptr<const Tile> source;
    Extent edges;
    Extent polygons; ///< Those of one layer stand together.
    std::int64_t doubled_area = 0;
    OwnCosts own_costs;
    BoxGrid layer_grid;
    Vector<LayerIndex> layers;
    Vector<Mitre> mitres;
    Vector<Carving> carvings; ///< Those that meet it, for snapping. A mesh may lag behind its world, or outlive it.

    /// Without `source`, which the surface counts.
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(layer_grid, layers, mitres, carvings); }
};

/// Names one of a world's meshes.
struct MeshKey {
    std::int32_t radius = 0;
    Index floor = 0;
    Index upright_floor = none; ///< For agents who crouch, the one on which they can stand.

    friend bool operator==(MeshKey, MeshKey) = default;
};

struct Mesh {
    std::shared_ptr<const SurfaceData> surface;
    std::int32_t radius = 0; ///< In pitches.
    Index floor = 0;         ///< Which of its world's floors `surface` is.
    /// For agents who crouch: where they can stand. The areas of all other floor have the `low_flag`.
    std::shared_ptr<const Mesh> upright;
    MeshInfo info;
    Vector<MeshTile> tiles; ///< Numbered as the surface's are.
    Vector<MeshEdge> edges;
    Vector<MeshPolygon> polygons;
    Vector<Corner> corners;
    Lanes lanes;
    IslandSets islands;
    AreaCounts area_counts; ///< Of the polygons.
    OwnCosts own_costs{0, 0};
    std::uint64_t revision = 0; ///< It grows with every change to polygons or lanes.

    Drafts drafts;
    Owned<Pool<Repartition>> repartitions = make_owned<Pool<Repartition>>();
    Extents edge_extents;
    Extents polygon_extents;
    Vector<Index> unused_corners;

    std::int64_t doubled_area = 0;

    [[nodiscard]] MeshKey key() const { return {radius, floor, upright ? upright->floor : none}; }
    [[nodiscard]] const Parameters& parameters() const { return surface->parameters; }
    [[nodiscard]] const Frames& frames() const { return surface->frames(); }
    [[nodiscard]] const HeightField& heights_under(Index polygon) const { return polygons[polygon].layer->heights; }
    [[nodiscard]] Index tile_of(Index polygon) const { return tile_of(*polygons[polygon].layer); }
    [[nodiscard]] Index tile_of(const Layer& layer) const {
        const Point inside = layer.box.min + Point{1, 1};
        return surface->tile_grid.first_meeting({inside, inside});
    }
    [[nodiscard]] Point to(Index edge) const { return edges[edges[edge].next].from; }
    [[nodiscard]] Index previous(Index edge) const {
        const MeshPolygon& polygon = polygons[edges[edge].polygon];
        return edge == polygon.first ? polygon.end - 1 : edge - 1;
    }
    /// The unit normal that points into the edge's own polygon.
    [[nodiscard]] Vec2d normal_of(Index edge) const {
        return normalized(left_of(to_vec2d(to(edge) - edges[edge].from)));
    }
    [[nodiscard]] Vec2d nearest_on_edge(Index edge, Vec2d point) const {
        return nearest_on_segment(to_vec2d(edges[edge].from), to_vec2d(to(edge)), point);
    }
    [[nodiscard]] Spot spot_of(const Corner& corner) const { return {edges[corner.wall_in].polygon, corner.at}; }

    /// In square pitches.
    [[nodiscard]] std::int64_t doubled_area_of(const MeshPolygon& polygon) const {
        std::int64_t sum = 0;
        for (Index edge = polygon.first; edge < polygon.end; ++edge) {
            sum += side(edges[polygon.first].from, edges[edge].from, to(edge));
        }
        return sum;
    }

    /// The boundary included.
    [[nodiscard]] bool holds(Index polygon, Point point) const {
        Point from = edges[polygons[polygon].end - 1].from;
        std::int64_t sides = 0; // Negative if any is. A branch for each would often be mispredicted.
        for (Index edge = polygons[polygon].first; edge < polygons[polygon].end; ++edge) {
            sides |= side(from, edges[edge].from, point);
            from = edges[edge].from;
        }
        return sides >= 0;
    }

    void corners_of(Index polygon, Vector<Point>& points) const {
        points.clear();
        for (Index edge = polygons[polygon].first; edge < polygons[polygon].end; ++edge) {
            points.push_back(edges[edge].from);
        }
    }

    /// Calls `visit(polygon)` once for each polygon whose bounds meet `box`, on any storey.
    template <class Visit> void each_polygon(const Box& box, const Visit& visit) const {
        each_layer(box, [&](const MeshTile::LayerIndex& layer) {
            layer.polygon_grid.each(box, [&](Index item) { visit(layer.first_polygon + item); });
        });
    }
    template <class Visit> void each_layer(const Box& box, const Visit& visit) const {
        surface->tile_grid.each(box, [&](Index tile) {
            tiles[tile].layer_grid.each(box, [&](Index number) { visit(tiles[tile].layers[number]); });
        });
    }

    /// Calls `visit(polygon)` once for each polygon that holds the point, on any storey.
    template <class Visit> void each_holding(Point point, const Visit& visit) const {
        surface->tile_grid.find_at(point, [&](Index tile) {
            tiles[tile].layer_grid.find_at(point, [&](Index number) {
                const MeshTile::LayerIndex& layer = tiles[tile].layers[number];
                layer.polygon_grid.find_at(point, [&](Index item) {
                    if (holds(layer.first_polygon + item, point)) {
                        visit(layer.first_polygon + item);
                    }
                    return false;
                });
                return false;
            });
            return false;
        });
    }

    /// None at a wall, and where the polygon beyond is excluded.
    [[nodiscard]] Index open_twin(Index edge, const AreaSet& excluded) const {
        const Index twin = edges[edge].twin;
        return twin != none && excluded[polygons[edges[twin].polygon].area] ? none : twin;
    }
    [[nodiscard]] Index open_twin(Index edge, const Barred& is_barred) const {
        const Index twin = edges[edge].twin;
        return twin != none && is_barred(polygons[edges[twin].polygon]) ? none : twin;
    }

    /// Calls `visit(edge)` for each edge that leaves the same vertex as `start`, on this side of any wall: clockwise
    /// from `start`, and then from there the other way.
    template <class Visit> void each_spoke(Index start, const Visit& visit) const {
        turn_round(start, [this](Index edge) { return edges[edge].twin; }, visit);
    }
    /// The same, on this side of any excluded polygon too.
    template <class Excluded, class Visit>
    void each_spoke(Index start, const Excluded& excluded, const Visit& visit) const {
        turn_round(start, [&](Index edge) { return open_twin(edge, excluded); }, visit);
    }

    /// Without the surface, which meshes share.
    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(tiles, edges, polygons, corners, lanes, islands, area_counts, drafts, repartitions,
                             edge_extents, polygon_extents, unused_corners);
    }

private:
    template <class TwinOf, class Visit> void turn_round(Index start, const TwinOf& twin_of, const Visit& visit) const {
        Index edge = start;
        do {
            visit(edge);
            const Index twin = twin_of(edge);
            edge = twin == none ? none : edges[twin].next;
        } while (edge != none && edge != start);
        if (edge == none) {
            for (edge = twin_of(previous(start)); edge != none; edge = twin_of(previous(edge))) {
                visit(edge);
            }
        }
    }
};

} // namespace wend::detail

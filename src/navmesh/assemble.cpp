// Puts the polygons of some tiles into a mesh in place of those that it had, like Detour's removeTile and addTile.
//
// The rim, which is the edges of other tiles that lead into these, is disconnected first. Each tile then takes a range
// of the flat arrays. Edges that leave a layer are paired by their ends, and corners and islands are repaired round the
// change.
#include "base/assert.hpp"
#include "navmesh/cut_stages.hpp"

#include "base/sort.hpp"
#include "navmesh/borders.hpp"

#include <algorithm>

namespace wend::detail {
namespace {

// An edge of the mesh that leads out of its layer.
struct PortalEdge {
    Segment segment;
    Index edge = 0;
    const Layer* layer = nullptr;
    const Layer* beyond = nullptr; ///< Unknown on the rim.
};

template <class Visit> void each_in(const Extent& extent, const Visit& visit) {
    for (Index index = extent.first; index < extent.end; ++index) {
        visit(index);
    }
}

// Notes the end of the wall as a corner, if it is one and isn't noted yet. It is one if the floor round it spans more
// than a half turn.
void add_corner(Mesh& mesh, Index wall) {
    WEND_ASSERT(mesh.edges[wall].twin == none);
    const Index first_spoke = mesh.edges[wall].next;
    const Point at = mesh.to(wall);
    const Point to_before = mesh.edges[wall].from - at;
    bool past_straight = false;
    bool is_full_turn = false;
    bool is_on_border = false;
    Index wall_out = none;
    const auto terrain_of = [&](Index edge) { return mesh.polygons[mesh.edges[edge].polygon].terrain(); };
    mesh.each_spoke(first_spoke, [&](Index spoke) {
        const Point along = mesh.to(spoke) - at;
        const std::int64_t turn = cross(to_before, along);
        is_full_turn = is_full_turn || (past_straight && turn < 0) || (turn == 0 && dot(to_before, along) > 0);
        past_straight = past_straight || turn > 0 || is_full_turn;
        is_on_border = is_on_border || terrain_of(spoke) != terrain_of(wall);
        wall_out = spoke;
    });
    if (!past_straight || mesh.edges[first_spoke].corner != none) {
        return;
    }
    Index corner = count(mesh.corners);
    if (mesh.unused_corners.empty()) {
        mesh.corners.emplace_back();
    } else {
        corner = mesh.unused_corners.back();
        mesh.unused_corners.pop_back();
    }
    mesh.corners[corner] = {at, to_before, mesh.to(wall_out) - at, wall, wall_out, is_full_turn, is_on_border};
    mesh.each_spoke(first_spoke, [&](Index spoke) { mesh.edges[spoke].corner = corner; });
}

// Forgets the corner, if any, at the start of the edge.
void remove_corner(Mesh& mesh, Index edge) {
    if (mesh.edges[edge].corner != none) {
        mesh.unused_corners.push_back(mesh.edges[edge].corner);
        mesh.each_spoke(edge, [&](Index spoke) { mesh.edges[spoke].corner = none; });
    }
}

void remove_tile(Mesh& mesh, MeshTile& tile) {
    each_in(tile.polygons, [&](Index polygon) {
        mesh.area_counts.remove(mesh.polygons[polygon].area);
        mesh.polygons[polygon].layer = nullptr;
    });
    mesh.islands.each([&](Islands& islands) { islands.note_removed(tile.polygons); });
    mesh.edge_extents.give_back(tile.edges);
    mesh.polygon_extents.give_back(tile.polygons);
    mesh.info.polygons -= tile.polygons.end - tile.polygons.first;
    mesh.doubled_area -= tile.doubled_area;
    tile.doubled_area = 0;
    tile.own_costs = {};
    tile.layers.clear();
}

void make_room(Mesh& mesh, MeshTile& tile, std::span<const FinishedLayer> layers) {
    Index edges = 0;
    Index polygons = 0;
    for (const FinishedLayer& layer : layers) {
        edges += count(layer.parts().twins);
        polygons += count(layer.parts().polygons.loops);
    }
    tile.edges = mesh.edge_extents.take(edges);
    tile.polygons = mesh.polygon_extents.take(polygons);
    mesh.info.polygons += polygons;
}

// Spare capacity keeps the first changes from copying the whole mesh.
template <class Item> void grow(Vector<Item>& items, std::size_t size) {
    if (size > items.capacity()) {
        items.reserve(size + size / 4);
    }
    items.resize(size);
}

void add_tile(Mesh& mesh, MeshTile& tile, std::span<FinishedLayer> layers, Vector<PortalEdge>& portal_edges) {
    Index offset = tile.edges.first;
    Index polygon = tile.polygons.first;
    Vector<Box> bounds;
    bounds.reserve(layers.size());
    tile.layers.reserve(layers.size());
    for (Index layer = 0; layer < count(layers); ++layer) {
        const ConvexParts& parts = layers[layer].parts();
        bounds.push_back(layers[layer].grid.bounds());
        tile.layers.push_back({polygon, std::move(layers[layer].grid)});
        parts.polygons.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
            if (from == loop.first) {
                const Terrain terrain = Terrain::from_label(loop.label);
                mesh.area_counts.add(terrain.area());
                tile.own_costs.add(terrain.own_cost());
                mesh.polygons[polygon++] = {layers[layer].layer, offset + loop.first, offset + loop.end, none,
                                            terrain.area(),      terrain.own_cost()};
            }
            const Loops::Vertex& vertex = parts.polygons.vertices[from];
            const Index twin = parts.twins[from] == none ? none : offset + parts.twins[from];
            mesh.edges[offset + from] = {vertex.at, offset + to, twin, none, polygon - 1};
            if (is_portal_tag(vertex.tag)) {
                portal_edges.push_back({{vertex.at, parts.polygons.vertices[to].at},
                                        offset + from,
                                        layers[layer].layer,
                                        layers[layer].draft->exits[vertex.tag].beyond});
            }
        });
        offset += count(parts.twins);
        tile.doubled_area += doubled_area_of(parts.polygons);
    }
    WEND_ASSERT(polygon == tile.polygons.end && offset == tile.edges.end);
    tile.layer_grid = BoxGrid(std::move(bounds));
    mesh.doubled_area += tile.doubled_area;
    mesh.islands.each([&](Islands& islands) { islands.note_added(mesh, tile.polygons); });
}

// Edges with the same ends come together, and there are two for each storey.
void connect_portals(Vector<PortalEdge>& portal_edges, Mesh& mesh) {
    const auto middle = [](const PortalEdge& portal) { return portal.segment.from + portal.segment.to; };
    quicksort(portal_edges.begin(), portal_edges.end(),
              [&](const PortalEdge& a, const PortalEdge& b) { return middle(a) < middle(b); });
    for (auto a = portal_edges.begin(); a != portal_edges.end(); ++a) {
        for (auto b = a + 1; b != portal_edges.end() && middle(*b) == middle(*a); ++b) {
            if ((a->beyond == b->layer || b->beyond == a->layer) && a->segment == b->segment.reversed()) {
                mesh.edges[a->edge].twin = b->edge;
                mesh.edges[b->edge].twin = a->edge;
            }
        }
    }
}

// The edges of other tiles that lead into these.
Vector<Index> find_rim(const Mesh& mesh, std::span<const Index> tiles) {
    Vector<Index> rim;
    for (const Index tile : tiles) {
        const Extent own = mesh.tiles[tile].edges;
        each_in(own, [&](Index edge) {
            const Index twin = mesh.edges[edge].twin;
            if (twin != none && (twin < own.first || twin >= own.end) &&
                !std::binary_search(tiles.begin(), tiles.end(), mesh.tile_of(mesh.edges[twin].polygon))) {
                rim.push_back(twin);
            }
        });
    }
    return rim;
}

void find_corners(Mesh& mesh, std::span<const Index> tiles, std::span<const Index> rim) {
    const auto add_if_wall = [&](Index edge) {
        if (mesh.edges[edge].twin == none) {
            add_corner(mesh, edge);
        }
    };
    for (const Index tile : tiles) {
        each_in(mesh.tiles[tile].edges, add_if_wall);
    }
    for (const Index edge : rim) {
        for (const Index end : {edge, mesh.edges[edge].next}) {
            mesh.each_spoke(end, [&](Index spoke) { add_if_wall(mesh.previous(spoke)); });
        }
    }
    mesh.info.corners = mesh.corners.size() - mesh.unused_corners.size();
}

void update_own_costs(Mesh& mesh, std::span<const Index> replaced) {
    const auto has_any = [&](Index tile) { return mesh.tiles[tile].own_costs.any(); };
    if (!mesh.own_costs.any() && std::none_of(replaced.begin(), replaced.end(), has_any)) {
        return;
    }
    OwnCosts all;
    for (const MeshTile& tile : mesh.tiles) {
        all = {std::min(all.least, tile.own_costs.least), std::max(all.greatest, tile.own_costs.greatest)};
    }
    mesh.own_costs = all.any() ? all : OwnCosts{0, 0};
}

} // namespace

void replace_tiles(Mesh& mesh, std::span<const Index> tiles, std::span<FinishedLayer> layers) {
    WEND_ASSERT(std::is_sorted(tiles.begin(), tiles.end()));
    const Vector<Index> rim = find_rim(mesh, tiles);
    for (const Index tile : tiles) {
        each_in(mesh.tiles[tile].edges, [&](Index edge) { remove_corner(mesh, edge); });
        remove_tile(mesh, mesh.tiles[tile]);
    }
    Vector<PortalEdge> portal_edges;
    for (const Index edge : rim) {
        mesh.edges[edge].twin = none;
        mesh.islands.each([&](Islands& islands) { islands.note_beside(mesh.edges[edge].polygon); });
        portal_edges.push_back(
            {{mesh.edges[edge].from, mesh.to(edge)}, edge, mesh.polygons[mesh.edges[edge].polygon].layer});
    }
    const auto each_new_tile = [&](const auto& visit) {
        std::size_t first = 0;
        for (const Index tile : tiles) {
            mesh.tiles[tile].source = mesh.surface->tiles[tile];
            const std::size_t size = mesh.tiles[tile].source->layers.size();
            visit(mesh.tiles[tile], layers.subspan(std::exchange(first, first + size), size));
        }
    };
    each_new_tile([&](MeshTile& tile, std::span<FinishedLayer> own) { make_room(mesh, tile, own); });
    grow(mesh.edges, mesh.edge_extents.total());
    grow(mesh.polygons, mesh.polygon_extents.total());
    each_new_tile([&](MeshTile& tile, std::span<FinishedLayer> own) { add_tile(mesh, tile, own, portal_edges); });
    connect_portals(portal_edges, mesh);
    find_corners(mesh, tiles, rim);
    update_own_costs(mesh, tiles);
    mesh.islands.each([&](Islands& islands) { islands.repair(mesh); });
    mesh.info.islands = mesh.islands.whole().number();
    ++mesh.revision;
    mesh.info.floor_area = mesh.parameters().to_square_units(static_cast<double>(mesh.doubled_area) / 2);
    mesh.info.tiles_cut += tiles.size();
}

} // namespace wend::detail

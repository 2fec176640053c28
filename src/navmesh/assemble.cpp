#include "navmesh/assemble.hpp"

#include "base/disjoint_sets.hpp"
#include "navmesh/borders.hpp"

namespace wend::detail {
namespace {

struct PortalEdge {
    Index portal;
    Index edge;
};

void add_layer(const ConvexParts& parts, Index layer, Mesh& mesh, std::vector<PortalEdge>& portal_edges) {
    const Index offset = count(mesh.edges);
    parts.polygons.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        if (from == loop.first) {
            mesh.polygons.push_back({offset + loop.first, offset + loop.end, layer, 0, static_cast<Area>(loop.label)});
        }
        const Loops::Vertex& vertex = parts.polygons.vertices[from];
        const Index twin = parts.twins[from] == none ? none : offset + parts.twins[from];
        mesh.edges.push_back({vertex.at, offset + to, twin, none, count(mesh.polygons) - 1});
        if (is_portal_tag(vertex.tag)) {
            portal_edges.push_back({vertex.tag, offset + from});
        }
    });
    mesh.info.floor_area += mesh.parameters().to_units(mesh.parameters().to_units(area_of(parts.polygons)));
}

void link_portals(std::span<const PortalEdge> portal_edges, Mesh& mesh) {
    const Boundary& boundary = mesh.surface->boundary;
    Buckets<> on_portal;
    on_portal.fill(count(boundary.edges), [&](const auto& put) {
        for (const auto [portal, edge] : portal_edges) {
            put(portal, edge);
        }
    });
    for (const auto [portal, edge] : portal_edges) {
        for (const Index other : on_portal[boundary.edges[portal].twin]) {
            if (mesh.edges[other].from == mesh.to(edge) && mesh.to(other) == mesh.edges[edge].from) {
                mesh.edges[edge].twin = other;
            }
        }
    }
}

void find_corners(Mesh& mesh) {
    for (Index wall = 0; wall < count(mesh.edges); ++wall) {
        if (mesh.edges[wall].twin != none) {
            continue;
        }
        const Point at = mesh.to(wall);
        const Point to_before = mesh.edges[wall].from - at;
        bool past_straight = false;
        bool is_full_turn = false;
        Index wall_out = none;
        mesh.each_spoke(mesh.edges[wall].next, [&](Index spoke) {
            const Point along = mesh.to(spoke) - at;
            const std::int64_t turn = cross(to_before, along);
            is_full_turn = is_full_turn || (past_straight && turn < 0) || (turn == 0 && dot(to_before, along) > 0);
            past_straight = past_straight || turn > 0 || is_full_turn;
            wall_out = spoke;
        });
        if (past_straight) {
            mesh.each_spoke(mesh.edges[wall].next,
                            [&](Index spoke) { mesh.edges[spoke].corner = count(mesh.corners); });
            mesh.corners.push_back({at, to_before, mesh.to(wall_out) - at, wall, wall_out, is_full_turn});
        }
    }
}

void find_islands(Mesh& mesh) {
    DisjointSets sets(count(mesh.polygons));
    for (const MeshEdge& edge : mesh.edges) {
        if (edge.twin != none) {
            sets.join(edge.polygon, mesh.edges[edge.twin].polygon);
        }
    }
    std::vector<Index> island_of;
    mesh.islands.resize(sets.number(island_of));
    for (const MeshEdge& edge : mesh.edges) {
        mesh.polygons[edge.polygon].island = island_of[edge.polygon];
        mesh.islands[island_of[edge.polygon]].add(edge.from);
    }
}

} // namespace

void assemble(std::span<LayerPolygons> layers, Mesh& mesh) {
    std::size_t edges = 0;
    for (const LayerPolygons& layer : layers) {
        edges += layer.parts.twins.size();
    }
    mesh.edges.reserve(edges);
    std::vector<PortalEdge> portal_edges;
    std::vector<Box> layer_bounds;
    for (Index layer = 0; layer < count(layers); ++layer) {
        mesh.first_polygons.push_back(count(mesh.polygons));
        add_layer(layers[layer].parts, layer, mesh, portal_edges);
        layer_bounds.push_back(layers[layer].grid.bounds());
        mesh.polygon_grids.push_back(std::move(layers[layer].grid));
    }
    mesh.layer_grid = BoxGrid(std::move(layer_bounds));
    link_portals(portal_edges, mesh);
    find_corners(mesh);
    find_islands(mesh);

    std::vector<Index> vertex_of_edge;
    mesh.info.vertices = number_vertices(mesh, vertex_of_edge);
    mesh.info.polygons = mesh.polygons.size();
    mesh.info.corners = mesh.corners.size();
    mesh.info.islands = mesh.islands.size();
}

Index number_vertices(const Mesh& mesh, std::vector<Index>& vertex_of_edge) {
    vertex_of_edge.assign(mesh.edges.size(), none);
    Index vertices = 0;
    for (Index edge = 0; edge < count(mesh.edges); ++edge) {
        if (vertex_of_edge[edge] == none) {
            mesh.each_spoke(edge, [&](Index spoke) { vertex_of_edge[spoke] = vertices; });
            ++vertices;
        }
    }
    return vertices;
}

} // namespace wend::detail

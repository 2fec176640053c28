// A mesh's floor and edges.
#include "base/assert.hpp"
#include "base/sort.hpp"
#include "mesh_api/polygon_order.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "query/spot.hpp"

#include <wend/debug.hpp>

namespace wend {

using namespace detail;

namespace {

/// A mesh's polygons in their public order, without the platforms', and the rank of each one's island.
struct RankedPolygons {
    Vector<Index> polygons;
    Vector<Index> ranks;
};

RankedPolygons rank_polygons(const Mesh& mesh) {
    RankedPolygons ranked{list_polygons(std::span(mesh.tiles).first(mesh.surface->level_tiles().size())), {}};
    const auto& labels = mesh.islands.whole();
    Vector<std::int64_t> areas(labels.limit());
    Vector<Index> firsts; // Of each island's polygons. They break ties, since labels depend on past changes.
    const auto island_at = [&](Index place) { return labels.of(ranked.polygons[place]); };
    for (Index place = 0; place < count(ranked.polygons); ++place) {
        if (areas[island_at(place)] == 0) {
            firsts.push_back(place);
        }
        areas[island_at(place)] += mesh.doubled_area_of(mesh.polygons[ranked.polygons[place]]);
    }
    quicksort(firsts.begin(), firsts.end(), [&](Index a, Index b) {
        return std::pair{-areas[island_at(a)], a} < std::pair{-areas[island_at(b)], b};
    });
    Vector<Index> rank_of(labels.limit());
    for (Index rank = 0; rank < count(firsts); ++rank) {
        rank_of[island_at(firsts[rank])] = rank;
    }
    ranked.ranks.reserve(ranked.polygons.size());
    for (const Index polygon : ranked.polygons) {
        ranked.ranks.push_back(rank_of[labels.of(polygon)]);
    }
    return ranked;
}

/// The fractions of the way from `from` to `to` at which the ground may fold, in order and ending with 1.
void find_folds(const HeightField& heights, Point from, Point to, Vector<double>& folds) {
    folds.assign(1, 1);
    heights.grid().each(Box::of(from, to), [&](Index triangle) {
        const std::array<Point, 3> corners = heights.corners(triangle);
        for (std::size_t i = 0; i < 3; ++i) {
            const Point a = corners[i];
            const Point b = corners[(i + 1) % 3];
            // Of the two triangles at a fold, only the one that is being left counts it.
            if (side(a, b, from) > 0 && side(a, b, to) < 0 && side(from, to, a) <= 0 && side(from, to, b) >= 0) {
                const auto before = static_cast<double>(side(a, b, from));
                folds.push_back(before / (before - static_cast<double>(side(a, b, to))));
            }
        }
    });
    quicksort(folds.begin(), folds.end());
    folds.erase(std::unique(folds.begin(), folds.end()), folds.end());
}

void add_edge(const Mesh& mesh, Index edge, DebugTag tag, Vector<double>& folds, DebugGeometry& geometry) {
    const Index polygon = mesh.edges[edge].polygon;
    const Point from = mesh.edges[edge].from;
    find_folds(mesh.heights_under(polygon), from, mesh.to(edge), folds);
    Vec3 last = position_of(mesh, polygon, to_vec2d(from));
    for (const double fold : folds) {
        const Vec3 next = position_of(mesh, polygon, mix(to_vec2d(from), to_vec2d(mesh.to(edge)), fold));
        geometry.lines.push_back({mesh.frames().in_world(last), mesh.frames().in_world(next), tag});
        last = next;
    }
}

/// Either the walls, or each of the other edges once.
void add_edges(const Mesh& mesh, const RankedPolygons& ranked, DebugKind kind, DebugGeometry& geometry) {
    Vector<double> folds;
    for (std::size_t i = 0; i < ranked.polygons.size(); ++i) {
        const MeshPolygon& polygon = mesh.polygons[ranked.polygons[i]];
        for (Index edge = polygon.first; edge < polygon.end; ++edge) {
            const bool is_wall = mesh.edges[edge].twin == none;
            if (kind == DebugKind::wall ? is_wall : !is_wall && mesh.edges[edge].from < mesh.to(edge)) {
                add_edge(mesh, edge, {kind, ranked.ranks[i]}, folds, geometry);
            }
        }
    }
}

void add_floor(const Mesh& mesh, const RankedPolygons& ranked, FloorTags tags, DebugGeometry& geometry) {
    const MeshGround ground = ground_under(mesh, ranked.polygons);
    WEND_ASSERT(ground.polygons.size() == ground.triangles.indices.size());
    std::span<const Vec3> vertices = ground.triangles.vertices;
    for (std::size_t i = 0; i < ground.polygons.size(); ++i) {
        const auto [a, b, c] = ground.triangles.indices[i];
        const DebugTag tag = tags == FloorTags::area ? DebugTag{DebugKind::area, ground.triangles.areas[i]}
                                                     : DebugTag{DebugKind::island, ranked.ranks[ground.polygons[i]]};
        geometry.triangles.push_back({{vertices[a], vertices[b], vertices[c]}, tag});
    }
    add_edges(mesh, ranked, DebugKind::polygon_edge, geometry);
}

} // namespace

void draw_floor(const NavMesh& mesh, FloorTags tags, DebugGeometry& geometry) {
    add_floor(mesh.data()->mesh, rank_polygons(mesh.data()->mesh), tags, geometry);
}

void draw_platforms(const NavMesh& mesh, DebugGeometry& geometry) {
    const Mesh& own = mesh.data()->mesh;
    RankedPolygons ranked{list_polygons(std::span(own.tiles).subspan(own.surface->level_tiles().size())), {}};
    std::erase_if(ranked.polygons, [&](Index polygon) { // It has been removed, and the mesh has yet to catch up.
        return own.frames().of(to_vec2d(own.edges[own.polygons[polygon].first].from)) == none;
    });
    ranked.ranks.resize(ranked.polygons.size());
    add_floor(own, ranked, FloorTags::area, geometry);
    add_edges(own, ranked, DebugKind::wall, geometry);
}

void draw_walls(const NavMesh& mesh, DebugGeometry& geometry) {
    add_edges(mesh.data()->mesh, rank_polygons(mesh.data()->mesh), DebugKind::wall, geometry);
}

} // namespace wend

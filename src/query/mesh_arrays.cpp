// The mesh as plain arrays, for export and drawing.
#include "navmesh/assemble.hpp"
#include "query/shared_mesh.hpp"

namespace wend {

using namespace detail;

namespace {

// Counter-clockwise in plan faces up when Z is up, but down when Y is.
bool is_mirrored(const Mesh& mesh) { return mesh.parameters().up == Up::y; }

void add_polygon(const Mesh& mesh, const MeshPolygon& polygon, std::span<const Index> vertex_of_edge,
                 MeshPolygons& out) {
    out.polygons.push_back({polygon.first, polygon.end - polygon.first, polygon.island, polygon.area});
    for (Index i = polygon.first; i < polygon.end; ++i) {
        const Index edge = is_mirrored(mesh) ? polygon.first + polygon.end - 1 - i : i;
        const Index twin = mesh.edges[edge].twin;
        out.indices.push_back(vertex_of_edge[is_mirrored(mesh) ? mesh.edges[edge].next : edge]);
        out.neighbours.push_back(twin == none ? MeshPolygons::wall : mesh.edges[twin].polygon);
    }
}

// Adds a convex piece of a polygon, which lies on one triangle of its heights; none if they are level.
void add_piece(const Mesh& mesh, Index polygon, Index height_triangle, std::span<const Real> corners, MeshGround& out) {
    const HeightField& heights = mesh.heights_under(polygon);
    const Index first = count(out.triangles.vertices);
    for (Index i = 0; i < count(corners); ++i) {
        const double height = heights.is_level() ? heights.level() : heights.on(height_triangle, corners[i]).height;
        out.triangles.vertices.push_back(mesh.parameters().to_world(corners[i], height));
        if (i >= 2 && cross(corners[i - 1] - corners[0], corners[i] - corners[0]) > 0) {
            const Index swap = is_mirrored(mesh) ? 1 : 0;
            out.triangles.indices.push_back({first, first + i - 1 + swap, first + i - swap});
            out.triangles.areas.push_back(mesh.polygons[polygon].area);
            out.polygons.push_back(polygon);
        }
    }
}

} // namespace

MeshPolygons NavMesh::polygons() const {
    const Mesh& mesh = data_->mesh;
    MeshPolygons out;
    std::vector<Index> vertex_of_edge;
    number_vertices(mesh, vertex_of_edge);
    for (Index edge = 0; edge < count(mesh.edges); ++edge) {
        if (vertex_of_edge[edge] == count(out.vertices)) {
            out.vertices.push_back(position_of(mesh, {mesh.edges[edge].polygon, mesh.edges[edge].from}));
        }
    }
    for (const MeshPolygon& polygon : mesh.polygons) {
        add_polygon(mesh, polygon, vertex_of_edge, out);
    }
    return out;
}

MeshGround NavMesh::ground() const {
    const Mesh& mesh = data_->mesh;
    MeshGround out;
    std::vector<Point> corners;
    ConvexPolygon piece;
    for (Index polygon = 0; polygon < count(mesh.polygons); ++polygon) {
        const HeightField& heights = mesh.heights_under(polygon);
        mesh.corners_of(polygon, corners);
        if (heights.is_level()) {
            piece.assign(corners);
            add_piece(mesh, polygon, none, piece.corners(), out);
        }
        heights.grid().each(Box::of(corners), [&](Index triangle) {
            piece.assign(corners);
            piece.keep_inside(heights.corners(triangle));
            if (piece.area() > 0) {
                add_piece(mesh, polygon, triangle, piece.corners(), out);
            }
        });
    }
    return out;
}

} // namespace wend

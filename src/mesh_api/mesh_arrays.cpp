// The mesh as plain arrays, for export and drawing.

#include "base/assert.hpp"
#include "mesh_api/polygon_order.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "query/spot.hpp"

namespace wend {

using namespace detail;

namespace {

// Counter-clockwise on the ground plane faces up when Z is up, but down when Y is.
bool is_mirrored(const Mesh& mesh) { return mesh.parameters().up == Up::y; }

// Numbers polygons, vertices and islands from 0, in the order in which they first appear.
class PolygonLister {
public:
    explicit PolygonLister(const Mesh& mesh)
        : mesh_(&mesh), number_of_polygon_(mesh.polygons.size()), vertex_of_edge_(mesh.edges.size(), none),
          number_of_island_(mesh.islands.whole().limit(), none) {}

    MeshPolygons list() {
        const Vector<Index> polygons = list_polygons(*mesh_);
        for (Index number = 0; number < count(polygons); ++number) {
            number_of_polygon_[polygons[number]] = number;
        }
        for (const Index polygon : polygons) {
            add(mesh_->polygons[polygon], number_of_island_[mesh_->islands.whole().of(polygon)]);
        }
        WEND_ASSERT(out_.neighbours.size() == out_.indices.size());
        return std::move(out_);
    }

private:
    void add(const MeshPolygon& polygon, Index& island) {
        island = island == none ? islands_++ : island;
        out_.polygons.push_back({count(out_.indices), polygon.end - polygon.first, island, polygon.area});
        for (Index i = polygon.first; i < polygon.end; ++i) {
            const Index edge = is_mirrored(*mesh_) ? polygon.first + polygon.end - 1 - i : i;
            const Index twin = mesh_->edges[edge].twin;
            out_.indices.push_back(vertex_of(is_mirrored(*mesh_) ? mesh_->edges[edge].next : edge));
            out_.neighbours.push_back(twin == none ? MeshPolygons::wall
                                                   : number_of_polygon_[mesh_->edges[twin].polygon]);
        }
    }

    Index vertex_of(Index edge) {
        if (vertex_of_edge_[edge] == none) {
            mesh_->each_spoke(edge, [this](Index spoke) { vertex_of_edge_[spoke] = count(out_.vertices); });
            out_.vertices.push_back(
                mesh_->frames().in_world(position_of(*mesh_, {mesh_->edges[edge].polygon, mesh_->edges[edge].from})));
        }
        return vertex_of_edge_[edge];
    }

    const Mesh* mesh_;
    Vector<Index> number_of_polygon_;
    Vector<Index> vertex_of_edge_;
    Vector<Index> number_of_island_;
    Index islands_ = 0;
    MeshPolygons out_;
};

// Adds a convex piece of a polygon, which lies on one triangle of its heights; none if they are level.
void add_piece(const Mesh& mesh, Index polygon, Index height_triangle, std::span<const Vec2d> corners,
               MeshGround& out) {
    const HeightField& heights = mesh.heights_under(polygon);
    const Index first = count(out.triangles.vertices);
    for (Index i = 0; i < count(corners); ++i) {
        const double height = heights.is_level() ? heights.level() : heights.on(height_triangle, corners[i]).height;
        out.triangles.vertices.push_back(mesh.frames().in_world(mesh.parameters().to_world(corners[i], height)));
        if (i >= 2 && cross(corners[i - 1] - corners[0], corners[i] - corners[0]) > 0) {
            const Index swap = is_mirrored(mesh) ? 1 : 0;
            out.triangles.indices.push_back({first, first + i - 1 + swap, first + i - swap});
            out.triangles.areas.push_back(mesh.polygons[polygon].area);
        }
    }
}

} // namespace

MeshPolygons NavMesh::polygons() const { return PolygonLister(data_->mesh).list(); }

std::vector<MeshLink> NavMesh::links() const { return data_->links.list(data_->mesh.frames()); }

MeshGround NavMesh::ground() const { return ground_under(data_->mesh, list_polygons(data_->mesh)); }

MeshGround detail::ground_under(const Mesh& mesh, std::span<const Index> polygons) {
    MeshGround out;
    Vector<Point> corners;
    ConvexPolygon piece;
    Index number = 0;
    for (const Index polygon : polygons) {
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
        out.polygons.resize(out.triangles.indices.size(), number++);
    }
    return out;
}

} // namespace wend

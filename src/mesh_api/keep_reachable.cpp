// Drops the layers of a surface that can't be reached. A layer is connected, so each goes or stays whole.
#include "base/sort.hpp"
#include "base/text.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "query/locate.hpp"

namespace wend {

using namespace detail;

namespace {

// In the order of their addresses.
Vector<const Layer*> layers_reached(const Mesh& mesh, Vector<Index> open) {
    Vector<std::uint8_t> is_reached(mesh.polygons.size());
    Vector<const Layer*> layers;
    while (!open.empty()) {
        const Index number = open.back();
        open.pop_back();
        if (std::exchange(is_reached[number], 1) != 0) {
            continue;
        }
        const MeshPolygon& polygon = mesh.polygons[number];
        layers.push_back(polygon.layer);
        for (Index edge = polygon.first; edge < polygon.end; ++edge) {
            if (const Index twin = mesh.edges[edge].twin; twin != none) {
                open.push_back(mesh.edges[twin].polygon);
            }
        }
        for (Index lane = polygon.first_lane; lane != none; lane = mesh.lanes[lane].next) {
            open.push_back(mesh.lanes[lane].to.polygon);
        }
    }
    quicksort(layers.begin(), layers.end(), std::less<>{});
    return layers;
}

Tile with_layers(const Tile& tile, const Mesh& mesh, std::span<const Layer* const> kept) {
    const auto is_kept = [&](const Layer* layer) {
        return std::binary_search(kept.begin(), kept.end(), layer, std::less<>{});
    };
    const auto has_floor = [&](const HighPoint& end) {
        const Parameters& parameters = mesh.parameters();
        const Spot spot = locate(mesh, parameters.to_world(to_vec2d(end.at), end.height), parameters.height).spot;
        return spot.found() && is_kept(mesh.polygons[spot.polygon].layer);
    };
    Vector<Layer> layers;
    std::copy_if(tile.layers.begin(), tile.layers.end(), std::back_inserter(layers),
                 [&](const Layer& layer) { return is_kept(&layer); });
    Tile result(tile.at, std::move(layers));
    std::copy_if(tile.links.begin(), tile.links.end(), std::back_inserter(result.links),
                 [&](const BakedLink& link) { return has_floor(link.ledge) && has_floor(link.landing); });
    return result;
}

// For each tile. A point where only shorter agents can stand says nothing of the taller.
Result<Vector<Tile>> reachable_tiles(const SurfaceData& surface, Index floor, std::span<const Vec3> points,
                                     const Scheduler& scheduler) {
    const std::shared_ptr<const SurfaceData> own = floor_of(surface, floor);
    const Result<NavMesh> whole = cut(Surface(own), 0, scheduler);
    if (!whole) {
        return whole.error();
    }
    const Mesh& mesh = whole->data()->mesh;
    Vector<Index> starts;
    for (const Vec3& point : points) {
        const Result<std::optional<MeshPoint>> near = whole->nearest(point);
        if (near && *near) {
            starts.push_back(locate(mesh, (*near)->position, snap_distance_of(mesh)).spot.polygon);
        } else if (!near || floor == 0) {
            return near ? Error{ErrorCode::invalid_argument, text("there is no floor near ", point, " to keep")}
                        : near.error();
        }
    }
    std::erase(starts, none);
    const Vector<const Layer*> kept = layers_reached(mesh, std::move(starts));
    Vector<Tile> tiles;
    for (const auto& tile : own->tiles) {
        tiles.push_back(with_layers(*tile, mesh, kept));
    }
    return tiles;
}

} // namespace

Result<Surface> keep_reachable(const Surface& surface, std::span<const Vec3> points, const Scheduler& scheduler) {
    if (points.empty()) {
        return Error{ErrorCode::invalid_argument, "keep_reachable needs at least one point"};
    }
    const std::shared_ptr<const SurfaceData> whole = settled(surface.data());
    Result<Vector<Tile>> usual = reachable_tiles(*whole, 0, points, scheduler);
    for (Index floor = 1; usual && floor < count(surface.heights()); ++floor) {
        Result<Vector<Tile>> other = reachable_tiles(*whole, floor, points, scheduler);
        if (!other) {
            return other.error();
        }
        for (Index i = 0; i < count(*other); ++i) {
            if (Tile& tile = (*usual)[i]; !have_same_floor(tile, (*other)[i], whole->parameters)) {
                tile.other_floors.resize(floor);
                tile.other_floors.back() = make_shared_object<Tile>(std::move((*other)[i]));
            }
        }
    }
    if (!usual) {
        return usual.error();
    }
    Vector<std::shared_ptr<const Tile>> tiles;
    for (Index i = 0; i < count(*usual); ++i) {
        (*usual)[i].triangles = whole->tiles[i]->triangles;
        if (!(*usual)[i].is_empty()) {
            tiles.push_back(make_shared_object<Tile>(std::move((*usual)[i])));
        }
    }
    const std::shared_ptr<SurfaceData> kept = make_surface_data(whole->parameters, std::move(tiles));
    kept->warnings = whole->warnings;
    return Surface(kept);
}

} // namespace wend

#include "surface/placed_triangles.hpp"

#include "base/ordered.hpp"

namespace wend::detail {
namespace {

IndexedTriangles moved(IndexedTriangles mesh, const PlacedLevel& placed, const Parameters& world) {
    for (Point3& vertex : mesh.vertices) {
        const Point at = rounded_within_lattice(placed.motion.move(to_vec2d(Point{vertex[0], vertex[1]})));
        const double up = world.to_pitches(placed.level->parameters.to_units(vertex[2]) + placed.motion.rise);
        vertex = {at.x, at.y, floor_to_int(std::clamp<double>(up + 0.5, -height_limit, height_limit))};
    }
    return mesh;
}

IndexedTriangles part_in(const IndexedTriangles& mesh, const Box& tile) {
    IndexedTriangles part;
    Vector<Index> numbers(mesh.vertices.size(), none);
    for (IndexedTriangles::Triangle triangle : mesh.triangles) {
        Box3 bounds;
        std::ranges::for_each(triangle, [&](Index vertex) { bounds.add(mesh.vertices[vertex]); });
        if (!bounds.in_plan().meets(tile)) {
            continue;
        }
        for (std::uint16_t& vertex : triangle) {
            if (numbers[vertex] == none) {
                numbers[vertex] = count(part.vertices);
                part.vertices.push_back(mesh.vertices[vertex]);
            }
            vertex = static_cast<std::uint16_t>(numbers[vertex]);
        }
        part.triangles.push_back(triangle);
    }
    return part;
}

void add_batches(const PlacedLevel& placed, const Parameters& world, Map<Point, Vector<TriangleBatch>>& batches) {
    for (Index number = 0; number < count(placed.level->tiles); ++number) {
        for (const TriangleBatch& batch : placed.level->tiles[number]->triangles) {
            const IndexedTriangles mesh = moved(batch.unpack(placed.level->tile_grid.box(number)), placed, world);
            const Box box = placed.motion.move(batch.bounds().in_plan()).grown(1);
            for (Point place = world.tile_of(box.min); place.x <= world.tile_of(box.max).x; ++place.x) {
                for (place.y = world.tile_of(box.min).y; place.y <= world.tile_of(box.max).y; ++place.y) {
                    if (const IndexedTriangles part = part_in(mesh, world.tile_box(place)); !part.triangles.empty()) {
                        batches[place].emplace_back(part, world.tile_box(place));
                    }
                }
            }
        }
    }
}

} // namespace

std::shared_ptr<const SurfaceData> self_contained(const std::shared_ptr<const SurfaceData>& surface) {
    std::shared_ptr<const SurfaceData> plain = settled(surface);
    if (surface->placed_levels.empty() || !surface->parameters.recipe.sight) {
        return plain;
    }
    Map<Point, Vector<TriangleBatch>> batches;
    for (const PlacedLevel& placed : surface->placed_levels) {
        add_batches(placed, surface->parameters, batches);
    }
    Vector<Point> places;
    std::ranges::transform(batches, std::back_inserter(places), [](const auto& entry) { return entry.first; });
    const auto whole = make_shared_object<SurfaceData>(*plain);
    whole->add_places(places);
    for (const auto& [place, added] : batches) {
        const auto tile = make_shared_object<Tile>(*whole->tiles[whole->number_of(place)]);
        tile->triangles.insert(tile->triangles.end(), added.begin(), added.end());
        whole->replace(whole->number_of(place), tile);
    }
    return whole;
}

} // namespace wend::detail

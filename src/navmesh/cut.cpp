#include "navmesh/cut.hpp"

#include "base/checks.hpp"
#include "base/parallel.hpp"
#include "navmesh/assemble.hpp"
#include "navmesh/borders.hpp"
#include "navmesh/cover.hpp"
#include "navmesh/free_floor.hpp"

namespace wend::detail {
namespace {

constexpr double max_radius_cells = 1024;

std::vector<Loops> trace_free_floors(const SurfaceData& surface, std::int32_t radius, const Scheduler& scheduler) {
    Buckets<Segment> cover;
    if (radius > 0) {
        cover = find_cover(surface, GrownWalls(surface, radius, scheduler), scheduler);
    }
    std::vector<Loops> floors(surface.layers.size());
    parallel_for<FreeFloorTracer>(scheduler, count(floors), [&](FreeFloorTracer& tracer, Index layer) {
        if (!is_plainly_covered(surface, layer, radius)) {
            floors[layer] = tracer.trace(surface, layer, radius > 0 ? cover[layer] : std::span<Segment>{});
        }
    });
    return floors;
}

BoxGrid index_polygons(const Loops& polygons) {
    std::vector<Box> boxes;
    boxes.reserve(polygons.loops.size());
    polygons.each_edge([&](const Loops::Loop& loop, Index vertex, Index) {
        (vertex == loop.first ? boxes.emplace_back() : boxes.back()).add(polygons.vertices[vertex].at);
    });
    return BoxGrid(std::move(boxes));
}

std::vector<LayerPolygons> split_into_polygons(std::span<const Loops> floors, const Boundary& boundary,
                                               const Scheduler& scheduler) {
    struct Scratch {
        Loops matched;
        ConvexPartition partition;
    };
    const Buckets<Segment> open = list_open_stretches(boundary, floors);
    std::vector<LayerPolygons> layers(floors.size());
    parallel_for<Scratch>(scheduler, count(layers), [&](Scratch& scratch, Index layer) {
        match_borders(floors[layer], boundary, open, scratch.matched);
        scratch.partition.split(scratch.matched, layers[layer].parts);
        layers[layer].grid = index_polygons(layers[layer].parts.polygons);
    });
    return layers;
}

} // namespace

Result<std::int32_t> round_radius(double radius, const Parameters& parameters) {
    if (auto checked = check_ranges({{"radius", radius, 0, max_radius_cells * parameters.cell}}); !checked) {
        return checked.error();
    }
    // Enough to absorb a radius that has been through a float.
    constexpr double noise = 1e-6;
    return static_cast<std::int32_t>(std::ceil(4 * radius / parameters.cell * (1 - noise))) * (cell_pitches / 4);
}

Mesh cut_mesh(std::shared_ptr<const SurfaceData> surface, std::int32_t radius, const Scheduler& scheduler) {
    std::vector<LayerPolygons> layers =
        split_into_polygons(trace_free_floors(*surface, radius, scheduler), surface->boundary, scheduler);
    Mesh mesh;
    mesh.info.radius = surface->parameters.to_units(radius);
    mesh.surface = std::move(surface);
    assemble(layers, mesh);
    return mesh;
}

} // namespace wend::detail

#include "navmesh/carve.hpp"

#include "base/parallel.hpp"
#include "navmesh/borders.hpp"

namespace wend::detail {
namespace {

// A layer whose cover may be out of date.
struct DirtyLayer {
    const Layer* layer = nullptr;
    Draft* draft = nullptr;
    Vector<const Layer*> changed{}; ///< Itself, and those that it now leaves other stretches open to.
};

void add_layers_near(const Mesh& mesh, const Box& near, Vector<const Layer*>& layers) {
    mesh.surface->tile_grid.each(near, [&](Index tile) {
        const Vector<Layer>& own = mesh.surface->tiles[tile]->layers;
        for (Index number = 0; number < count(own); ++number) {
            if (own[number].box.meets(near) && (mesh.drafts.find(&own[number]) != nullptr ||
                                                mesh.tiles[tile].layers[number].polygon_grid.bounds().meets(near))) {
                layers.push_back(&own[number]);
            }
        }
    });
}

// Their order differs from run to run, and has no effect on the mesh.
Vector<DirtyLayer> list_dirty_layers(Mesh& mesh, std::span<const Index> bare_tiles, std::span<const Box> changed) {
    Vector<const Layer*> layers;
    for (const Index tile : bare_tiles) {
        for (const Layer& layer : mesh.surface->tiles[tile]->layers) {
            layers.push_back(&layer);
        }
    }
    for (const Box& box : changed) {
        add_layers_near(mesh, box.grown(carving_reach(mesh.radius)), layers);
    }
    std::sort(layers.begin(), layers.end(), std::less<>{});
    layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
    Vector<DirtyLayer> dirty_layers;
    dirty_layers.reserve(layers.size());
    for (const Layer* layer : layers) {
        dirty_layers.push_back({layer, &mesh.drafts.open(mesh, layer)});
    }
    return dirty_layers;
}

Loops find_carved_cover(const Mesh& mesh, const MeshModifiers& modifiers, const DirtyLayer& dirty) {
    Loops cover;
    const Box bounds = bounds_of(dirty.draft->bare.polygons);
    if (bounds.empty()) {
        return cover;
    }
    Vector<const Carving*> near;
    find_shapes(modifiers.carvings, *mesh.surface, bounds.grown(carving_reach(mesh.radius)), near);
    // Where a shape is cut off decides how its edges are rounded, so that depends neither on layers nor on tiles.
    for (const Carving* carving : near) {
        carving->cover(carving->grown(mesh.radius, whole_lattice), *dirty.layer, bounds, cover);
    }
    return cover;
}

void apply_cover(Loops cover, const Pool<ConvexSubtraction>& subtractions, DirtyLayer& dirty) {
    Draft& draft = *dirty.draft;
    Buckets<Segment> open;
    const bool is_carved = !cover.loops.empty();
    if (is_carved) {
        subtractions.with(
            [&](ConvexSubtraction& subtraction) { subtraction.subtract(draft.bare, cover, draft.carved); });
        open = list_open_stretches(count(draft.exits), {&draft.carved.polygons, 1}, {});
    }
    dirty.changed.push_back(dirty.layer);
    for (Index exit = 0; exit < count(draft.exits); ++exit) {
        const std::span<const Segment> before = draft.open_on(exit);
        const std::span<const Segment> after = is_carved ? open[exit] : std::span{&draft.exits[exit].edge, 1};
        if (!std::equal(before.begin(), before.end(), after.begin(), after.end())) {
            dirty.changed.push_back(draft.exits[exit].beyond);
        }
    }
    draft.cover = std::move(cover);
    draft.open = std::move(open);
}

} // namespace

Vector<Index> carve(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> bare_tiles,
                    std::span<const Box> changed, const Scheduler& scheduler) {
    Vector<DirtyLayer> dirty_layers = list_dirty_layers(mesh, bare_tiles, changed);
    parallel_for(scheduler, count(dirty_layers), [&](Index i) {
        if (Loops cover = find_carved_cover(mesh, modifiers, dirty_layers[i]); cover != dirty_layers[i].draft->cover) {
            apply_cover(std::move(cover), *mesh.subtractions, dirty_layers[i]);
        }
    });
    Vector<Index> tiles;
    for (const DirtyLayer& dirty : dirty_layers) {
        for (const Layer* layer : dirty.changed) {
            tiles.push_back(mesh.tile_of(*layer));
        }
    }
    return tiles;
}

} // namespace wend::detail

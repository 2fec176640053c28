// The second half of the cut: marks the bare polygons with the area volumes, and takes the carvings out of them.
//
// Each layer near a change lists the shapes that now affect it. Only if they differ from last time are they
// applied again. Neighbouring layers count as changed too if that opens, closes or splits part of a common edge.
#include "navmesh/cut_stages.hpp"

#include "base/parallel.hpp"
#include "base/sort.hpp"
#include "navmesh/borders.hpp"
#include "navmesh/low_floor.hpp"

namespace wend::detail {
namespace {

// A layer whose draft may be out of date.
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
        add_layers_near(mesh, box, layers);
    }
    quicksort(layers.begin(), layers.end(), std::less<>{});
    layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
    Vector<DirtyLayer> dirty_layers;
    dirty_layers.reserve(layers.size());
    for (const Layer* layer : layers) {
        dirty_layers.push_back({layer, &mesh.drafts.open(mesh, layer)});
    }
    return dirty_layers;
}

Marking find_marking(const Mesh& mesh, const MeshModifiers& modifiers, const Layer& layer, const Box& bounds) {
    Vector<const VolumeShape*> near;
    find_shapes(modifiers.volume_shapes, *mesh.surface, bounds.grown(volume_reach), near);
    Marking marking(near, layer, bounds);
    if (const auto upright = mesh.upright ? find_upright_floor(mesh, modifiers, layer) : std::nullopt) {
        marking.mark_low(*upright, bounds);
    }
    return marking;
}

Loops find_carved_cover(const Mesh& mesh, const MeshModifiers& modifiers, const Layer& layer, const Box& bounds) {
    Loops cover;
    Vector<const Carving*> near;
    find_shapes(modifiers.carvings, *mesh.surface, bounds.grown(carving_reach(mesh.radius)), near);
    // Where a shape is cut off decides how its edges are rounded, so that depends neither on layers nor on tiles.
    for (const Carving* carving : near) {
        const ConvexPolygon outline = carving->grown(mesh.radius, whole_lattice);
        if (const double taller = mesh.parameters().height - modifiers.agent_height; taller == 0) {
            carving->cover(outline, layer, bounds, cover);
        } else {
            carving->reaching_lower(taller).cover(outline, layer, bounds, cover);
        }
    }
    return cover;
}

void note_exits(Buckets<Segment> open, bool was_altered, DirtyLayer& dirty) {
    Draft& draft = *dirty.draft;
    dirty.changed.push_back(dirty.layer);
    for (Index exit = 0; exit < count(draft.exits); ++exit) {
        const std::span<const Segment> whole{&draft.exits[exit].edge, 1};
        const std::span<const Segment> before = was_altered ? draft.open[exit] : whole;
        const std::span<const Segment> after = draft.is_altered() ? open[exit] : whole;
        if (!std::equal(before.begin(), before.end(), after.begin(), after.end())) {
            dirty.changed.push_back(draft.exits[exit].beyond);
        }
    }
    draft.open = std::move(open);
}

void update_draft(const Mesh& mesh, const MeshModifiers& modifiers, DirtyLayer& dirty) {
    Draft& draft = *dirty.draft;
    const Box bounds = bounds_of(draft.bare.polygons);
    if (bounds.empty()) {
        return;
    }
    Marking marking = find_marking(mesh, modifiers, *dirty.layer, bounds);
    Loops cover = find_carved_cover(mesh, modifiers, *dirty.layer, bounds);
    const bool is_marked_anew = marking != draft.marking;
    if (!is_marked_anew && cover == draft.cover) {
        return;
    }
    const bool was_altered = draft.is_altered();
    draft.marking = std::move(marking);
    draft.cover = std::move(cover);
    mesh.repartitions->with([&](Repartition& repartition) {
        if (is_marked_anew && !draft.marking.empty()) {
            draft.marking.apply(draft.bare, repartition, draft.marked);
        }
        if (!draft.cover.loops.empty()) {
            repartition.subtract(draft.uncarved(), draft.cover, draft.carved);
        }
    });
    note_exits(draft.is_altered() ? list_open_stretches(count(draft.exits), {&draft.parts().polygons, 1}, {})
                                  : Buckets<Segment>{},
               was_altered, dirty);
}

} // namespace

Vector<Index> carve(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> bare_tiles,
                    std::span<const Box> changed, const Scheduler& scheduler) {
    Vector<DirtyLayer> dirty_layers = list_dirty_layers(mesh, bare_tiles, changed);
    parallel_for(scheduler, count(dirty_layers), [&](Index i) { update_draft(mesh, modifiers, dirty_layers[i]); });
    Vector<Index> tiles;
    for (const DirtyLayer& dirty : dirty_layers) {
        for (const Layer* layer : dirty.changed) {
            tiles.push_back(mesh.tile_of(*layer));
        }
    }
    return tiles;
}

} // namespace wend::detail

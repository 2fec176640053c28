// The first half of the cut: from the surface to polygons that know of walls and baked areas, but not yet of volumes
// and carvings.
//
// It gathers the tiles and their neighbours (patch), offsets the walls (grow), finds which layers each offset shape
// cuts (cover), subtracts those shapes (free_floor), makes both sides of each portal agree (borders), and splits the
// result into convex polygons. The rim is where the tiles that stay meet those that are cut. If the new polygons don't
// fit it, the tiles beyond are added and the cut starts again.
#include "base/assert.hpp"
#include "navmesh/cut_stages.hpp"

#include "base/parallel.hpp"
#include "navmesh/borders.hpp"
#include "navmesh/changes.hpp"
#include "navmesh/cover.hpp"
#include "navmesh/free_floor.hpp"

namespace wend::detail {
namespace {

// An exit by which a layer that stays leads into the tiles to cut.
struct RimExit {
    const Layer* layer;
    OpenStretch stretch; ///< Its portal is none if no portal holds it any longer.
};

template <class Visit> void each_old_layer(const Mesh& mesh, std::span<const Index> tiles, const Visit& visit) {
    for (const Index tile : tiles) {
        if (const auto& source = mesh.tiles[tile].source) {
            std::for_each(source->layers.begin(), source->layers.end(), visit);
        }
    }
}

Index portal_holding(const Patch& patch, const Layer* layer, const Segment& edge) {
    const auto portals = patch.boundary().portals[patch.number_of(layer)];
    const auto holder = std::find_if(portals.begin(), portals.end(), [&](Index portal) {
        const Box span = Box::of(patch.boundary().edges[portal].from, patch.boundary().edges[portal].to);
        return span.holds(edge.from) && span.holds(edge.to);
    });
    return holder != portals.end() ? *holder : none;
}

Vector<RimExit> find_rim_exits(Mesh& mesh, std::span<const Index> tiles, const Patch& patch) {
    Vector<RimExit> rim;
    each_old_layer(mesh, tiles, [&](const Layer& layer) {
        for (const auto& [edge, beyond] : mesh.drafts.open(mesh, &layer).exits) {
            if (!std::binary_search(tiles.begin(), tiles.end(), mesh.tile_of(*beyond))) {
                rim.push_back({beyond, {portal_holding(patch, beyond, edge), edge.reversed()}});
            }
        }
    });
    return rim;
}

// For the patch's wanted layers.
Vector<Loops> trace_free_floors(const Patch& patch, const GrownWalls& walls, std::int32_t radius,
                                const Scheduler& scheduler) {
    const Buckets<Segment> cover = radius > 0 ? find_cover(patch, walls, scheduler) : Buckets<Segment>{};
    Vector<Loops> floors(patch.wanted().size());
    parallel_for<FreeFloorTracer>(scheduler, count(floors), [&](FreeFloorTracer& tracer, Index i) {
        if (const Index layer = patch.wanted()[i]; !is_clearly_covered(patch, layer, radius)) {
            floors[i] = tracer.trace(patch, layer, radius > 0 ? cover[layer] : std::span<Segment>{});
        }
    });
    return floors;
}

// Retags the edges that lie on portals.
void number_exits(const Patch& patch, Draft& draft) {
    const auto& edges = patch.boundary().edges;
    auto& vertices = draft.bare.polygons.vertices;
    draft.bare.polygons.each_edge([&](const Loops::Loop&, Index from, Index to) {
        if (is_portal_tag(vertices[from].tag)) {
            const Index portal = std::exchange(vertices[from].tag, count(draft.exits));
            WEND_ASSERT(!edges[portal].is_wall());
            draft.exits.push_back(
                {{vertices[from].at, vertices[to].at}, &patch.layer(edges[edges[portal].twin].layer)});
        }
    });
}

Vector<Draft> split_into_polygons(std::span<const Loops> floors, const Patch& patch, std::span<const RimExit> rim,
                                  const Scheduler& scheduler) {
    struct Scratch {
        Loops matched;
        ConvexPartition partition;
    };
    Vector<OpenStretch> kept;
    for (const RimExit& exit : rim) {
        if (exit.stretch.portal != none) {
            kept.push_back(exit.stretch);
        }
    }
    const auto& edges = patch.boundary().edges;
    const Buckets<Segment> open = list_open_stretches(count(edges), floors, kept);
    Vector<Draft> drafts(floors.size());
    parallel_for<Scratch>(scheduler, count(drafts), [&](Scratch& scratch, Index layer) {
        match_borders(floors[layer], [&](Index portal) { return open[edges[portal].twin]; }, scratch.matched);
        scratch.partition.split(scratch.matched, drafts[layer].bare);
        number_exits(patch, drafts[layer]);
    });
    return drafts;
}

// The new layer that the exit fits, if any.
const Layer* layer_facing(const RimExit& exit, const Patch& patch, std::span<const Draft> drafts) {
    if (exit.stretch.portal == none) {
        return nullptr;
    }
    const auto& edges = patch.boundary().edges;
    const Index layer = edges[edges[exit.stretch.portal].twin].layer;
    const auto wanted = std::lower_bound(patch.wanted().begin(), patch.wanted().end(), layer);
    const bool fits = wanted != patch.wanted().end() && *wanted == layer &&
                      drafts[wanted - patch.wanted().begin()].exit_along(exit.stretch.segment.reversed()) != none;
    return fits ? &patch.layer(layer) : nullptr;
}

// Points the rim at the new layers, and returns the tiles where it can't.
Vector<Index> join_rim(Mesh& mesh, std::span<const RimExit> rim, const Patch& patch, std::span<const Draft> drafts) {
    Vector<Index> mismatched;
    for (const RimExit& exit : rim) {
        if (const Layer* facing = layer_facing(exit, patch, drafts)) {
            Draft& draft = mesh.drafts.open(mesh, exit.layer);
            draft.exits[draft.exit_along(exit.stretch.segment)].beyond = facing;
        } else {
            mismatched.push_back(mesh.tile_of(*exit.layer));
        }
    }
    return mismatched;
}

void keep_mitres(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> tiles, const Patch& patch,
                 const GrownWalls& walls) {
    Vector<Mitre> mitres;
    const Index* layer = patch.wanted().data();
    for (const Index tile : tiles) {
        mitres.clear();
        for (std::size_t left = mesh.surface->tiles[tile]->layers.size(); left > 0; --left) {
            walls.list_mitres(*layer++, mitres);
        }
        for (Mitre& mitre : mitres) {
            mitre.is_modified = is_modified(mesh, modifiers, mitre);
        }
        mesh.tiles[tile].mitres = mitres;
    }
}

// Returns the tiles beyond the altered ones.
Vector<Index> drop_old_drafts(Mesh& mesh, std::span<const Index> tiles) {
    Vector<Index> beside;
    each_old_layer(mesh, tiles, [&](const Layer& layer) {
        if (const Draft& draft = mesh.drafts.open(mesh, &layer); draft.is_altered()) {
            for (const LayerExit& exit : draft.exits) {
                beside.push_back(mesh.tile_of(*exit.beyond));
            }
        }
        mesh.drafts.erase(&layer);
    });
    return beside;
}

} // namespace

Vector<Index> cut_bare(Mesh& mesh, const MeshModifiers& modifiers, Vector<Index>& tiles, const Scheduler& scheduler) {
    const Patch patch(*mesh.surface, modifiers, tiles, mesh.radius);
    const GrownWalls walls(patch, mesh.radius, scheduler);
    const Vector<RimExit> rim = find_rim_exits(mesh, tiles, patch);
    Vector<Draft> drafts =
        split_into_polygons(trace_free_floors(patch, walls, mesh.radius, scheduler), patch, rim, scheduler);
    // Rounding can carry a change further along a wall than its shape reaches.
    if (const Vector<Index> mismatched = join_rim(mesh, rim, patch, drafts); !mismatched.empty()) {
        unite(tiles, mismatched);
        return cut_bare(mesh, modifiers, tiles, scheduler);
    }
    keep_mitres(mesh, modifiers, tiles, patch, walls);
    Vector<Index> beside = drop_old_drafts(mesh, tiles);
    for (Index i = 0; i < count(drafts); ++i) {
        mesh.drafts.put(&patch.layer(patch.wanted()[i]), std::move(drafts[i]));
    }
    return beside;
}

} // namespace wend::detail

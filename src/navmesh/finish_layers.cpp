// Turns drafts into the polygons that a mesh gets. A carving may close more of one side of an exit than of the other,
// so each exit is trimmed to what both sides leave open.
#include "navmesh/cut_stages.hpp"

#include "base/parallel.hpp"
#include "navmesh/borders.hpp"

namespace wend::detail {
namespace {

// What the layer beyond leaves open of each exit, in its own direction.
Buckets<Segment> list_far_sides(const Drafts& drafts, std::span<const LayerExit> exits) {
    Buckets<Segment> far_sides;
    far_sides.fill(count(exits), [&](const auto& put) {
        for (Index exit = 0; exit < count(exits); ++exit) {
            const Segment whole = exits[exit].edge.reversed();
            const Draft* beyond = drafts.find(exits[exit].beyond);
            const bool is_altered = beyond != nullptr && beyond->is_altered();
            for (const Segment& stretch :
                 is_altered ? beyond->open_on(beyond->exit_along(whole)) : std::span{&whole, 1}) {
                put(exit, stretch);
            }
        }
    });
    return far_sides;
}

// A vertex more on a straight edge leaves a polygon convex, and the inner edges stay in their order.
void renumber_twins(const ConvexParts& parts, ConvexParts& trimmed) {
    Vector<Index> number(parts.twins.size(), none);
    for (Index before = 0, after = 0; before < count(number); ++before) {
        if (parts.polygons.vertices[before].tag == Overlay::inner) {
            while (trimmed.polygons.vertices[after].tag != Overlay::inner) {
                ++after;
            }
            number[before] = after++;
        }
    }
    trimmed.twins.assign(trimmed.polygons.vertices.size(), none);
    for (Index before = 0; before < count(number); ++before) {
        if (parts.twins[before] != none) {
            trimmed.twins[number[before]] = number[parts.twins[before]];
        }
    }
}

bool is_beside_altered(const Drafts& drafts, const Draft& draft) {
    return std::any_of(draft.exits.begin(), draft.exits.end(), [&](const LayerExit& exit) {
        const Draft* beyond = drafts.find(exit.beyond);
        return beyond != nullptr && beyond->is_altered();
    });
}

void finish(const Drafts& drafts, FinishedLayer& finished) {
    Draft& draft = *finished.draft;
    draft.is_trimmed = false;
    if (is_beside_altered(drafts, draft)) {
        const Buckets<Segment> far_sides = list_far_sides(drafts, draft.exits);
        match_borders(draft.parts().polygons, [&](Index exit) { return far_sides[exit]; }, finished.trimmed.polygons);
        draft.is_trimmed = finished.trimmed.polygons != draft.parts().polygons;
    }
    if (draft.is_trimmed) {
        renumber_twins(draft.parts(), finished.trimmed);
    }
    finished.grid = index_loops(finished.parts().polygons);
}

} // namespace

Vector<FinishedLayer> finish_layers(Mesh& mesh, std::span<const Index> tiles, const Scheduler& scheduler) {
    Vector<FinishedLayer> layers;
    for (const Index tile : tiles) {
        for (const Layer& layer : mesh.surface->tiles[tile]->layers) {
            layers.push_back({&layer, &mesh.drafts.open(mesh, &layer)});
        }
    }
    parallel_for(scheduler, count(layers), [&](Index i) { finish(mesh.drafts, layers[i]); });
    return layers;
}

} // namespace wend::detail

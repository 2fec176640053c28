#include "navmesh/drafts.hpp"

#include "base/assert.hpp"
#include "navmesh/mesh.hpp"

#include <utility>

namespace wend::detail {
namespace {

void read_edge(const Mesh& mesh, Index edge, const Extent& own_edges, Draft& draft) {
    const Index twin = mesh.edges[edge].twin;
    const bool is_inner = twin >= own_edges.first && twin < own_edges.end;
    Index tag = is_inner ? Overlay::inner : Overlay::barrier;
    if (twin != none && !is_inner) {
        tag = count(draft.exits);
        draft.exits.push_back({{mesh.edges[edge].from, mesh.to(edge)}, mesh.polygons[mesh.edges[twin].polygon].layer});
    }
    draft.bare.polygons.vertices.push_back({mesh.edges[edge].from, tag});
    draft.bare.twins.push_back(is_inner ? twin - own_edges.first : none);
}

void read_layer(const Mesh& mesh, const MeshTile& tile, Index number, Draft& draft) {
    WEND_ASSERT(number < count(tile.layers));
    const Index first = tile.layers[number].first_polygon;
    const Index end = number + 1 < count(tile.layers) ? tile.layers[number + 1].first_polygon : tile.polygons.end;
    if (first == end) {
        return;
    }
    const Extent edges{mesh.polygons[first].first, mesh.polygons[end - 1].end};
    draft.bare.reserve(edges.end - edges.first, end - first);
    for (Index polygon = first; polygon < end; ++polygon) {
        for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
            read_edge(mesh, edge, edges, draft);
        }
        draft.bare.polygons.close(mesh.polygons[polygon].terrain().label());
    }
}

} // namespace

Index Draft::exit_along(const Segment& edge) const {
    const auto found =
        std::find_if(exits.begin(), exits.end(), [&](const LayerExit& exit) { return exit.edge == edge; });
    return found == exits.end() ? none : static_cast<Index>(found - exits.begin());
}

const Draft* Drafts::find(const Layer* layer) const {
    const auto found = by_layer_.find(layer);
    return found == by_layer_.end() ? nullptr : &found->second;
}

Draft& Drafts::open(const Mesh& mesh, const Layer* layer) {
    const auto [entry, is_new] = by_layer_.try_emplace(layer);
    if (is_new) {
        const MeshTile& tile = mesh.tiles[mesh.tile_of(*layer)];
        read_layer(mesh, tile, static_cast<Index>(layer - tile.source->layers.data()), entry->second);
    }
    opened_.push_back(layer);
    return entry->second;
}

void Drafts::put(const Layer* layer, Draft draft) {
    by_layer_.insert_or_assign(layer, std::move(draft));
    opened_.push_back(layer);
}

void Drafts::sweep() {
    for (const Layer* layer : std::exchange(opened_, {})) {
        if (const auto entry = by_layer_.find(layer);
            entry != by_layer_.end() && !entry->second.is_altered() && !entry->second.is_trimmed) {
            by_layer_.erase(entry);
        }
    }
}

} // namespace wend::detail

#include "bake/specks.hpp"

#include "base/disjoint_sets.hpp"
#include "surface/boundary.hpp"

namespace wend::detail {
namespace {

DisjointSets islands_of(std::span<const Layer* const> layers, const Parameters& parameters) {
    const Boundary boundary = join(layers, parameters);
    DisjointSets islands(count(layers));
    for (const BoundaryEdge& edge : boundary.edges) {
        if (!edge.is_wall()) {
            islands.join(edge.layer, boundary.edges[edge.twin].layer);
        }
    }
    return islands;
}

// For each layer, the first layer of its small island, or `none` if its island is large enough.
Vector<Index> label_small_islands(std::span<const Layer* const> layers, const BakeJob& job) {
    DisjointSets islands = islands_of(layers, job.parameters);
    Vector<double> areas(layers.size());
    Vector<Box> bounds(layers.size());
    for (Index layer = 0; layer < count(layers); ++layer) {
        areas[islands.find(layer)] += std::max(area_of(layers[layer]->outline), 0.0);
        bounds[islands.find(layer)].add(bounds_of(layers[layer]->outline));
    }
    Vector<Index> labels(layers.size());
    for (Index layer = 0; layer < count(layers); ++layer) {
        const Index island = islands.find(layer);
        const Point size = bounds[island].size();
        const bool is_small_island =
            areas[island] < job.least_area() && std::max(size.x, size.y) <= longest_small_island(job.parameters);
        labels[layer] = is_small_island ? island : none;
    }
    return labels;
}

void add_exits(const Loops& outline, const Parameters& parameters, Vector<Point>& exits) {
    outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
        if (outline.vertices[from].tag == portal_tag) {
            const Point start = outline.vertices[from].at;
            const Point end = outline.vertices[to].at;
            exits.push_back(
                parameters.tile_of(std::min(start, end) + rounded(normalized(left_of(to_vec2d(start - end))))));
        }
    });
}

} // namespace

std::int32_t longest_small_island(const Parameters& parameters) {
    const double side_of_square = parameters.to_pitches(std::sqrt(parameters.recipe.min_island_area));
    return floor_to_int(std::min(16 * side_of_square, 2.0 * lattice_limit));
}

Vector<SmallIsland> find_small_islands(const RawTiles& raw, std::span<const Index> tiles) {
    const LayerList list = raw.list(tiles);
    const Vector<Index> labels = label_small_islands(list.layers, raw.job);
    Vector<SmallIsland> small_islands(labels.size());
    for (Index layer = 0; layer < count(labels); ++layer) {
        if (labels[layer] != none) {
            small_islands[labels[layer]].tiles.push_back(list.tiles[layer]);
            add_exits(list.layers[layer]->outline, raw.job.parameters, small_islands[labels[layer]].exits);
        }
    }
    std::erase_if(small_islands, [](const SmallIsland& small_island) { return small_island.tiles.empty(); });
    return small_islands;
}

void drop_small_islands(RawTiles& raw) {
    const Vector<Index> labels = label_small_islands(raw.list(raw.all()).layers, raw.job);
    auto label = labels.begin();
    for (Vector<Layer>& layers : raw.layers) {
        Vector<Layer> kept;
        for (Layer& layer : layers) {
            if (*label++ == none) {
                kept.push_back(std::move(layer));
            }
        }
        layers = std::move(kept);
    }
}

} // namespace wend::detail

#include "path/border_nodes.hpp"

#include "base/index_map.hpp"
#include "path/border_points.hpp"

namespace wend::detail {
namespace {

void add_nodes_along(const Mesh& mesh, Index edge, double spacing, Vector<BorderNode>& nodes) {
    constexpr double most = 1024; // More would be too many for a graph anyway.
    const Point from = mesh.edges[edge].from;
    const Point along = mesh.to(edge) - from;
    const bool runs_across = std::abs(along.x) >= std::abs(along.y);
    const double start = runs_across ? from.x : from.y;
    const double run = runs_across ? along.x : along.y;
    spacing = std::max({spacing, std::abs(run) / most, 1.0});
    for (auto line = static_cast<std::int32_t>(std::ceil(std::min(start, start + run) / spacing));
         line * spacing < std::max(start, start + run); ++line) {
        if (const std::optional<Point> at = point_along(mesh, edge, (line * spacing - start) / run)) {
            nodes.push_back({{mesh.edges[edge].polygon, *at}, edge});
        }
    }
}

Vector<BorderNode> list_border_nodes(const Mesh& mesh, const AreaCostTable& area_costs) {
    const AreaSet& excluded = area_costs.excluded();
    const auto area_at = [&](Index edge) { return mesh.polygons[mesh.edges[edge].polygon].area; };
    Vector<BorderNode> nodes;
    Vector<Index> spokes;
    const auto add_vertex = [&](Index spoke) {
        Index least = spoke;
        mesh.each_spoke(spoke, excluded, [&](Index other) { least = std::min(least, other); });
        spokes.push_back(least);
    };
    const auto read_edge = [&](Index number) {
        const MeshEdge& edge = mesh.edges[number];
        const double own = area_costs[area_at(number)];
        if (edge.corner != none && mesh.corners[edge.corner].is_on_border) {
            add_vertex(number);
        }
        if (edge.twin == none || (!excluded[area_at(edge.twin)] && area_costs[area_at(edge.twin)] <= own)) {
            return;
        }
        add_vertex(number);
        add_vertex(edge.next);
        if (!excluded[area_at(edge.twin)]) {
            add_nodes_along(mesh, number, spacing_of_border_nodes(mesh, area_costs, area_costs[area_at(edge.twin)]),
                            nodes);
        }
    };
    for (const MeshTile& tile : mesh.tiles) {
        for (Index edge = tile.edges.first; edge < tile.edges.end; ++edge) {
            excluded[area_at(edge)] ? void() : read_edge(edge);
        }
    }
    sort_distinct(spokes);
    for (const Index spoke : spokes) {
        nodes.push_back({{mesh.edges[spoke].polygon, mesh.edges[spoke].from}, spoke, true});
    }
    return nodes;
}

} // namespace

// A crossing that is half of it astray costs about as much more as a body's height on the cheapest ground.
double spacing_of_border_nodes(const Mesh& mesh, const AreaCostTable& area_costs, double dearer) {
    const double height = mesh.parameters().to_pitches(mesh.parameters().height);
    return height * std::min(1.5, 6 * area_costs.lowest() / dearer);
}

void update_border_nodes(const Mesh& mesh, const AreaCostTable& area_costs, Vector<BorderNode>& nodes) {
    const auto key_of = [](const BorderNode& node) {
        return node.edge * 0x9E3779B1U + static_cast<Index>(node.spot.at.x) * 31U + static_cast<Index>(node.spot.at.y);
    };
    const Vector<BorderNode> old = std::exchange(nodes, Vector<BorderNode>(nodes.size()));
    IndexMap numbers;
    for (Index number = 0; number < count(old); ++number) {
        numbers[key_of(old[number])] = number;
    }
    Vector<BorderNode> fresh = list_border_nodes(mesh, area_costs);
    std::erase_if(fresh, [&](const BorderNode& node) {
        const Index number = numbers.find(key_of(node));
        const bool is_kept = number != none && old[number].spot.at == node.spot.at && old[number].edge == node.edge;
        is_kept ? void(nodes[number] = node) : void();
        return is_kept;
    });
    for (BorderNode& node : nodes) {
        if (!node.spot.found() && !fresh.empty()) {
            node = fresh.back();
            fresh.pop_back();
        }
    }
    nodes.insert(nodes.end(), fresh.begin(), fresh.end());
}

} // namespace wend::detail

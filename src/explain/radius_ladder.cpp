#include "explain/radius_ladder.hpp"

#include "base/assert.hpp"
#include "query/locate.hpp"

namespace wend::detail {

RadiusLadder::RadiusLadder(World& bare, double radius) {
    const double quantum = radius_quantum(bare.surface().data()->parameters);
    for (const double share : {1.0, 0.8, 0.55, 0.3, 0.0}) {
        const double smaller = std::floor(radius * share / quantum + 1e-3) * quantum;
        if (meshes_.empty() || smaller < meshes_.back().info().radius - quantum / 2) {
            meshes_.push_back(*bare.mesh(smaller));
            first_nodes_.push_back(nodes());
            rungs_.resize(nodes() + meshes_.back().data()->mesh.islands.whole().limit(), rungs() - 1);
        }
    }
    parents_.assign(nodes(), none);
    for (Index rung = 0; rung + 1 < rungs(); ++rung) {
        find_parents(rung);
    }
    has_room_.assign(nodes(), false);
    for (Index node = 0; node < nodes() && rungs_[node] == 0; ++node) {
        has_room_[lowered(node, rungs() - 1)] = true;
    }
}

void RadiusLadder::find_parents(Index rung) {
    WEND_ASSERT(rung + 1 < rungs());
    const Mesh& cut = meshes_[rung].data()->mesh;
    for (Index polygon = 0; polygon < count(cut.polygons); ++polygon) {
        const MeshPolygon& shape = cut.polygons[polygon];
        if (shape.layer == nullptr) {
            continue;
        }
        Index& parent = parents_[first_nodes_[rung] + cut.islands.whole().of(polygon)];
        if (parent == none) {
            const Vec3 inside = located_at(cut, {polygon, cut.edges[shape.first].from}).position;
            parent = find(rung + 1, inside, cut.parameters().cell).node;
        }
    }
}

Index RadiusLadder::lowered(Index node, Index rung) const {
    while (rungs_[node] < rung && parents_[node] != none) {
        node = parents_[node];
    }
    return node;
}

Standpoint RadiusLadder::find(Index rung, const Vec3& point, double max_distance) const {
    const Mesh& cut = meshes_[rung].data()->mesh;
    const Located found = locate(cut, point, max_distance);
    return found.spot.found()
               ? Standpoint{first_nodes_[rung] + cut.islands.whole().of(found.spot.polygon), found.position}
               : Standpoint{};
}

Standpoint RadiusLadder::stand_at(const Vec3& edge, Vec2d inward) const {
    const Parameters& parameters = meshes_.front().data()->mesh.parameters();
    const auto before = [&](double distance) {
        return point_at(parameters, horizontal_at(parameters, edge) + inward * (distance + parameters.cell / 16),
                        parameters.up_of(edge));
    };
    const Index last = rungs() - 1;
    Standpoint floor = find(last, before(0), parameters.cell);
    // An edge may lie along a riser.
    floor = floor.node != none ? floor : find(last, before(0), parameters.cell + parameters.climb);
    for (Index rung = 0; floor.node != none && !is_stepping_stone(floor.node) && rung < last; ++rung) {
        // The nearest mesh may be beyond a wall.
        const Standpoint roomy = find(rung, before(radius(rung)), radius(rung) * 0.8 + parameters.cell);
        if (roomy.node != none && lowered(roomy.node, last) == floor.node) {
            return roomy;
        }
    }
    return floor;
}

} // namespace wend::detail

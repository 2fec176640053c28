// The bare level cut for ever smaller radii, down to 0. Each radius is a rung, and each island of each rung is a node.
//
//     the agent's radius    A   B   C       Islands merge as the radius shrinks, so the nodes form trees. A way from
//     a smaller radius       AB     C       A to B by their parent means an opening that is too narrow. Between two
//     radius 0               AB     C       trees, such as AB and C, it takes a Breach.
#pragma once

#include "explain/horizontal.hpp"
#include "mesh_api/shared_mesh.hpp"

#include <wend/world.hpp>

namespace wend::detail {

/// A place to stand.
struct Standpoint {
    Index node = none;
    Vec3 position{};
};

class RadiusLadder {
public:
    /// The world has no obstacles. `radius` is that of a mesh.
    RadiusLadder(World& bare, double radius);

    [[nodiscard]] Index rungs() const { return count(meshes_); }
    [[nodiscard]] const NavMesh& mesh(Index rung) const { return meshes_[rung]; }
    [[nodiscard]] double radius(Index rung) const { return meshes_[rung].info().radius; }
    [[nodiscard]] Index nodes() const { return count(rungs_); }
    [[nodiscard]] Index rung_of(Index node) const { return rungs_[node]; }
    /// The node of the next rung that holds it; none on the last.
    [[nodiscard]] Index parent_of(Index node) const { return parents_[node]; }
    /// Its ancestor on that rung, or itself if it is lower already.
    [[nodiscard]] Index lowered(Index node, Index rung) const;
    /// Whether it is on the last rung, and has no room for the agent anywhere, as a stair's tread has none.
    [[nodiscard]] bool is_stepping_stone(Index node) const { return rung_of(node) + 1 == rungs() && !has_room_[node]; }

    [[nodiscard]] Standpoint find(Index rung, const Vec3& point, double max_distance) const;
    /// On the highest rung that has room before a point of the floor's edge, unless that is a stepping stone's.
    [[nodiscard]] Standpoint stand_at(const Vec3& edge, Vec2d inward) const;

    /// Calls `visit(from, to)` for the nodes that links join.
    template <class Visit> void each_link(const Visit& visit) const {
        for (Index node = 0; node < nodes(); ++node) {
            const Mesh& cut = meshes_[rungs_[node]].data()->mesh;
            const Index first = first_nodes_[rungs_[node]];
            for (const IslandLink& link : cut.islands.whole().links_from(cut, node - first)) {
                visit(node, first + link.to);
            }
        }
    }

private:
    void find_parents(Index rung);

    Vector<NavMesh> meshes_;
    Vector<Index> first_nodes_;
    Vector<Index> rungs_;
    Vector<Index> parents_;
    Vector<bool> has_room_;
};

} // namespace wend::detail

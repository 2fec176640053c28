// What a NavMesh holds: the mesh, and the working memory of its queries.
#pragma once

#include "base/pool.hpp"
#include "links/mesh_links.hpp"

namespace wend::detail {

// Only declared, so that a file which reads the mesh doesn't compile every search.
class EscapeFinder;
class Flood;
class MeshGraphs;
class NearestReachable;
class PathShaper;
class PreparedMeshes;
class QuickFinder;
class ReachableSet;
class RingSampler;
class WallFinder;

struct SharedMesh {
    SharedMesh(Mesh cut, const MeshModifiers& modifiers);
    SharedMesh(const SharedMesh&) = delete;
    SharedMesh(SharedMesh&&) = delete;
    SharedMesh& operator=(const SharedMesh&) = delete;
    SharedMesh& operator=(SharedMesh&&) = delete;
    ~SharedMesh();

    /// Catches up with these tiles, which were recut, and with the links that were put.
    void finish_change(const MeshModifiers& modifiers, std::span<const Index> tiles);

    /// As NavMesh::connected, for arguments that have been checked.
    [[nodiscard]] bool connected(const Vec3& from, const Vec3& to, FilterView filter) const;

    /// Of the mesh, its links and its graphs. The surface is shared.
    [[nodiscard]] std::size_t heap_bytes() const;
    void trim_searches() const;
    /// Of the pooled working memory that no query is using.
    [[nodiscard]] std::size_t search_bytes() const;

    bool has_world = false; ///< One has changed it, or may.
    Mesh mesh;
    MeshLinks links;
    Owned<MeshGraphs> graphs;
    Owned<PreparedMeshes> prepared;
    Pool<ReachableSet> reachable_sets;
    Pool<QuickFinder> path_finders;
    Pool<PathShaper> shapers;
    Pool<Flood> floods;
    Pool<WallFinder> wall_finders;
    Pool<RingSampler> ring_samplers;
    Pool<NearestReachable> nearest_reachables;
    Pool<EscapeFinder> escape_finders;
};

} // namespace wend::detail

// What a NavMesh holds: the mesh, and the working memory of its queries.
#pragma once

#include "base/pool.hpp"
#include "links/mesh_links.hpp"

namespace wend::detail {

// Only declared, so that a file which reads the mesh doesn't compile every search.
class EscapeFinder;
class Flood;
class NearestReachable;
class PathFinder;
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

    /// As NavMesh::connected, for arguments that have been checked.
    [[nodiscard]] bool connected(const Vec3& from, const Vec3& to, FilterView filter) const;

    /// Of the mesh and its links. The surface is shared, and a PreparedMesh belongs to the NavMesh that made it.
    [[nodiscard]] std::size_t heap_bytes() const;
    /// Of the pooled working memory that no query is using.
    [[nodiscard]] std::size_t search_bytes() const;

    Mesh mesh;
    MeshLinks links;
    Pool<ReachableSet> reachable_sets;
    Pool<PathFinder> path_finders;
    Pool<Flood> floods;
    Pool<WallFinder> wall_finders;
    Pool<RingSampler> ring_samplers;
    Pool<NearestReachable> nearest_reachables;
    Pool<EscapeFinder> escape_finders;
};

} // namespace wend::detail

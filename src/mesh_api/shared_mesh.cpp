#include "mesh_api/shared_mesh.hpp"

#include "base/heap_bytes.hpp"
#include "flee/escape_finder.hpp"
#include "path/flood.hpp"
#include "planner/quick_finder.hpp"
#include "query/locate.hpp"
#include "query/nearest_reachable.hpp"
#include "query/nearest_wall.hpp"
#include "query/random_point.hpp"
#include "query/reach.hpp"
#include "shaping/path_shaper.hpp"

#include <numeric>

namespace wend::detail {

SharedMesh::SharedMesh(Mesh cut, const MeshModifiers& modifiers)
    : mesh(std::move(cut)), graphs(make_owned<MeshGraphs>(mesh, links)), prepared(make_owned<PreparedMeshes>(mesh)) {
    Vector<Index> tiles(mesh.tiles.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    finish_change(modifiers, tiles);
}

void SharedMesh::finish_change(const MeshModifiers& modifiers, std::span<const Index> tiles) {
    links.rebuild(mesh, modifiers, tiles);
    graphs->mark(tiles, links.take_changed_ends());
    prepared->mark(tiles);
}

SharedMesh::~SharedMesh() = default;

bool SharedMesh::connected(const Vec3& from, const Vec3& to, FilterView filter) const {
    const Located start = locate(mesh, from, snap_distance_of(mesh));
    Spot goal = locate(mesh, to, snap_distance_of(mesh)).spot;
    return start.spot.found() && reachable_sets.with([&](ReachableSet& reach) {
        return reach.begin_at_allowed(mesh, excluded_by(filter), start).spot.found() && reach.admit(goal);
    });
}

std::size_t SharedMesh::heap_bytes() const { return heap_bytes_of(mesh, links, graphs, prepared); }

// Every search needs some memory for each corner.
void SharedMesh::trim_searches() const { path_finders.trim(ample_search_bytes + 80 * mesh.corners.size()); }

std::size_t SharedMesh::search_bytes() const {
    return heap_bytes_of(reachable_sets, path_finders, shapers, floods, graphs->floods(), wall_finders, ring_samplers,
                         nearest_reachables, escape_finders);
}

} // namespace wend::detail

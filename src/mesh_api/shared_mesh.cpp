#include "mesh_api/shared_mesh.hpp"

#include "flee/escape_finder.hpp"
#include "path/path_finder.hpp"
#include "query/nearest_reachable.hpp"
#include "query/nearest_wall.hpp"
#include "query/ring_sampler.hpp"

#include <numeric>

namespace wend::detail {

SharedMesh::SharedMesh(Mesh cut, const MeshModifiers& modifiers) : mesh(std::move(cut)) {
    Vector<Index> tiles(mesh.tiles.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    links.rebuild(mesh, modifiers, tiles);
}

SharedMesh::~SharedMesh() = default;

bool SharedMesh::connected(const Vec3& from, const Vec3& to, FilterView filter) const {
    const Located start = locate(mesh, from, snap_distance_of(mesh));
    Spot goal = locate(mesh, to, snap_distance_of(mesh)).spot;
    return start.spot.found() && reaches.with([&](Reach& reach) {
        return reach.begin_at_allowed(mesh, excluded_by(filter), start).spot.found() && reach.admit(goal);
    });
}

} // namespace wend::detail

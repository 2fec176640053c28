// What a NavMesh holds: the mesh, and the working memory of its queries.
#pragma once

#include "base/pool.hpp"
#include "query/nearest_wall.hpp"
#include "query/path_finder.hpp"
#include "query/ring_sampler.hpp"

namespace wend::detail {

struct SharedMesh {
    explicit SharedMesh(Mesh cut) : mesh(std::move(cut)) {}

    Mesh mesh;
    Pool<PathFinder> path_finders;
    Pool<WallFinder> wall_finders;
    Pool<RingSampler> ring_samplers;
};

} // namespace wend::detail

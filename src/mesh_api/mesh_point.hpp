// A place on a mesh, as the game is told of it.
#pragma once

#include "base/vec3.hpp"
#include "query/locate.hpp"

namespace wend::detail {

/// `asked` is in the world.
inline MeshPoint mesh_point(const Mesh& mesh, const Vec3& position, const Ground& ground, Area area,
                            const Vec3& asked) {
    const Parameters& parameters = mesh.parameters();
    const Vec3 shown = mesh.frames().in_world(position);
    const Vec2d rise = ground.rise * parameters.pitches_per_unit();
    const double scale = 1 / std::sqrt(1 + squared(rise));
    return {shown,
            mesh.frames().in_world(parameters.compose({0 - rise.x * scale, 0 - rise.y * scale}, scale), position),
            std::sqrt(squared_distance(asked, shown)), area};
}

} // namespace wend::detail

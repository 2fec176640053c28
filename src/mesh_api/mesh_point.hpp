// A place on a mesh, as the game is told of it.
#pragma once

#include "base/vec3.hpp"
#include "query/locate.hpp"

namespace wend::detail {

inline MeshPoint mesh_point(const Parameters& parameters, const Vec3& position, const Ground& ground, Area area,
                            const Vec3& asked) {
    const Vec2d rise = ground.rise * parameters.pitches_per_unit();
    const double scale = 1 / std::sqrt(1 + squared(rise));
    return {position, parameters.compose({0 - rise.x * scale, 0 - rise.y * scale}, scale),
            std::sqrt(squared_distance(asked, position)), area};
}

} // namespace wend::detail

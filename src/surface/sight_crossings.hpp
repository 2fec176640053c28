// What is in a ray's way where there is no floor. A surface tells only of the edges of such a place, so it is judged
// from those on both sides.
#pragma once

#include "surface/sight_tile.hpp"

namespace wend::detail {

/// Where a ray passes over or under an edge.
struct SightCrossing {
    double fraction = 0;
    bool leaves_floor = false;
    double floor = 0;
    double clearance = 0; ///< Of the ray above the floor.
    double outward = 0;   ///< Pitches that the whole ray covers at right angles to the edge.
    Vec2d beside{};       ///< Just on the floor's side.
    const SightEdge* edge = nullptr;
    const SightTile* tile = nullptr;
};

/// Heights are good to half a cell. Rays are raised by that, so that a point on the ground can be seen.
inline double lift_of_rays(const Parameters& parameters) { return parameters.cell / 2; }

/// Whether one edge settles it that the raised ray is blocked.
bool is_blocked_at(const SightCrossing& crossing, const Parameters& parameters);

/// Whether the raised ray is blocked, given all its crossings, which it sorts.
bool is_blocked_between(std::span<SightCrossing> crossings, const SightRay& ray, const Parameters& parameters);

} // namespace wend::detail

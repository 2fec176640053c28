// Where a point can go on the surface itself, which has floor where its meshes have none: in the margins that a radius
// takes off, in narrow places, and beneath obstacles.
#pragma once

#include "surface/surface_data.hpp"

#include <optional>

namespace wend::detail {

/// The height of the highest floor at the point that is within the range.
std::optional<float> floor_at(const SurfaceData& surface, Point at, double lowest, double highest);

bool is_on_surface(const SurfaceData& surface, const Vec3& point);

/// Whether the line leaves the surface by a wall or a ledge, on the storey of its two ends.
bool is_walled_off(const SurfaceData& surface, HighPoint from, HighPoint to);

/// Whether it leaves the surface just once, and that down a ledge or up a step of its own storey.
bool is_one_hop(const SurfaceData& surface, HighPoint from, HighPoint to);

/// The first place on the line that is on floor within `climb` of its start, unless a wall stands at the edge there.
std::optional<HighPoint> first_floor_on_way(const SurfaceData& surface, HighPoint from, Point to, double climb);

/// The layers whose floor may meet the box.
Vector<const Layer*> layers_in(const SurfaceData& surface, const Box& box);

/// The top of whatever makes the floor end along the line, if anything does.
std::optional<float> highest_on_way(const SurfaceData& surface, HighPoint from, Point to);

/// Whether a straight walk from the one ends at the other, and not on another storey.
bool walks_straight(const SurfaceData& surface, HighPoint from, HighPoint to);

struct SurfaceWall {
    Point from;
    Point to;
    float height = 0; ///< Of the floor beside its middle.
};

/// Those whose bounds meet the box, on any storey.
Vector<SurfaceWall> walls_in(const SurfaceData& surface, const Box& box);

/// Places just off the corners round which a walk can turn, on any storey.
Vector<HighPoint> turning_places(const SurfaceData& surface, const Box& box);

} // namespace wend::detail

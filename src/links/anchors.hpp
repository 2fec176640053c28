// Finds the points of a mesh at which the lanes of links end.
#pragma once

#include "navmesh/modifiers.hpp"
#include "query/locate.hpp"

namespace wend::detail {

/// The way across a link at one place. There is none unless `to` is found.
struct Anchors {
    Located from;
    Located to;
    std::optional<double> arc_height{};
};

class AnchorFinder {
public:
    AnchorFinder(const Mesh& mesh, const MeshModifiers& modifiers) : mesh_(&mesh), modifiers_(&modifiers) {}

    /// The nearest point of the mesh that nothing parts from the end of a lane.
    Located find(Vec2d end, double height);
    /// Whether an obstacle, grown by `radius`, is in the way of a body that goes along an arc.
    bool is_obstructed(HighPoint from, HighPoint to, std::int32_t radius, double arc_height);

private:
    bool is_open(Vec2d end, const Located& place);

    const Mesh* mesh_;
    const MeshModifiers* modifiers_;
    Vector<const Carving*> carvings_;
};

inline HighPoint high_point_of(const Located& place) {
    return {place.spot.at, static_cast<float>(place.ground.height)};
}

} // namespace wend::detail

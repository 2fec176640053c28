// The carving obstacles where a mesh has no holes to show them: round a point that is being snapped, and on a link.
#pragma once

#include "navmesh/mesh.hpp"

namespace wend::detail {

class NearObstacles {
public:
    /// Those within `reach` of the start, in pitches. For a start inside one there are none, since it must get out.
    NearObstacles(const Mesh& mesh, HighPoint start, double reach);

    [[nodiscard]] bool bar(HighPoint from, HighPoint to) const;
    /// Appends places on the floor just off their corners.
    void add_turning_places(Vector<HighPoint>& places) const;

private:
    const Mesh* mesh_;
    Box box_;
    Vector<const Carving*> carvings_;
};

/// Whether one comes further than `graze` into a body that jumps or drops between the two.
bool is_crossing_obstructed(const Mesh& mesh, HighPoint from, HighPoint to, double arc_height, double graze);

} // namespace wend::detail

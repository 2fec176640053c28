// The carving obstacles round a point that is being snapped, as walls that it may not pass.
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

} // namespace wend::detail

// The two questions, once their arguments have been checked.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

struct Inquiry {
    World* world;
    Surface floor; ///< The world's, for the agent's height.
    double radius; ///< Of the mesh.
    const ExplainOptions* options;
    TrialBake trial;

    [[nodiscard]] const Parameters& parameters() const;
};

/// The ends are on the world's mesh, and the path between them isn't complete.
std::vector<Barrier> find_barriers_on_way(const Inquiry& inquiry, const PathEnds& ends);

/// Whether the mesh is at the point, or not far beneath it.
bool stands_on(const NavMesh& mesh, const Vec3& point, const Filter& filter = {});
/// Never empty.
std::vector<Barrier> find_barriers_at_point(const Inquiry& inquiry, const Vec3& point);

} // namespace wend::detail

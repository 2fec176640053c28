// Small repairs to a path on a mesh, which spare a whole search.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

/// Whether it can walk straight to this point of its path.
bool sees_point(const Agent& agent, std::size_t point);

/// Finds a short way back onto the path for one that has lost sight of its next corner. False if there is none.
bool rejoin_path(Agent& agent, std::uint64_t most_work = 400);

/// Moves the end of a complete path to a goal that is in sight of it. False if it isn't.
bool move_end(Agent& agent, const Vec3& goal);

} // namespace wend::detail

// Ways round what stands in an agent's way but doesn't carve: other agents, and obstacles that are still.
#pragma once

#include "crowd/crowd.hpp"
#include "world/live_ground.hpp"

namespace wend::detail {

/// Plans for a few of the agents that want a detour. One that finds none is blocked. Returns the work, which it charges
/// to the queue.
std::uint64_t plan_detours(Crowd& crowd, LiveGround& ground, JobQueue& jobs, Vector<Event>& events);

} // namespace wend::detail

// World's calls that say what it costs.
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

MemoryUse World::memory_use() const {
    MemoryUse use;
    state_->ground.count_memory(use);
    use.agents = heap_bytes_of(state_->crowd.agents(), state_->groups.slots(), state_->data);
    use.searches += heap_bytes_of(state_->requests, state_->jobs);
    state_->crowd.agents().each(
        [&](std::uint64_t, const Agent& agent) { use.searches += agent.navigator->search_bytes(); });
    use.step = sizeof(State) + state_->crowd.scratch_bytes() + state_->groups.scratch_bytes() +
               heap_bytes_of(state_->events, state_->coming_events);
    use.total = use.surface + use.grid + use.meshes + use.obstacles + use.agents + use.searches + use.step + use.caches;
    return use;
}

const StepStatistics& World::last_step() const { return state_->meter.statistics; }

void World::set_profiler(const Profiler& profiler) { state_->meter.profiler = profiler; }

} // namespace wend

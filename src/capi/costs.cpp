// The allocator, and what a world costs.
#include "capi/call.hpp"

namespace wend::capi {

template <> struct Mirror<wend_memory_use> {
    WEND_MIRROR(wend_memory_use, MemoryUse) {
        WEND_FIELD(surface);
        WEND_FIELD(grid);
        WEND_FIELD(meshes);
        WEND_FIELD(obstacles);
        WEND_FIELD(agents);
        WEND_FIELD(searches);
        WEND_FIELD(step);
        WEND_FIELD(caches);
        WEND_FIELD(total);
    }
};

template <> struct Mirror<wend_phase_work> {
    WEND_MIRROR(wend_phase_work, PhaseWork) {
        WEND_FIELD(seconds);
        WEND_FIELD(count);
    }
};

template <> struct Mirror<wend_step_statistics> {
    WEND_MIRROR(wend_step_statistics, StepStatistics) {
        WEND_FIELD(seconds);
        WEND_FIELD(ground);
        WEND_FIELD(planning);
        WEND_FIELD(steering);
        WEND_FIELD(avoidance);
        WEND_FIELD(contacts);
        WEND_FIELD(movement);
        WEND_FIELD(waiting_paths);
    }
};

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_set_allocator(wend_allocate allocate, wend_deallocate deallocate, void* context) {
    return call([&] { return set_allocator({allocate, deallocate, context}); });
}

wend_status wend_world_memory_use(const wend_world* world, wend_memory_use* use) {
    return answer(use, &World::memory_use, world);
}

wend_status wend_world_last_step(const wend_world* world, wend_step_statistics* statistics) {
    return answer(statistics, &World::last_step, world);
}

wend_status wend_world_set_profiler(wend_world* world, wend_zone begin, wend_zone end, void* context) {
    return call([&](World& own) { own.set_profiler({begin, end, context}); }, world);
}

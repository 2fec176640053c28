// The allocator, statistics and profiler zones, from C.
#include "c_objects.hpp"

#include <new>

namespace wend::test {
namespace {

void* allocate_counted(void* held, size_t size, size_t alignment) {
    *static_cast<size_t*>(held) += size;
    return operator new(size, std::align_val_t{alignment});
}

void deallocate_counted(void* held, void* block, size_t size, size_t alignment) {
    *static_cast<size_t*>(held) -= size;
    operator delete(block, std::align_val_t{alignment});
}

TEST(CAllocator, HoldsAWorldUntilItsLastHandleIsReleased) {
    size_t held = 0;
    ASSERT_TRUE(ok(wend_set_allocator(allocate_counted, deallocate_counted, &held)));
    const std::array<wend_vec2, 4> walls{{{0, 0}, {40, 0}, {40, 20}, {0, 20}}};
    const wend_outline outline{walls.data(), walls.size()};
    const wend_floor floor{sizeof(wend_floor), &outline, 1, nullptr, 0, nullptr, 0, 0};
    auto* surface = got<wend_surface*>(wend_surface_from_floor, &floor, nullptr);
    auto* world = got<wend_world*>(wend_world_from_surface, surface, nullptr);
    EXPECT_GE(held, got<wend_memory_use>(wend_world_memory_use, world).total);
    EXPECT_TRUE(fails(wend_set_allocator(nullptr, nullptr, nullptr), WEND_ERROR_WRONG_STATE, "still holds"));
    wend_release(surface);
    wend_release(world);
    EXPECT_EQ(held, 0U);
    EXPECT_TRUE(ok(wend_set_allocator(nullptr, nullptr, nullptr)));
}

TEST_F(CRoom, ReportsItsLastStepAndItsZones) {
    int zones = 0;
    const wend_zone note = [](void* count, const char* /*name*/) { ++*static_cast<int*>(count); };
    ASSERT_TRUE(ok(wend_world_set_profiler(world, note, note, &zones)));
    ASSERT_TRUE(ok(wend_world_set_destination(world, agent_at(west), east)));
    ASSERT_TRUE(ok(wend_world_step(world, 0.05)));
    EXPECT_EQ(zones, 14);
    const auto step = got<wend_step_statistics>(wend_world_last_step, world);
    EXPECT_GT(step.planning.count, 0U);
    EXPECT_EQ(step.movement.count, 1U);
    EXPECT_GT(got<wend_memory_use>(wend_world_memory_use, world).agents, 0U);
}

} // namespace
} // namespace wend::test

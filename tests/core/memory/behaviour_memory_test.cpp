// What thinking asks of the allocator.
#include "counting_new.hpp"

#include <wend/wend.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace wend::test {
namespace {

/// A player walks round a pillar, among guards, hunters, animals that flee and others that only wander.
World busy_square() {
    World world{
        *surface_from_floor({{{{0, 0}, {50, 0}, {50, 50}, {0, 50}}}, {{{22, 22}, {28, 22}, {28, 28}, {22, 28}}}})};
    const PatrolSettings round{{{{15, 0, 15}, 2}, {{35, 0, 15}}, {{35, 0, 35}, 1}, {{15, 0, 35}}}};
    const AgentId player = *world.add_agent({.position = {15, 0, 15}});
    EXPECT_TRUE(start_patrol(world, player, round));
    for (int i = 0; i < 16; ++i) {
        const AgentId id = *world.add_agent({.position = {8.0 + (2 * i), 0, 10}});
        const EnemySettings enemy{.target = i % 4 == 1 ? Target{} : Target{player},
                                  .senses = {.needs_sight = i >= 8},
                                  .timid = i % 4 == 2,
                                  .drops = {1}};
        EXPECT_TRUE(i % 4 == 0 ? start_patrol(world, id, round) : start_enemy(world, id, enemy));
    }
    return world;
}

bool is_anyone_fleeing(const World& world) {
    std::vector<AgentTransform> agents;
    world.read_transforms(agents);
    return std::ranges::any_of(agents, [&](const AgentTransform& agent) {
        return enemy_status(world, agent.id)->value_or(EnemyStatus{}).state == EnemyState::fleeing;
    });
}

// A flight's path is allocated. No two minutes are alike, so one may still reach a new mark: a longer path, say. Most
// reach none.
TEST(BehaviourMemory, ThinkingAllocatesNothingButFlightsOnceItHasReachedItsMarks) {
    World world = busy_square();
    std::ptrdiff_t strikes = 0;
    std::ptrdiff_t flights = 0;
    const auto play = [&] {
        const std::size_t bytes = bytes_allocated_by([&] { EXPECT_TRUE(think(world)); });
        EXPECT_TRUE(world.step(1.0 / 20));
        strikes += std::ranges::count(world.events(), EventKind::attack, &Event::kind);
        flights += std::ranges::count(world.events(), EventKind::fleeing, &Event::kind);
        return bytes;
    };
    for (int step = 0; step < 6000; ++step) {
        play();
    }
    strikes = flights = 0;
    int allocating_steps = 0;
    int calm_steps = 0;
    for (int step = 0; step < 2400; ++step) {
        const bool has_allocated = play() > 0;
        allocating_steps += has_allocated && !is_anyone_fleeing(world) ? 1 : 0;
        calm_steps += is_anyone_fleeing(world) ? 0 : 1;
    }
    EXPECT_LE(allocating_steps, 5);
    EXPECT_GT(calm_steps, 1200);
    EXPECT_GT(strikes, 20);
    EXPECT_GT(flights, 2);
}

TEST(BehaviourMemory, DrawingAFrameAgainAllocatesNothing) {
    World world = busy_square();
    ASSERT_TRUE(world.add_obstacle({.shape = CylinderShape{}, .pose = {{40, 0, 40}}}));
    ASSERT_TRUE(think(world) && world.step(0.5));
    DebugGeometry geometry;
    const auto draw = [&] {
        geometry.clear();
        for (const auto part : {draw_obstacles, draw_agents, draw_agent_paths, draw_velocities, draw_fields_of_view}) {
            part(world, geometry);
        }
    };
    EXPECT_GT(bytes_allocated_by(draw), 0);
    EXPECT_EQ(bytes_allocated_by(draw), 0);
}

} // namespace
} // namespace wend::test

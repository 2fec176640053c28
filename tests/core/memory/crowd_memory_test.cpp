// What a step of a busy crowd asks of the allocator.
#include "counting_new.hpp"

#include <wend/wend.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace wend::test {
namespace {

/// Two streams that cross a hall with pillars, to and fro, while a cart drives through them.
class CrowdMemory : public testing::Test {
protected:
    static Surface hall() {
        Floor floor{{{{0, 0}, {40, 0}, {40, 16}, {0, 16}}}};
        for (const double y : {2.0, 7.0, 12.0}) {
            floor.holes.push_back({{19, y}, {21, y}, {21, y + 2}, {19, y + 2}});
        }
        return *surface_from_floor(floor);
    }

    void SetUp() override {
        for (const double x : {2.0, 4.0, 6.0, 34.0, 36.0, 38.0}) {
            for (int row = 1; row < 8; ++row) {
                starts.push_back({x, 0, 2.0 * row});
                agents.push_back(*world.add_agent({.position = starts.back()}));
            }
        }
    }

    /// Returns the bytes that its steps allocate, but for the first, which plans.
    std::size_t cross() {
        for (std::size_t i = 0; i < agents.size(); ++i) {
            EXPECT_TRUE(world.warp(agents[i], starts[i]));
            EXPECT_TRUE(world.set_destination(agents[i], {40 - starts[i].x, 0, starts[i].z}));
        }
        EXPECT_TRUE(world.step(1.0 / 30));
        return bytes_allocated_by([&] {
            for (int step = 0; step < 750; ++step) {
                EXPECT_TRUE(world.move_obstacle(cart, {{10, 0, step / 20.0}}) && world.step(1.0 / 30));
                world.read_transforms(transforms);
                note_touches();
            }
        });
    }

    void note_touches() {
        const Vec3 first = transforms[0].position;
        for (const AgentTransform& other : std::span{transforms}.subspan(1)) {
            touches += std::hypot(other.position.x - first.x, other.position.z - first.z) < 1.05 ? 1 : 0;
        }
    }

    World world{hall()};
    ObstacleId cart = *world.add_obstacle({.carve = false});
    std::vector<Vec3> starts;
    std::vector<AgentId> agents;
    std::vector<AgentTransform> transforms;
    int touches = 0;
};

TEST_F(CrowdMemory, AWalkingCollidingCrowdAllocatesNothingOnceItHasReachedItsMarks) {
    // No two crossings are quite alike, so it takes many to reach every mark.
    for (int round = 0; round < 30; ++round) {
        cross();
    }
    for (int round = 0; round < 4; ++round) {
        EXPECT_EQ(cross(), 0U);
    }
    EXPECT_GT(touches, 0);
    for (const AgentId id : agents) {
        EXPECT_EQ(world.agent(id)->state, AgentState::arrived);
    }
}

} // namespace
} // namespace wend::test

// The work that a world reports of its last step, and the zones that it gives a profiler.
#include "checks.hpp"
#include "support/random_floors.hpp"

#include <algorithm>
#include <set>

namespace wend::test {
namespace {

/// Ten pairs that meet head-on.
World meeting_pairs(const WorldSettings& settings = {}) {
    World world(must(surface_from_floor(open_floor({30, 30}))), settings);
    for (int row = 0; row < 10; ++row) {
        for (const double x : {12.0, 18.0}) {
            const AgentId agent = must(world.add_agent({.position = {x, 0, 10.0 + row}}));
            must(world.set_destination(agent, {30 - x, 0, 10.0 + row}));
        }
    }
    return world;
}

TEST(StepStatistics, CountWhatEachPhaseDid) {
    World world = meeting_pairs();
    must(world.step(0.05));
    EXPECT_GT(world.last_step().planning.count, 0U);
    EXPECT_EQ(world.last_step().steering.count, 20U);

    must(world.step(1)); // in thirty parts
    const StepStatistics walking = world.last_step();
    EXPECT_EQ(std::pair(walking.ground.count, walking.movement.count), std::pair(0UL, 600UL));
    EXPECT_GT(std::min(walking.avoidance.count, walking.contacts.count), 0U);
    EXPECT_GE(walking.seconds, walking.steering.seconds + walking.avoidance.seconds + walking.movement.seconds);

    must(world.add_obstacle({.pose = {{3, 0, 3}}}));
    must(world.step(0.05));
    EXPECT_EQ(world.last_step().ground.count, 1U);
}

TEST(StepStatistics, ShowSearchesThatWaitForTheBudget) {
    World world = meeting_pairs({.path_budget = 5});
    must(world.step(0.05));
    std::vector<AgentTransform> agents;
    world.read_transforms(agents);
    const auto planning = std::ranges::count(agents, AgentState::planning, &AgentTransform::state);
    EXPECT_GT(planning, 0);
    EXPECT_EQ(world.last_step().waiting_paths, planning);
}

struct ZoneLog {
    std::vector<std::string> open;
    std::set<std::string> paths;

    static void begin(void* context, const char* name) {
        ZoneLog& log = *static_cast<ZoneLog*>(context);
        log.paths.insert(log.open.empty() ? name : log.open.back() + "/" + name);
        log.open.emplace_back(name);
    }
    static void end(void* context, const char* name) {
        ZoneLog& log = *static_cast<ZoneLog*>(context);
        ASSERT_EQ(log.open.back(), name);
        log.open.pop_back();
    }
};

TEST(Profiler, GetsNestedZonesAndChangesNothing) {
    World plain = meeting_pairs();
    World watched = meeting_pairs();
    ZoneLog log;
    watched.set_profiler({ZoneLog::begin, ZoneLog::end, &log});
    must(watched.restore(watched.snapshot()));
    must(plain.step(2));
    must(watched.step(2));
    EXPECT_EQ(watched.hash(), plain.hash());
    EXPECT_TRUE(log.open.empty());
    EXPECT_EQ(log.paths, (std::set<std::string>{"wend step", "wend step/wend ground", "wend step/wend planning",
                                                "wend step/wend steering", "wend step/wend avoidance",
                                                "wend step/wend contacts", "wend step/wend movement"}));
}

} // namespace
} // namespace wend::test

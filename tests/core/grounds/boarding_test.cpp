#include "grounds/ground_parts.hpp"
#include "support/level_parts.hpp"

namespace wend::test {
namespace {

bool have_all_arrived(const Stage& stage, std::span<const AgentId> ids) {
    return std::ranges::all_of(ids, [&](AgentId id) { return stage.state(id) == AgentState::arrived; });
}

// On a bank or on the ferry, give or take half the gap: 0.1 at rest, 0.15 of sway, and two steps of its run.
testing::AssertionResult is_dry(const Stage& stage, AgentId id, PlatformId boat) {
    const Vec3 at = stage.position(id);
    const Vec3 aboard = unplaced(at, must(stage.platform(boat)).pose);
    const bool is_aboard = std::abs(aboard.x) < 2.26 && std::abs(aboard.z) < 2.26;
    return testing::AssertionResult{at.x < 20.26 || at.x > 39.74 || is_aboard} << at << " at " << stage.time();
}

TEST(Boarding, AgentsWalkOverAPlatformThatRests) {
    Stage stage{two_islands()};
    const PlatformId bridge = must(stage.add_platform(deck_of(3.8, 3), {.pose = {{22, 0, 10}}}));
    const NavMesh mesh = must(stage.mesh(0.5));
    const Path path = must(mesh.find_path({5, 0, 10}, {35, 0, 10}));
    EXPECT_NEAR(path.length, 30, 0.05);
    ASSERT_EQ(path.links.size(), 2U);
    EXPECT_EQ(path.links[0].tag.kind, LinkKind::passage);
    EXPECT_EQ(path.links[0].tag.user_id, bridge.value);
    EXPECT_FALSE(must(must(stage.mesh(1.6)).connected({5, 0, 10}, {35, 0, 10})));

    const AgentId id = stage.send({.position = {5, 0, 10}}, {35, 0, 10});
    EXPECT_LT(stage.play_until(id, AgentState::arrived), (30 / 3.5) + 1);
    must(stage.move_platform(bridge, {{22, 2, 10}}));
    stage.play(1);
    EXPECT_FALSE(must(mesh.connected({5, 0, 10}, {35, 0, 10})));
}

TEST(Boarding, AnAgentGoesOnOnceATurningBridgeHasClosed) {
    Stage stage{river()};
    const PlatformId bridge = must(stage.add_platform(deck_of(19.8, 3), {.pose = {{30, 0, 10}, 90}}));
    const AgentId id = stage.send({.position = {5, 0, 10}}, {55, 0, 10});
    stage.play_until(id, AgentState::stopped_short);
    const double start = stage.time();
    stage.before_step = [&](World& world) {
        must(world.move_platform(bridge, {{30, 0, 10}, std::max(0.0, 90 - (30 * (world.time() - start)))}));
    };
    stage.play_until(id, AgentState::arrived, 20);
}

TEST(Boarding, APlatformThatLeavesAtAnyMomentDropsNobody) {
    for (int steps = 20; steps < 70; ++steps) {
        SCOPED_TRACE(steps);
        Stage stage{river()};
        const PlatformId boat = must(stage.add_platform(deck_of(4, 4), {.pose = ferry().stops[0]}));
        const std::array ids{stage.send({.position = {16, 0, 9}}, {23, 0, 9}),
                             stage.send({.position = {23, 0, 11}}, {16, 0, 11})};
        stage.play(steps * tick);
        const double start = stage.time();
        stage.before_step = [&](World& world) {
            must(world.move_platform(boat, {{std::min(30.0, 22.1 + (20 * (world.time() + tick - start))), 0, 10}}));
        };
        stage.play(4, [&] { ASSERT_TRUE(is_dry(stage, ids[0], boat) && is_dry(stage, ids[1], boat)); });
        for (const AgentId id : ids) {
            EXPECT_TRUE(stage.state(id) == AgentState::arrived || stage.state(id) == AgentState::stopped_short);
        }
    }
}

TEST(Boarding, TwoOnAJettyTooNarrowToPassOnWaitForTheFerry) {
    Stage stage{Floor{{rectangle({14, 9.3}, {20, 10.7}), rectangle({40, 0}, {60, 20})}}};
    run_shuttle(stage, {{Pose{{37.9, 0, 10}}, Pose{{22.1, 0, 10}}}});
    const std::array ids{stage.send({.position = {19, 0, 10}}, {14.6, 0, 10}),
                         stage.send({.position = {15, 0, 10}}, {50, 0, 10})};
    stage.play(8);
    EXPECT_TRUE(stage.have_had(ids, {}));
}

TEST(Boarding, AnAgentWaitsForAFerryAndRidesIt) {
    Stage stage{river()};
    const PlatformId boat = run_shuttle(stage, ferry());
    stage.play(7);
    const AgentId id = stage.send({.position = {5, 0, 10}}, {55, 0, 10});
    EXPECT_TRUE(must(stage.can_reach(id, {55, 0, 10})));
    stage.play(10);
    EXPECT_EQ(stage.status(id).wait.reason, WaitReason::closed_link);
    EXPECT_EQ(must(stage.platform(boat)).waiting, 1U);
    stage.play(11);
    EXPECT_EQ(stage.status(id).platform, boat);
    stage.play_until(id, AgentState::arrived, 9);
    EXPECT_TRUE(stage.have_had(std::array{id}, {EventKind::arrived}));
}

TEST(Boarding, CrowdsCrossBothWaysOnAFerryThatIsTooSmallForThem) {
    for_each_seed(4, [](Random& random) {
        Stage stage{river()};
        const PlatformId boat = run_shuttle(stage, ferry());
        std::vector<AgentId> ids;
        for (const double x : {4, 7, 10, 50, 53, 56}) {
            for (const double z : {3, 6, 9, 12, 15}) {
                const Vec3 start = lift(Vec2{x, z} + draw_point(random, -0.5, 0.5));
                ids.push_back(stage.send({.position = start}, {60 - x, 0, z}));
            }
        }
        double deepest = 0;
        const double seconds = stage.play_until(
            [&] {
                std::vector<AgentId> walking = ids;
                std::erase_if(walking, [&](AgentId id) { return stage.state(id) == AgentState::on_link; });
                deepest = std::max(deepest, stage.deepest_overlap(walking));
                return std::ranges::any_of(ids, [&](AgentId id) { return !is_dry(stage, id, boat); }) ||
                       have_all_arrived(stage, ids);
            },
            200);
        EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
        EXPECT_LT(seconds, 90);
        EXPECT_LT(deepest, 0.05);
    });
}

TEST(Boarding, ALiftServesThreeStoreys) {
    Triangles tower;
    for (const double height : {0, 4, 8}) {
        add_ground(tower, {0, 0}, {10, 10}, height);
    }
    Stage stage{World{must(bake(tower))}};
    const std::array stops{Pose{{11.6, 0, 5}}, Pose{{11.6, 4, 5}}, Pose{{11.6, 8, 5}}};
    const PlatformId cabin = must(stage.add_platform(deck_of(3, 3), {.pose = stops[0]}));
    must(stage.set_stops(cabin, stops));
    stage.before_step = [&](World& world) {
        const auto leg = static_cast<std::size_t>(world.time() / 7);
        const double share = std::max(0.0, (std::fmod(world.time(), 7) - 5) / 2);
        must(world.move_platform(cabin, pose_between(stops[leg % 3], stops[(leg + 1) % 3], share)));
    };
    const std::array ids{stage.send({.position = {5, 0, 4}}, {2, 8, 2}), stage.send({.position = {5, 0, 6}}, {2, 4, 2}),
                         stage.send({.position = {5, 4, 5}}, {2, 0, 2}),
                         stage.send({.position = {5, 8, 5}}, {2, 4, 8})};
    EXPECT_LT(stage.play_until([&] { return have_all_arrived(stage, ids); }), 36);
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
}

TEST(Boarding, AgentsQueueAtALinkUntilTheGameOpensIt) {
    Stage stage{two_islands()};
    const LinkId link = must(stage.add_link({.from = {19, 0, 10}, .to = {25, 0, 10}, .open = false}));
    std::vector<AgentId> ids;
    for (const double z : {4, 7, 10, 13, 16}) {
        ids.push_back(stage.send({.position = {5, 0, z}}, {40, 0, z}));
    }
    stage.play(90);
    for (const AgentId id : ids) {
        EXPECT_EQ(stage.state(id), AgentState::moving);
        EXPECT_NE(stage.status(id).wait.reason, WaitReason::none);
        EXPECT_LT(stage.speed(id), 0.01);
    }
    must(stage.open_link(link, true));
    stage.play_until([&] { return have_all_arrived(stage, ids); }, 15);
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
}

TEST(Boarding, AgentsWalkTheLengthOfAMovingTrain) {
    Stage stage{open_floor({10, 10})};
    const auto pose_of = [](double carriage, double time) {
        const Pose engine{{100 + (20 * time), 0, 50}, 3 * time};
        return Pose{placed({-10.2 * carriage, 0, 0}, engine), engine.yaw};
    };
    std::vector<PlatformId> carriages;
    for (const double carriage : {0, 1, 2}) {
        carriages.push_back(must(stage.add_platform(deck_of(10, 3), {.pose = pose_of(carriage, 0)})));
    }
    stage.before_step = [&](World& world) {
        for (std::size_t i = 0; i < carriages.size(); ++i) {
            must(world.move_platform(carriages[i], pose_of(static_cast<double>(i), world.time())));
        }
    };
    const Vec3 front = pose_of(0, 0).position;
    const Vec3 back = pose_of(2, 0).position;
    const std::array ids{stage.send({.position = back}, front), stage.send({.position = front}, back)};
    double deepest = 0;
    stage.play(9, [&] { deepest = std::max(deepest, stage.deepest_overlap(ids)); });
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
    EXPECT_EQ(stage.status(ids[0]).platform, carriages[0]);
    EXPECT_LT(deepest, 0.05);
}

TEST(Boarding, AFerryLeadsToAShipAtAnchor) {
    Stage stage{open_floor({20, 20})};
    const PlatformId ship = must(stage.add_platform(deck_of(10, 10), {.pose = {{45, 0, 10}}}));
    run_shuttle(stage, ferry());
    const AgentId id = stage.send({.position = {5, 0, 10}}, {47, 0, 12});
    World copy = must(World::from_snapshot(stage.snapshot()));
    EXPECT_TRUE(must(copy.can_reach(id, {47, 0, 12})));
    stage.play_until(id, AgentState::arrived, 15);
    EXPECT_EQ(stage.status(id).platform, ship);
    must(stage.move_platform(ship, {{60, 0, 10}}));
    stage.play(tick);
    EXPECT_FALSE(must(stage.can_reach(id, {5, 0, 10})));
}

TEST(Boarding, ALiftMayRestOnTheGround) {
    Triangles yard = ground(20);
    add_ground(yard, {12, 0}, {20, 20}, 4);
    Stage stage{World{must(bake(yard))}};
    run_shuttle(stage, {{Pose{{9.9, 0.1, 10}}, Pose{{9.9, 4, 10}}}});
    const std::array ids{stage.send({.position = {2, 0, 10}}, {18, 4, 10}),
                         stage.send({.position = {18, 4, 8}}, {2, 0, 2})};
    stage.play_until([&] { return have_all_arrived(stage, ids); }, 30);
}

TEST(Boarding, AnAnimalFleesOntoADeckOnlyIfThatIsThere) {
    Stage stage{Floor{{rectangle({-12, -3}, {0, 3})}}};
    const std::array stops{Pose{{10.1, 0, 0}}, Pose{{50, 0, 0}}};
    const PlatformId deck = must(stage.add_platform(deck_of(20, 6), {.pose = stops[0]}));
    must(stage.set_stops(deck, stops));
    const std::array threats{Vec3{-10, 0, 0}};
    const Escape escape = must(must(stage.mesh(0.5)).flee_point({-6, 0, 0}, threats, 20));
    EXPECT_EQ(escape.status, EscapeStatus::safe);
    EXPECT_NEAR(escape.point.x, 10.4, 0.6);
    must(stage.move_platform(deck, stops[1]));
    stage.play(1);
    EXPECT_EQ(must(must(stage.mesh(0.5)).flee_point({-6, 0, 0}, threats, 20)).status, EscapeStatus::cornered);
}

TEST(Boarding, EachKindStepsAsHighAsItClimbs) {
    Stage stage{World{must(bake(ground(20)))}};
    must(stage.add_platform(deck_of(4, 4), {.pose = {{22, 0.9, 10}}}));
    must(stage.add_surface(must(bake(ground(20), {.climb = 1.2})), {}, 1));
    EXPECT_FALSE(must(must(stage.mesh(0.5)).connected({5, 0, 10}, {22, 0.9, 10})));
    stage.play_until(stage.send({.position = {5, 0, 10}, .kind = 1}, {22, 0.9, 10}), AgentState::arrived, 10);
}

TEST(Boarding, ABoatThatBobsCanBeBoarded) {
    Stage stage{river()};
    const PlatformId boat = must(ferry().add_to(stage));
    stage.before_step = [&](World& world) {
        const Vec3 heave{0, 0.1 * std::sin(2 * world.time()), 0};
        must(world.move_platform(boat, {ferry().at(world.time()).position + heave}));
    };
    stage.play_until(stage.send({.position = {5, 0, 10}}, {55, 0, 10}), AgentState::arrived, 20);
}

TEST(Boarding, APauseTakesEffectBeyondThePassage) {
    Stage stage{river()};
    const PlatformId boat = run_shuttle(stage, ferry());
    const AgentId id = stage.send({.position = {15, 0, 10}}, {55, 0, 10});
    stage.play_until(id, AgentState::on_link);
    must(stage.pause_agent(id, true));
    stage.play(1);
    EXPECT_EQ(must(stage.platform(boat)).crossing, 0U);
    stage.play(10, [&] { ASSERT_TRUE(is_dry(stage, id, boat)); });
}

// Those who stay aboard have to step out, and those outside to stand back.
TEST(Boarding, ACrowdSharesACabinWithOneNarrowDoor) {
    Triangles cabin;
    add_ground(cabin, {-1.1, -1.1}, {1.1, 1.1});
    Triangles tower;
    for (const double side : {-1, 1}) {
        add_box(cabin, {{-1.05, 0.9 * side}, {0.1, 0.4}}, 0, 2.5);
        for (const double height : {0, 4, 8}) {
            add_ground(tower, {-12, (4 * side) - 4}, {0, (4 * side) + 4}, height);
            add_box(tower, {{-0.1, 4.35 * side}, {0.2, 7.3}}, height, height + 3);
        }
    }
    const Surface storeys = must(bake(tower));
    const Surface deck = must(bake(cabin));
    const std::array stops{Pose{{1.15, 0, 0}}, Pose{{1.15, 4, 0}}, Pose{{1.15, 8, 0}}};
    for_each_seed(5, [&](Random& random) {
        Stage stage{World{storeys}};
        const PlatformId id = must(stage.add_platform(deck, {.pose = stops[0]}));
        must(stage.set_stops(id, stops));
        stage.before_step = [&](World& world) {
            const auto leg = static_cast<std::size_t>(world.time() / 8);
            const double share = std::max(0.0, (std::fmod(world.time(), 8) - 6) / 2);
            must(world.move_platform(id, pose_between(stops[leg % 3], stops[(leg + 1) % 3], share)));
        };
        std::vector<AgentId> ids;
        for (int i = 0; i < 12; ++i) {
            const auto to = static_cast<double>((i + 1 + draw_index(random, 2)) % 3);
            ids.push_back(stage.send({.position = {draw(random, -10, -4), 4.0 * (i % 3), i - 6.0}, .radius = 0.35},
                                     {-11, 4 * to, i - 6.0}));
        }
        stage.play_until([&] { return have_all_arrived(stage, ids); }, 150);
    });
}

TEST(Boarding, APlayerIsDrivenOnAndOff) {
    Stage stage{two_islands()};
    must(stage.add_platform(deck_of(3.8, 3), {.pose = {{22, 0, 10}}}));
    const AgentId player = stage.add({.position = {17, 0, 10}});
    stage.before_step = [&](World& world) { must(world.drive(player, {3, 0, 0})); };
    stage.play(4);
    EXPECT_NEAR(stage.position(player).x, 29, 1);
}

TEST(Boarding, AChaserFollowsItsTargetAboard) {
    Stage stage{river()};
    Shuttle slow = ferry();
    slow.rest = 8;
    run_shuttle(stage, slow);
    const AgentId prey = stage.send({.position = {15, 0, 10}}, {55, 0, 10});
    const AgentId hunter = stage.add({.position = {5, 0, 10}, .speed = 3});
    must(stage.follow(hunter, prey));
    stage.play(25);
    EXPECT_LT(stage.apart(prey, hunter), 2);
    EXPECT_TRUE(stage.is_at(prey, {55, 0, 10}, 0.3));
}

TEST(Boarding, ASnapshotAtAnyMomentPlaysOnAlike) {
    Stage stage{river()};
    const PlatformId boat = run_shuttle(stage, ferry());
    for (const double z : {6, 8, 10, 12, 14}) {
        stage.send({.position = {10, 0, z}}, {50, 0, z});
        stage.send({.position = {48, 0, z}}, {8, 0, z});
    }
    for (int round = 0; round < 20; ++round) {
        World copy = must(World::from_snapshot(stage.snapshot()));
        stage.play(1.3, [&] {
            must(copy.move_platform(boat, ferry().at(copy.time())));
            must(copy.step(tick));
        });
        ASSERT_EQ(copy.hash(), stage.hash()) << stage.time();
    }
}

TEST(Boarding, ExplainNamesAPlatformThatNothingLeadsTo) {
    Stage stage{river()};
    const PlatformId boat = must(stage.add_platform(deck_of(4, 4), {.pose = {{22.1, 0, 10}}}));
    EXPECT_TRUE(must(explain_path(stage, 0.5, {5, 0, 10}, {22, 0, 10})).barriers.empty());
    must(stage.move_platform(boat, {{30, 0, 10}}));
    stage.play(tick);
    const Explanation moving = must(explain_path(stage, 0.5, {5, 0, 10}, {30, 0, 10}));
    ASSERT_FALSE(moving.barriers.empty());
    EXPECT_EQ(moving.barriers.back().reason, Reason::platform);
    EXPECT_TRUE(must(explain_point(stage, 0.5, {30, 0, 10})).barriers.empty());
}

} // namespace
} // namespace wend::test

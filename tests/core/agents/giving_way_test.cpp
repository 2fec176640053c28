// Agents who meet where there is no room for two get past each other, or say who blocks them.
#include "stage.hpp"

#include <numbers>

namespace wend::test {
namespace {

using enum EventKind;

/// Two rooms, joined by a corridor with one bend at the origin.
Floor bent_corridor(double width) {
    return {{rectangle({0, 0}, {10, width}), rectangle({0, 0}, {width, 10}), rectangle({10, -3}, {16, 5}),
             rectangle({-3, 10}, {5, 16})}};
}

/// A room from x = -8 to 0, and a corridor from there to x = 20 along z = 0.
Floor dead_end() { return {{rectangle({-8, -4}, {0, 4}), rectangle({0, -0.7}, {20, 0.7})}}; }

TEST(GivingWay, TwoWhoStartInsideABentCorridorBothArrive) {
    for_each_seed(20, [](Random& random) {
        const double width = draw_from(random, std::array{1.2, 1.5, 1.9});
        Stage stage{bent_corridor(width)};
        const std::array pair{stage.send({.position = {draw(random, 2, 9), 0, width / 2}}, {1, 0, 13}),
                              stage.send({.position = {width / 2, 0, draw(random, 2, 9)}}, {13, 0, 1})};
        stage.play(30, [&] { ASSERT_LE(stage.deepest_overlap(pair), 0.05); });
        EXPECT_TRUE(stage.have_had(pair, {arrived}));
    });
}

TEST(GivingWay, TheOneWhoIsNearerToARefugeBacksOff) {
    for (const bool is_first : {false, true}) {
        Stage stage{
            Floor{{rectangle({-8, -4}, {0, 4}), rectangle({0, -0.7}, {40, 0.7}), rectangle({40, -4}, {48, 4})}}};
        std::array<AgentId, 2> pair;
        for (const bool is_near : {is_first, !is_first}) {
            pair[is_near ? 0 : 1] =
                stage.send({.position = {is_near ? 2.0 : 5.0, 0, 0}}, {is_near ? 44.0 : -4.0, 0, 0});
        }
        stage.play_until([&] { return stage.status(pair[0]).wait.reason == WaitReason::giving_way; }, 3);
        EXPECT_EQ(stage.status(pair[0]).wait.agent, pair[1]);
        stage.play(25);
        EXPECT_LT(stage.status(pair[1]).walked, 10);
        EXPECT_TRUE(stage.have_had(pair, {arrived}));
    }
}

TEST(GivingWay, FourSortThemselvesOutInADeadEndAndComeToRest) {
    Stage stage{dead_end()};
    const std::array goals{Vec3{19, 0, 0}, Vec3{-5, 0, 2}, Vec3{7, 0, 0}, Vec3{-5, 0, -2}};
    std::vector<AgentId> agents;
    agents.reserve(goals.size());
    for (std::size_t i = 0; i < goals.size(); ++i) {
        agents.push_back(stage.send({.position = {9 + (2.5 * static_cast<double>(i)), 0, 0}}, goals[i]));
    }
    stage.play(90);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    for (std::size_t i = 0; i < goals.size(); ++i) {
        EXPECT_TRUE(stage.is_at(agents[i], goals[i], 0.15));
        EXPECT_EQ(stage.speed(agents[i]), 0);
    }
}

TEST(GivingWay, IdleOnesComeOutOfADeadEndForOneWhoWantsItsFarEnd) {
    Stage stage{dead_end()};
    for (const double x : {12.0, 17.0, 19.4}) {
        stage.add({.position = {x, 0, 0}});
    }
    const std::array one{stage.send({.position = {-5, 0, 0}}, {19.4, 0, 0})};
    stage.play(120);
    EXPECT_TRUE(stage.have_had(one, {arrived}));
    EXPECT_TRUE(stage.is_at(one[0], {19.4, 0, 0}, 0.15));
}

TEST(GivingWay, OneOfHigherPriorityBacksOutForOneWhoHasNowhereElseToGo) {
    Stage stage{dead_end()};
    const std::array pair{stage.send({.position = {16, 0, 0}, .priority = 5}, {19.4, 0, 0}),
                          stage.send({.position = {19, 0, 0}}, {-5, 0, 2})};
    stage.play(40);
    EXPECT_TRUE(stage.have_had(pair, {arrived}));
}

TEST(GivingWay, TwoWhoCanNeverPassSayThatWithinTwentySeconds) {
    Stage stage{open_floor({8, 1.4})};
    const AgentId first = stage.send({.position = {3, 0, 0.7}}, {7.5, 0, 0.7});
    const AgentId second = stage.send({.position = {5, 0, 0.7}}, {0.5, 0, 0.7});
    stage.play(20);
    for (const auto& [id, other] : {std::pair{first, second}, {second, first}}) {
        const auto event = std::ranges::find(stage.history(), id, &Event::agent);
        ASSERT_NE(event, stage.history().end());
        EXPECT_EQ(std::pair(event->kind, event->other), std::pair(blocked, other));
    }
}

TEST(GivingWay, OneThatIsBlockedNamesTheObstacle) {
    Stage stage{rooms_with_doors({5})};
    const ObstacleId disc = must(stage.add_obstacle(loose_disc({15, 0, 5}, 1)));
    const AgentId id = stage.send({.position = {3, 0, 5}}, {27, 0, 5});
    stage.play_until(id, AgentState::blocked, 10);
    EXPECT_EQ(stage.events()[0].obstacle, disc);
    EXPECT_EQ(stage.status(id).wait, (Wait{WaitReason::obstacle, {}, disc}));
}

TEST(GivingWay, ALongQueueThatMovesBlocksNobody) {
    Stage stage{Floor{{rectangle({-10, -5}, {0, 5}), rectangle({0, -0.7}, {60, 0.7}), rectangle({60, -5}, {70, 5})}}};
    const AgentId slow = stage.send({.position = {1, 0, 0}, .speed = 1}, {66, 0, 3});
    const std::array one{stage.send({.position = {68, 0, 0}}, {-5, 0, 0})};
    stage.play(40);
    EXPECT_EQ(stage.status(one[0]).wait, (Wait{WaitReason::turn, slow}));
    stage.play(50);
    EXPECT_TRUE(stage.have_had(one, {arrived}));
}

TEST(GivingWay, WanderersInRoomsJoinedByOneCellCorridorsKeepArriving) {
    Grid grid = must(Grid::filled({.columns = 30, .rows = 30}, {.open = false}));
    for (const int first : {4, 15, 26}) {
        must(grid.fill({4, first}, {26, first}, {}));
        must(grid.fill({first, 4}, {first, 26}, {}));
        for (const int second : {4, 15, 26}) {
            must(grid.fill({first - 2, second - 2}, {first + 2, second + 2}, {}));
        }
    }
    Stage stage{World{std::move(grid)}};
    const NavMesh mesh = must(stage.mesh(0.4));
    Random random{7};
    const auto anywhere = [&] { return found(mesh.random_point({4, 0, 4}, 0, 100, random)).position; };
    std::map<std::uint64_t, double> last_arrivals;
    for (int i = 0; i < 24; ++i) {
        last_arrivals[stage.send({.position = anywhere()}, anywhere()).value] = 0;
    }
    stage.play(360, [&] {
        for (const Event& event : stage.events()) {
            ASSERT_EQ(event.kind, arrived);
            last_arrivals[event.agent.value] = event.time;
            must(stage.set_destination(event.agent, anywhere()));
        }
    });
    for (const auto& [id, time] : last_arrivals) {
        EXPECT_GT(time, 240);
    }
}

TEST(GivingWay, ThoseWhoStoppedShortAtAGateMakeWayForAFriend) {
    Floor floor{{rectangle({}, {40, 20})}, {rectangle({19, 0}, {21, 8}), rectangle({19, 12}, {21, 20})}};
    floor.areas.push_back({rectangle({19.8, 8}, {20.2, 12}), 3});
    Stage stage{floor};
    for (int i = 0; i < 8; ++i) {
        stage.send({.position = {3 + (1.3 * i), 0, 5}, .filter = {.excluded = {3}}}, {35, 0, 10});
    }
    stage.play(10);
    const std::array one{stage.send({.position = {2, 0, 10}}, {35, 0, 10})};
    stage.play(25);
    EXPECT_TRUE(stage.have_had(one, {arrived}));
}

TEST(GivingWay, OneGoesOnAlongThePathThatItWasGiven) {
    Stage stage{Floor{{rectangle({-8, -4}, {0, 4}), rectangle({0, -0.7}, {20, 0.7}), rectangle({20, -8}, {30, 8})}}};
    const AgentId id = stage.add({.position = {2, 0, 0}});
    must(stage.set_path(id, {PathStatus::complete, {{2, 0, 0}, {22, 0, 0}, {22, 0, 7}, {28, 0, 0}}}));
    stage.send({.position = {6, 0, 0}, .priority = 1}, {-6, 0, 0});
    double furthest = 0;
    stage.play(25, [&] { furthest = std::max(furthest, stage.position(id).z); });
    EXPECT_EQ(stage.history(id), Kinds{arrived});
    EXPECT_GT(furthest, 6);
}

TEST(GivingWay, NewOrdersDontLeadBackToABlocker) {
    Stage stage{rooms_with_doors({3, 17})};
    must(stage.pause_agent(stage.add({.position = {15, 0, 3}, .radius = 0.9}), true));
    const AgentId id = stage.send({.position = {5, 0, 3}}, {25, 0, 3});
    for (int second = 0; second < 16; ++second) {
        stage.play(1);
        must(second % 2 == 0 ? stage.replan(id) : stage.set_destination(id, {25, 0, 3.0 + (second % 4)}));
    }
    EXPECT_GT(stage.position(id).x, 17);
}

TEST(GivingWay, ADetourIsGivenUpWhenTheBlockerLeaves) {
    Stage stage{Floor{{rectangle({0, 0}, {14, 80}), rectangle({16, 0}, {30, 80}), rectangle({13, 4}, {17, 5.5}),
                       rectangle({13, 76}, {17, 80})}}};
    const AgentId guard = stage.add({.position = {15, 0, 4.75}});
    must(stage.pause_agent(guard, true));
    const AgentId id = stage.send({.position = {5, 0, 4.75}}, {25, 0, 5});
    stage.play_until([&] { return stage.position(id).z > 10; }, 10);
    must(stage.remove_agent(guard));
    stage.play_until(id, AgentState::arrived, 10);
}

TEST(GivingWay, OneWhoseWaysAreBothShutFarApartIsSoonBlocked) {
    Stage stage{Floor{{rectangle({0, 0}, {300, 20})}, {rectangle({1.4, 1.4}, {298.6, 18.6})}}};
    for (const double x : {130.0, 290.0}) {
        must(stage.pause_agent(stage.add({.position = {x, 0, 0.7}}), true));
    }
    stage.play_until(stage.send({.position = {140, 0, 0.7}}, {140, 0, 19.3}), AgentState::blocked, 70);
}

TEST(GivingWay, ABetterWhoRestsIsNotMovedByOneWhoIsWedgedBesideIt) {
    Stage stage{Floor{{rectangle({0, 0}, {30, 1.55}), rectangle({0, 0}, {1.55, 30})}}};
    const Vec3 post{1.85, 0, 0.475};
    const AgentId guard = stage.add({.position = post, .radius = 0.4, .priority = 1});
    stage.send({.position = {11, 0, 0.775}, .radius = 0.55, .speed = 3.75}, {0.775, 0, 11.3});
    stage.play(20);
    EXPECT_TRUE(stage.is_at(guard, post));
}

TEST(GivingWay, AGapJustAsWideAsTheAgentIsPassed) {
    Stage stage{open_floor({20, 2})};
    must(stage.add_obstacle(loose_disc({10, 0, 1.5}, 0.5)));
    const AgentId id = stage.send({.position = {2, 0, 1.4}}, {18, 0, 1.4});
    stage.play(10);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

// The mesh's square corner reaches 0.71 from the wall's, so only a rounder one leaves a way.
TEST(GivingWay, AGapBetweenAWallsCornerAndABlockerIsPassedAndARestoreGoesOnAlike) {
    constexpr double width = 2.2;
    for (const double gap : {1.03, 1.15}) {
        Stage stage{bent_corridor(width)};
        const double inset = width - ((gap + 0.5) / std::numbers::sqrt2);
        must(stage.pause_agent(stage.add({.position = {inset, 0, inset}}), true));
        const std::array one{stage.send({.position = {8, 0, 1}}, {1, 0, 13})};
        stage.play(15, [&, expected = stage.hash(), is_first = true]() mutable {
            EXPECT_TRUE(std::exchange(is_first, false) || stage.hash() == expected);
            World restored = must(World::from_snapshot(stage.snapshot()));
            must(restored.step(tick));
            expected = restored.hash();
        });
        EXPECT_TRUE(stage.have_had(one, {arrived}));
    }
}

TEST(GivingWay, AWideLinkIsCrossedBesideWhatStandsAtItsEnd) {
    Stage stage{two_islands()};
    must(stage.add_link({.from = {18, 0, 10}, .to = {26, 0, 10}, .width = 8}));
    must(stage.add_obstacle(loose_disc({26, 0, 10}, 0.5)));
    stage.play_until(stage.send({.position = {12, 0, 10}}, {32, 0, 10}), AgentState::arrived, 20);
}

TEST(GivingWay, OneThatIsPushedPastItsPlaceIntoADeadEndGetsBackToIt) {
    Stage stage{Floor{{rectangle({0, 0}, {6, 6}), rectangle({5, 3}, {16.5, 4.5}), rectangle({15, 3}, {16.5, 10.5}),
                       rectangle({9, 9}, {16.5, 10.5})}}};
    const Vec3 nearer{15.75, 0, 5.25};
    const Vec3 deeper{15.75, 0, 9.75};
    const AgentId first = stage.send({.position = {9, 0, 3.75}}, nearer);
    const AgentId second = stage.send({.position = {2, 0, 3.75}}, deeper);
    stage.play(90);
    EXPECT_TRUE(stage.is_at(first, nearer, 0.15));
    EXPECT_TRUE(stage.is_at(second, deeper, 0.15));
}

} // namespace
} // namespace wend::test

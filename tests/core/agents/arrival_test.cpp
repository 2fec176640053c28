// `arrived` is true: at goals of their own, at shared ones, and at those with extent.
#include "stage.hpp"

namespace wend::test {
namespace {

using enum EventKind;

TEST(Arrival, ThoseWhoComeThroughACorridorToOneGoalAllStandInTheHall) {
    Stage stage{Floor{{rectangle({-40, -20}, {0, 20}), rectangle({0, 0}, {30, 1.5}), rectangle({30, -15}, {60, 15})}}};
    const Vec3 goal{32, 0, 0.75};
    std::vector<AgentId> agents;
    for (int rank = 0; rank < 15; ++rank) {
        for (int file = 0; file < 10; ++file) {
            agents.push_back(stage.send({.position = {-2 - (1.5 * rank), 0, (1.5 * file) - 7}}, goal));
        }
    }
    stage.play(200);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    for (const AgentId id : agents) {
        EXPECT_GT(stage.position(id).x, 29.5);
        EXPECT_TRUE(stage.is_at(id, goal, 14));
    }
}

TEST(Arrival, ThoseWhoFillASmallRoomArriveInTheCorridorToo) {
    Stage stage{
        Floor{{rectangle({-20, -10}, {0, 10}), rectangle({0, -0.7}, {30, 0.7}), rectangle({30, -1.5}, {33, 1.5})}}};
    std::vector<AgentId> agents(15);
    std::ranges::generate(
        agents, [&, z = -10.0]() mutable { return stage.send({.position = {-5, 0, z += 1.2}}, {31.5, 0, 0}); });
    stage.play(90);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    for (const AgentId id : agents) {
        EXPECT_GT(stage.position(id).x, 19);
    }
}

TEST(Arrival, EachOfABlockEndsOnItsOwnSlot) {
    Stage stage{open_floor({80, 50})};
    std::vector<AgentId> agents;
    for (int rank = 0; rank < 5; ++rank) {
        for (int file = 0; file < 5; ++file) {
            const double z = 20 + (1.5 * file);
            agents.push_back(stage.send({.position = {10 + (1.5 * rank), 0, z}}, {66 - (1.5 * rank), 0, z}));
        }
    }
    stage.play(70, [&] {
        for (const Event& event : stage.events()) {
            ASSERT_TRUE(stage.is_at(event.agent, present(stage.status(event.agent).destination), 0.05));
        }
    });
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    for (const AgentId id : agents) {
        EXPECT_TRUE(stage.is_at(id, present(stage.status(id).destination), 0.3));
    }
}

TEST(Arrival, ManySizesAtOneGoalAllComeToRest) {
    for_each_seed(2, [](Random& random) {
        Stage stage{cluttered_floor(random, 12)};
        const NavMesh mesh = must(stage.mesh(0.7));
        const Vec3 goal = found(mesh.nearest({15, 0, 15}, 20)).position;
        std::vector<AgentId> agents(80);
        std::ranges::generate(agents, [&] {
            const Vec3 start = found(mesh.random_point(goal, 0, 100, random)).position;
            return stage.send({.position = start, .radius = draw_from(random, std::array{0.25, 0.4, 0.7})}, goal);
        });
        stage.play(80);
        EXPECT_TRUE(stage.have_had(agents, {arrived}));
        for (const AgentId id : agents) {
            EXPECT_EQ(stage.speed(id), 0);
        }
    });
}

TEST(Arrival, FollowersStopBesideAnIdleLeaderAndDoNotPushIt) {
    for (const int count : {3, 20}) {
        Stage stage{open_floor({80, 40})};
        const AgentId leader = stage.add({.position = {50, 0, 20}});
        std::vector<AgentId> followers;
        for (int i = 0; i < count; ++i) {
            must(stage.follow(followers.emplace_back(stage.add({.position = {10 + (1.3 * i), 0, 16}})), leader));
        }
        stage.play(40);
        EXPECT_LT(stage.status(leader).walked, 1);
        for (const AgentId id : followers) {
            EXPECT_EQ(stage.state(id), AgentState::arrived);
            EXPECT_LT(stage.apart(id, leader), count == 3 ? 2.3 : 4.5);
        }
    }
}

TEST(Arrival, ThoseSentIntoABuildingStopAtTheFaceThatTheyReachFirst) {
    for (const bool is_obstacle : {true, false}) {
        Stage stage{Floor{{rectangle({}, {60, 60})},
                          is_obstacle ? std::vector<Outline>{} : std::vector<Outline>{rectangle({25, 25}, {35, 35})}}};
        if (is_obstacle) {
            must(stage.add_obstacle({BoxShape{{10, 3, 10}}, {{30, 0, 30}}}));
        }
        std::vector<AgentId> agents;
        for (const int bearing : {0, 90, 180, 270}) {
            const Vec3 start = lift(Vec2{30, 30} + (heading(bearing) * 25));
            agents.push_back(stage.send({.position = start, .stopping_distance = bearing < 180 ? 6 : 0}, {30, 0, 30}));
        }
        stage.play(12);
        for (std::size_t i = 0; i < agents.size(); ++i) {
            EXPECT_EQ(stage.history(agents[i]), Kinds{i < 2 ? arrived : stopped_short});
            EXPECT_NEAR(stage.status(agents[i]).walked, 19.3, 0.35);
        }
    }
}

TEST(Arrival, OneSentIntoAnObstacleGoesOnWhenThatIsGone) {
    Stage stage;
    const ObstacleId crate = must(stage.add_obstacle({BoxShape{{2, 2, 2}}, {{20, 0, 20}}}));
    const AgentId id = stage.send({.position = {30, 0, 20}}, {20, 0, 20});
    stage.play(6);
    must(stage.add_obstacle({BoxShape{}, {{5, 0, 5}}}));
    stage.play(2);
    must(stage.remove_obstacle(crate));
    stage.play(3);
    EXPECT_EQ(stage.history(id), (Kinds{stopped_short, arrived}));
    EXPECT_TRUE(stage.is_at(id, {20, 0, 20}));
}

TEST(Goals, AnObstacleIsReachedOnItsNearestSide) {
    for (const bool carves : {true, false}) {
        for (const double range : {0.0, 3.0}) {
            Stage stage;
            const ObstacleId wall = must(stage.add_obstacle({BoxShape{{20, 2, 2}}, {{20, 0, 20}}, carves}));
            const AgentId id = stage.add({.position = {27, 0, 35}});
            stage.play(8, [&] { must(stage.approach(id, {wall, range})); });
            EXPECT_EQ(stage.history(id), Kinds{arrived});
            EXPECT_TRUE(stage.is_at(id, {27, 0, 21.5 + range}, 0.1));
        }
    }
}

TEST(Goals, ARangeIsReachedOnThisSideOfAWall) {
    Stage stage{rooms_with_doors({18})};
    const AgentId id = stage.add({.position = {3, 0, 3}});
    must(stage.approach(id, {Vec3{18, 0, 3}, 6}));
    stage.play(6);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
    EXPECT_TRUE(stage.is_at(id, {12, 0, 3}, 0.01));
}

TEST(Goals, ARangeMayLieAcrossAGapOrOutOfReach) {
    for (const double range : {8.0, 4.0}) {
        Stage stage{two_islands()};
        const AgentId id = stage.add({.position = {3, 0, 10}});
        must(stage.approach(id, {Vec3{26, 0, 10}, range}));
        stage.play(8);
        EXPECT_EQ(stage.history(id), Kinds{range > 6.5 ? arrived : stopped_short});
        EXPECT_TRUE(stage.is_at(id, {std::min(26 - range, 19.5), 0, 10}, 0.01));
    }
}

TEST(Goals, OneKeepsInRangeOfAnAgent) {
    Stage stage{open_floor({80, 20})};
    const AgentId target = stage.add({.position = {20, 0, 10}, .speed = 2});
    const AgentId id = stage.add({.position = {2, 0, 10}});
    must(stage.approach(id, {target, 5}));
    stage.play(6);
    EXPECT_NEAR(stage.apart(id, target), 5, 0.01);
    must(stage.set_destination(target, {70, 0, 10}));
    stage.play(30, [&] { ASSERT_NEAR(stage.apart(id, target), 5.3, 1.5); });
    EXPECT_EQ(stage.history(id), (Kinds{arrived, arrived}));
    EXPECT_LE(stage.apart(id, target), 5);
}

TEST(Goals, OneOnCellsStopsOnTheFirstThatIsInRange) {
    Stage stage{World{must(Grid::filled({.columns = 30, .rows = 9}))}};
    const AgentId id = stage.add({.position = {2.5, 0, 4.5}, .cell_movement = Movement{}});
    must(stage.approach(id, {Vec3{20.5, 0, 4.5}, 3.2}));
    stage.play(8);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
    EXPECT_TRUE(stage.is_at(id, {17.5, 0, 4.5}));
}

TEST(Goals, BadOnesChangeNothing) {
    Stage stage;
    const AgentId id = stage.add({.position = {2, 0, 2}});
    const std::uint64_t hash = stage.hash();
    EXPECT_TRUE(fails_with(stage.approach(id, {Vec3{}, -1}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.approach(id, {Vec3{not_a_number, 0, 0}, 1}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.approach(id, {id, 1}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.approach(id, {ObstacleId{9}, 1}), ErrorCode::stale_id));
    EXPECT_EQ(stage.hash(), hash);
}

TEST(Arrival, ManyWhoApproachOneBuildingSpreadRoundItAndAreAllInRange) {
    Stage stage;
    const ObstacleId hut = must(stage.add_obstacle({.shape = BoxShape{{4, 2, 4}}, .pose = {{30, 0, 25}}}));
    std::vector<AgentId> agents;
    for (int i = 0; i < 14; ++i) {
        const int file = i / 3;
        agents.push_back(stage.add({.position = {3 + (1.2 * (i % 3)), 0, 22 + (1.2 * file)}}));
        must(stage.approach(agents.back(), {hut, 0.5}));
    }
    stage.play(40);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    for (const AgentId id : agents) {
        const Vec3 at = stage.position(id);
        EXPECT_LE(std::hypot(std::max(0.0, std::abs(at.x - 30) - 2), std::max(0.0, std::abs(at.z - 25) - 2)), 1.13)
            << at;
    }
}

TEST(Arrival, OneAtTheBackOfAGatheringClosesUpWhenTheOthersHaveGone) {
    Stage stage;
    const Vec3 goal{30, 0, 25};
    std::vector<AgentId> agents;
    for (int i = 0; i < 30; ++i) {
        const int file = i / 5;
        agents.push_back(stage.send({.position = {3 + (1.2 * (i % 5)), 0, 22 + (1.2 * file)}}, goal));
    }
    stage.play(20);
    const AgentId last = std::ranges::max(agents, {}, [&](AgentId id) { return distance(stage.position(id), goal); });
    std::erase(agents, last);
    for (const AgentId id : agents) {
        must(stage.remove_agent(id));
    }
    stage.play(8);
    EXPECT_TRUE(stage.is_at(last, goal));
    EXPECT_EQ(stage.history(last), Kinds{arrived});
}

TEST(Arrival, EachEventSaysWhereTheAgentWas) {
    Stage stage;
    stage.send({.position = {2, 0, 2}}, {9, 0, 9});
    stage.play(5);
    ASSERT_EQ(stage.history().size(), 1U);
    EXPECT_EQ(stage.history()[0].position, (Vec3{9, 0, 9}));
}

} // namespace
} // namespace wend::test

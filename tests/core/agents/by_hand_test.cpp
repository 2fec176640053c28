// Agents that the game moves and turns itself, and what it reads to draw them.
#include "stage.hpp"

namespace wend::test {
namespace {

using enum EventKind;

double yaw_of(Vec3 facing) { return std::atan2(facing.z, facing.x) / radians(1); }

TEST(AgentByHand, AMoveIsAtOnceAndSlidesAlongWalls) {
    Stage stage{rooms_with_doors({5})};
    const AgentId id = stage.add({.position = {10, 0, 10}});
    must(stage.nudge_agent(id, {1, 7, 2}));
    EXPECT_TRUE(stage.is_at(id, {11, 0, 12}));
    must(stage.nudge_agent(id, {10, 0, 3}));
    stage.play(1);
    EXPECT_TRUE(stage.is_at(id, {14, 0, 15}));
    must(stage.nudge_agent(id, {-1e6, 0, 1e6}));
    EXPECT_TRUE(stage.is_at(id, {0.5, 0, 19.5}));
}

TEST(AgentByHand, ATripGoesOnFromWhereItWasMoved) {
    Stage stage{rooms_with_doors({5})};
    const AgentId id = stage.send({.position = {3, 0, 5}}, {27, 0, 5});
    stage.play_until([&] { return stage.position(id).x > 20; });
    must(stage.nudge_agent(id, {-10, 0, 0}));
    must(stage.nudge_agent(id, {0, 0, 12}));
    EXPECT_GT(present(stage.status(id).remaining_distance), 20);
    stage.play(12);
    EXPECT_TRUE(stage.is_at(id, {27, 0, 5}));
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

TEST(AgentByHand, OneThatIsMovedAfterArrivingStaysUntilItIsSentBack) {
    Stage stage;
    const AgentId id = stage.send({.position = {3, 0, 5}}, {6, 0, 5});
    stage.play(3);
    must(stage.nudge_agent(id, {10, 0, 0}));
    EXPECT_FALSE(stage.status(id).remaining_distance);
    must(stage.add_obstacle(box_on({{16.8, 5}, {1, 1}})));
    stage.play(5);
    EXPECT_TRUE(stage.is_at(id, {15.8, 0, 5}));
    must(stage.set_destination(id, {6, 0, 5}));
    stage.play(5);
    EXPECT_EQ(stage.history(id), (Kinds{arrived, displaced, arrived}));
}

TEST(AgentByHand, ADriveLastsOneStepWhateverItsLimits) {
    Stage stage;
    const AgentId id = stage.add({.position = {5, 0, 5}, .speed = 1});
    must(stage.drive(id, {8, 3, 0}));
    must(stage.step(0));
    must(stage.step(0.5));
    EXPECT_TRUE(stage.is_at(id, {9, 0, 5}));
    EXPECT_LT(distance(stage.status(id).velocity, {8, 0, 0}), 1e-6);
    stage.play(2);
    EXPECT_EQ(stage.speed(id), 0);
    EXPECT_EQ(stage.state(id), AgentState::idle);
}

TEST(AgentByHand, ADrivenOneIsHeldByWallsAndByThoseWhoHoldTheirGround) {
    Stage stage{open_floor({20, 1.2})};
    const AgentId guard = stage.add({.position = {15, 0, 0.6}});
    const AgentId id = stage.add({.position = {5, 0, 0.6}});
    must(stage.pause_agent(guard, true));
    stage.play(5, [&] { must(stage.drive(id, {5, 0, 1})); });
    EXPECT_TRUE(stage.is_at(id, {14, 0, 0.7}, 0.03));
    EXPECT_TRUE(stage.is_at(guard, {15, 0, 0.6}));
    EXPECT_LT(stage.speed(id), 0.1);
}

TEST(AgentByHand, RootMotionAlongTheDesiredVelocityArrivesOnce) {
    Stage stage{rooms_with_doors({5})};
    const AgentId id = stage.add({.position = {3, 0, 15}});
    stage.play(20, [&] {
        must(stage.set_destination(id, {27, 0, 15}));
        must(stage.drive(id, stage.status(id).desired_velocity * 0.8));
    });
    EXPECT_TRUE(stage.is_at(id, {27, 0, 15}, 0.3));
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

TEST(AgentByHand, ItTurnsToItsWayAtItsTurnRate) {
    for (const double rate : {0.0, 45.0, 120.0, 2000.0, infinity}) {
        Stage stage;
        const AgentId id = stage.add({.position = {2, 0, 2}, .yaw = 150, .turn_rate = rate});
        EXPECT_NEAR(yaw_of(stage.status(id).facing), 150, 1e-6);
        must(stage.set_destination(id, {38, 0, 2}));
        stage.play(4, [&] {
            ASSERT_NEAR(yaw_of(stage.status(id).facing), std::max(0.0, 150 - (rate * stage.time())), 0.01) << rate;
            ASSERT_NEAR(length(stage.status(id).facing), 1, 1e-9);
        });
    }
}

TEST(AgentByHand, ItFacesAsItIsToldUntilItIsReleased) {
    Stage stage;
    const AgentId id = stage.add({.position = {2, 0, 2}});
    must(stage.face(id, {0, 5, -3}));
    must(stage.step(0.5));
    EXPECT_NEAR(yaw_of(stage.status(id).facing), -60, 0.01);
    must(stage.set_destination(id, {38, 0, 2}));
    stage.play(2);
    EXPECT_NEAR(yaw_of(stage.status(id).facing), -90, 1e-6);
    must(stage.face(id, {}));
    stage.play(1);
    EXPECT_NEAR(yaw_of(stage.status(id).facing), 0, 1e-6);
}

TEST(AgentByHand, VectorsAreInTheGamesAxesAndUnit) {
    Stage stage{World{must(surface_from_floor(open_floor({3000, 3000}), {.up = Up::z, .unit = 0.01}))}};
    const AgentId id = stage.add({.position = {500, 500, 0}, .yaw = 90});
    EXPECT_LT(distance(stage.status(id).facing, {0, 1, 0}), 1e-9);
    must(stage.nudge_agent(id, {-1000, 100, 0}));
    must(stage.drive(id, {0, 200, 0}));
    must(stage.face(id, {1, 0, 0}));
    must(stage.step(1));
    EXPECT_TRUE(stage.is_at(id, {50, 800, 0}, 0.1));
    EXPECT_LT(distance(stage.status(id).facing, {1, 0, 0}), 1e-9);
    must(stage.set_destination(id, {50, 2800, 0}));
    stage.play(1);
    EXPECT_LT(distance(stage.status(id).velocity, {0, 350, 0}), 0.1);
}

TEST(AgentByHand, TransformsAreThoseOfAllAgentsInALastingOrder) {
    Stage stage;
    std::vector<AgentId> agents;
    for (const double z : {3, 6, 9, 12}) {
        agents.push_back(stage.send({.position = {2, 0, z}}, {30, 0, 30 - z}));
    }
    must(stage.remove_agent(agents[1]));
    std::erase(agents, AgentId{agents[1]});
    std::vector<AgentTransform> transforms(9);
    stage.play(3, [&] {
        stage.read_transforms(transforms);
        ASSERT_TRUE(std::ranges::equal(transforms, agents, {}, &AgentTransform::id));
        for (const auto& [id, position, velocity, facing, state] : transforms) {
            const AgentStatus status = stage.status(id);
            ASSERT_EQ(std::tie(position, velocity, facing, state),
                      std::tie(status.position, status.velocity, status.facing, status.state));
        }
    });
}

} // namespace
} // namespace wend::test

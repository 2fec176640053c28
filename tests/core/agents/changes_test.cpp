// Orders and openings take effect, and an agent says when the ground has moved it or left it.
#include "stage.hpp"

namespace wend::test {
namespace {

using enum EventKind;

/// A wall along x = 20 with a gate at z = 10, and a long way round at z = 115.
class ShutGate : public testing::Test {
public:
    Stage stage{Floor{{rectangle({}, {40, 120})}, {rectangle({19, 0}, {21, 8}), rectangle({19, 12}, {21, 115})}}};
    ObstacleId gate = must(stage.add_obstacle({BoxShape{{2, 3, 4}}, {{20, 0, 10}}}));
};

TEST_F(ShutGate, OneTakesTheShortcutThatOpensWithOrWithoutANewOrder) {
    const AgentId first = stage.send({.position = {15, 0, 10}}, {25, 0, 10});
    const AgentId second = stage.send({.position = {12, 0, 10}}, {25, 0, 6});
    stage.play(1);
    must(stage.remove_obstacle(gate));
    stage.play(0.5);
    must(stage.set_destination(first, {27, 0, 10}));
    stage.play(10);
    EXPECT_TRUE(stage.have_had(std::array{first, second}, {arrived}));
    EXPECT_LT(std::max(stage.status(first).walked, stage.status(second).walked), 22);
}

TEST_F(ShutGate, OneKeepsAGivenPathUntilItIsToldToReplan) {
    const AgentId id = stage.add({.position = {15, 0, 10}});
    must(stage.set_path(id, must(must(stage.mesh(0.5)).find_path({15, 0, 10}, {25, 0, 10}))));
    must(stage.remove_obstacle(gate));
    stage.play(2);
    EXPECT_GT(present(stage.status(id).remaining_distance), 150);
    must(stage.replan(id));
    stage.play(8);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

TEST(NewOrders, ASmallOneGetsTheWayThatIsShortestNow) {
    Stage stage{Floor{{rectangle({}, {200, 40})}, {rectangle({20, 10}, {180, 30})}}};
    const AgentId id = stage.send({.position = {2, 0, 20}}, {182, 0, 16});
    stage.play(tick);
    must(stage.set_destination(id, {182, 0, 24}));
    stage.play(tick);
    const Path shortest = must(must(stage.mesh(0.5)).find_path(stage.position(id), {182, 0, 24}));
    EXPECT_NEAR(present(stage.status(id).remaining_distance), shortest.length, 0.05);
}

TEST(Streaming, OneWhoseGoalIsNotLoadedGoesOnWheneverItCanGetNearer) {
    const Surface whole = must(surface_from_floor(open_floor({400, 10})));
    Stage stage{World{must(whole.part({{0, 0}, {40, 10}}))}};
    const AgentId id = stage.send({.position = {2, 0, 5}, .speed = 10}, {395, 0, 5});
    for (int round = 0; round < 10 && stage.state(id) != AgentState::arrived; ++round) {
        stage.play(10);
        const double x = stage.position(id).x;
        must(stage.install(must(whole.part({{x, 0}, {x + 60, 10}}))));
    }
    EXPECT_TRUE(stage.is_at(id, {395, 0, 5}));
}

TEST(Footing, OneWhoseBridgeIsTakenSaysSoAndGoesOnWhenItIsBack) {
    Triangles level = ground(40);
    add_ground(level, {0, 0}, {10, 40}, 4.5);
    add_ground(level, {30, 0}, {40, 40}, 4.5);
    Triangles bridged = level;
    add_ground(bridged, {10, 18}, {30, 22}, 4.5);
    const Surface surface = must(bake(bridged));
    Stage stage{World{surface}};
    const AgentId id = stage.send({.position = {20, 4.5, 20}}, {35, 4.5, 20});
    const AgentId near_bank = stage.add({.position = {10.5, 4.5, 20}});
    must(stage.install(must(rebake(surface, level, {{9, 17}, {31, 23}}))));
    stage.play(2);
    EXPECT_EQ(stage.history(id), (Kinds{lost_floor, stopped_short}));
    EXPECT_EQ(stage.state(id), AgentState::off_mesh);
    EXPECT_EQ(stage.position(id), (Vec3{20, 4.5, 20}));
    EXPECT_EQ(stage.history(near_bank), Kinds{displaced});
    EXPECT_NEAR(stage.position(near_bank).y, 4.5, 0.01);
    must(stage.install(surface));
    stage.play(8);
    EXPECT_EQ(stage.history(id), (Kinds{lost_floor, stopped_short, arrived}));
}

TEST(Footing, ThoseOnWhomABuildingIsPutEachSaySoAndComeOutApart) {
    Stage stage;
    std::vector<AgentId> agents;
    for (int rank = 0; rank < 8; ++rank) {
        for (int file = 0; file < 8; ++file) {
            agents.push_back(stage.add({.position = {15.8 + (1.2 * rank), 0, 15.8 + (1.2 * file)}}));
        }
    }
    stage.play(tick);
    must(stage.add_obstacle({BoxShape{{10, 3, 10}}, {{20, 0, 20}}}));
    stage.play(1, [&] { ASSERT_LE(stage.deepest_overlap(agents), 0.05); });
    EXPECT_TRUE(stage.have_had(agents, {displaced}));
    EXPECT_EQ(stage.history().front().position, (Vec3{15.8, 0, 15.8}));
}

TEST(Footing, APileWalksApartWithBoundedWork) {
    Stage stage{open_floor({60, 60})};
    std::vector<AgentId> agents(50);
    std::ranges::generate(agents, [&] { return stage.add({.position = {30, 0, 30}}); });
    stage.play(10, [&] { ASSERT_LT(stage.last_step().avoidance.count, 10 * agents.size()); });
    EXPECT_LE(stage.deepest_overlap(agents), 0.03);
    for (const AgentId id : agents) {
        EXPECT_TRUE(stage.is_at(id, {30, 0, 30}, 10));
        EXPECT_EQ(stage.speed(id), 0);
    }
}

} // namespace
} // namespace wend::test

// Paths that an agent is given, and those that it keeps up with a changing destination or radius.
#include "stage.hpp"

namespace wend::test {
namespace {

using enum EventKind;

TEST(AgentPaths, OneWalksTheVeryPathThatItIsGiven) {
    Stage stage;
    const AgentId id = stage.send({.position = {2, 0, 2}}, {38, 0, 38});
    const std::vector<Vec3> points{{2, 0, 2}, {20, 0, 2}, {20, 0, 20}, {10, 0, 10}, {30, 0, 10}, {2, 0, 3}};
    must(stage.set_path(id, {PathStatus::complete, points}));
    EXPECT_EQ(stage.status(id).destination, points.back());
    EXPECT_EQ(must(stage.agent_path(id)).size(), points.size());
    for (const Vec3 point : points) {
        stage.play_until([&] { return distance(stage.position(id), point) < 0.6; }, 10);
    }
    stage.play(2);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

TEST(AgentPaths, AnyPathOfItsMeshIsTakenAsItIs) {
    for_each_seed(12, [](Random& random) {
        Stage stage{cluttered_floor(random, 15)};
        add_random_links(stage, 0.5, random, 5);
        const NavMesh mesh = must(stage.mesh(0.5));
        const PlainMesh plain{mesh};
        const std::array ends{plain.draw_point(random), plain.draw_point(random)};
        const Filter dear{.costs = {{0, 3}}};
        const Path path = must(mesh.find_path(ends[0], ends[1], {.follow_ground = one_in(random, 2), .filter = dear}));
        const AgentId id = stage.add({.position = ends[0]});
        must(stage.set_path(id, path));
        stage.play_until(id, AgentState::arrived);
        EXPECT_TRUE(stage.is_at(id, path.points.back()));
        EXPECT_EQ(stage.history(id).size(), 1 + (2 * path.links.size()));
    });
}

TEST(AgentPaths, AGivenPathIsLeftOnceItIsCut) {
    for (const bool is_cut_first : {false, true}) {
        Stage stage{rooms_with_doors({5, 15})};
        const AgentId id = stage.add({.position = {3, 0, 5}});
        const Path path = must(must(stage.mesh(0.5)).find_path({3, 0, 5}, {27, 0, 5}));
        must(is_cut_first ? Result<>() : stage.set_path(id, path));
        must(stage.add_obstacle(box_on({{15, 5}, {2, 2}})));
        stage.play(tick);
        must(is_cut_first ? stage.set_path(id, path) : Result<>());
        stage.play(tick);
        EXPECT_GT(present(stage.status(id).next_corner).z, 14);
        stage.play(15);
        EXPECT_EQ(stage.history(id), Kinds{arrived});
    }
}

TEST(AgentPaths, AGivenPathThatEndsTooNearAWallStillEnds) {
    Stage stage;
    const AgentId id = stage.add({.position = {10, 0, 10}, .radius = 2});
    must(stage.set_path(id, must(must(stage.mesh(0)).find_path({10, 0, 10}, {0, 0, 10}))));
    stage.play(5);
    EXPECT_EQ(stage.history(id).size(), 1U);
    EXPECT_TRUE(stage.is_at(id, {2, 0, 10}));
}

TEST(AgentPaths, ANewRadiusChoosesAnotherDoor) {
    Floor floor = rooms_with_doors({5});
    floor.outlines.push_back(rectangle({14, 13}, {16, 18}));
    Stage stage{floor};
    const AgentId id = stage.send({.position = {3, 0, 0.5}}, {27, 0, 5});
    stage.play(0.2);
    stage.reconfigure(id, [](AgentSettings& settings) { settings.radius = 1.5; });
    const NavMesh mesh = must(stage.mesh(1.5));
    stage.play(15, [&] { ASSERT_TRUE(stage.is_on(mesh, id)); });
    EXPECT_GT(stage.status(id).walked, 30);
    EXPECT_EQ(stage.history(id), Kinds{arrived});
}

TEST(AgentPaths, OneThatStoppedShortGoesOnWhenItShrinks) {
    Stage stage{rooms_with_doors({5})};
    const AgentId id = stage.send({.position = {3, 0, 10}, .radius = 1.5}, {27, 0, 5});
    stage.play(10);
    stage.reconfigure(id, [](AgentSettings& settings) { settings.radius = 0; });
    stage.play(10);
    EXPECT_EQ(stage.history(id), (Kinds{stopped_short, arrived}));
}

TEST(AgentPaths, OneOfNoRadiusWalksAShortestPathAlongTheWalls) {
    for_each_seed(10, [](Random& random) {
        Stage stage{random_lattice_floor(random, 14)};
        const NavMesh mesh = must(stage.mesh(0));
        const PlainMesh plain{mesh};
        const std::array ends{plain.draw_point(random), plain.draw_point(random)};
        const Path path = must(mesh.find_path(ends[0], ends[1]));
        const AgentId id = stage.send({.position = ends[0], .radius = 0, .acceleration = 60}, ends[1]);
        stage.play(20, [&] { ASSERT_TRUE(stage.is_on(mesh, id)); });
        EXPECT_EQ(stage.history(id), Kinds{path.status == PathStatus::complete ? arrived : stopped_short});
        EXPECT_TRUE(stage.is_at(id, path.points.back()));
        EXPECT_NEAR(stage.status(id).walked, path.plan_length, 0.1 + (0.1 * path.plan_length));
    });
}

TEST(AgentPaths, OneWhoseTileIsGoneWalksAgainAfterAWarp) {
    Stage stage{open_floor({80, 20})};
    const AgentId id = stage.add({.position = {5, 0, 5}});
    must(stage.remove_tiles({{0, 0}, {10, 10}}));
    stage.play(1);
    must(stage.warp(id, {50, 0, 5}));
    must(stage.set_destination(id, {60, 0, 5}));
    stage.play(5);
    EXPECT_EQ(stage.history(id), (Kinds{lost_floor, arrived}));
}

/// The steps that a far request takes, on what is left of a small budget by an agent whose destination drifts.
int steps_of_request_beside(const Floor& floor, std::optional<Vec3> destination) {
    Stage stage{World{must(surface_from_floor(floor)), {.path_budget = 20}}};
    const NavMesh mesh = must(stage.mesh(0.5));
    const AgentId id = stage.send({.position = {2, 0, 2}, .speed = 1}, destination.value_or(Vec3{2, 0, 2}));
    stage.play_until([&] { return stage.state(id) != AgentState::planning; });
    int steps = 0;
    for (int request = 0; request < 5; ++request) {
        const RequestId asked = must(stage.request_path(mesh, {{2, 0, 2}, {22, 0, 22}}));
        for (; !must(stage.take_path(asked)); ++steps) {
            must(destination ? stage.set_destination(id, *destination + lift(heading(steps) * 0.3)) : Result<>());
            stage.play(tick);
        }
    }
    return steps;
}

TEST(AgentPaths, ADriftingDestinationTakesLittleOfTheBudget) {
    Random random{1};
    const Floor maze = random_maze(random, 12);
    const int alone = steps_of_request_beside(maze, {});
    EXPECT_LT(steps_of_request_beside(maze, Vec3{46.5, 0, 46.5}), 1.25 * alone);
    EXPECT_LT(steps_of_request_beside(maze, Vec3{60, 0, 46.5}), 1.25 * alone);
}

TEST(AgentPaths, ADestinationThatLeapsEveryFrameGetsItMovingOnAnyBudget) {
    Random random{1};
    Stage stage{World{must(surface_from_floor(random_maze(random, 12))), {.path_budget = 20}}};
    const AgentId id = stage.add({.position = {2.5, 0, 2.5}});
    stage.play(20, [&] { must(stage.set_destination(id, lift(draw_point(random, 38, 47)))); });
    EXPECT_GT(stage.status(id).walked, 0.75 * 20 * 3.5);
    EXPECT_EQ(stage.history(id), Kinds{});
}

} // namespace
} // namespace wend::test

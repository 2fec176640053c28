// A point on real floor snaps to mesh that it can walk to, however the level is turned and shifted.
#include "change/change_checks.hpp"
#include "checks.hpp"
#include "placement.hpp"

namespace wend::test {
namespace {

void add_wall(Triangles& level, Vec2 min, Vec2 max, double bottom = 0) {
    add_box(level, block_between(min, max), bottom, bottom + 3);
}

/// A long thin wall at x = 10, with a slot behind it that is too narrow for the agent and opens toward +z.
void add_slot(Triangles& level, double width, double height = 0) {
    add_ground(level, {0, 0}, {20, 20}, height);
    add_wall(level, {9.9, 0}, {10.1, 16}, height);
    add_wall(level, {10.1 + width, 0}, {13, 1.5}, height);
}

TEST(SnappingOnFoot, AGoalInASlotStaysOnItsOwnSideOfTheWall) {
    for_each_seed(20, [](Random& random) {
        Triangles level;
        add_slot(level, draw(random, 0.6, 0.9));
        const Placement place{random};
        const Path path = must(place.mesh_of(level).find_path(place({5, 0, 0.7}), place({10.35, 0, 0.7})));
        EXPECT_EQ(path.status, PathStatus::complete);
        EXPECT_GT(path.cost, 30);
    });
}

TEST(SnappingOnFoot, SoDoesAPointInACrackBehindACrate) {
    for_each_seed(20, [](Random& random) {
        const double crack = draw(random, 0.05, 0.25);
        Triangles level = ground(20);
        add_wall(level, {9.9, 0}, {10, 20});
        add_box(level, block_between({10 + crack, 9.4}, {11.2, 10.6}), 0, 1.2);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_TRUE(must(mesh.connected(place({10 + (crack / 2), 0, draw(random, 9.5, 10.5)}), place({15, 0, 10}))));
    });
}

TEST(SnappingOnFoot, APointDeepInALongCrackIsOffTheMeshButOneInAWallIsNot) {
    for_each_seed(20, [](Random& random) {
        const double crack = draw(random, 0.05, 0.15);
        Triangles level = ground(30);
        add_wall(level, {9.9, 0}, {10, 30});
        add_box(level, block_between({10 + crack, 5}, {16, 25}), 0, 5);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        const double along = draw(random, 10, 20);
        if (const auto snapped = must(mesh.nearest(place({10 + (crack / 2), 0, along})))) {
            ADD_FAILURE() << snapped->position;
        }
        EXPECT_TRUE(must(mesh.nearest(place({9.95, 0, along}))).has_value());
    });
}

TEST(SnappingOnFoot, APointInANarrowCorridorNeverGoesUpstairs) {
    Triangles level = ground(10);
    add_box(level, block_between({0, 0}, {10, 10}), 2.2, 2.25);
    add_box(level, block_between({4.9, 0}, {5, 10}), 0, 2.2);
    add_box(level, block_between({5.9, 0}, {6, 10}), 0, 2.2);
    add_box(level, block_between({4.8, 5}, {5.6, 5.6}), 2.25, 3.5);
    const NavMesh mesh = baked_mesh(level, 0.9);
    for_each_seed(200, [&](Random& random) {
        const Vec3 point{draw(random, 5.1, 5.8), 0, draw(random, 4, 6.5)};
        EXPECT_LT(must(mesh.nearest(point)).value_or(MeshPoint{}).position.y, 1) << point;
    });
}

TEST(SnappingOnFoot, APointThatAlmostTouchesAnObstacleKeepsItsSide) {
    Triangles level = ground(20);
    add_wall(level, {10.8, 0}, {10.9, 20});
    World world{must(bake(level))};
    must(world.add_obstacle(box_on({{10, 10}, {0.05, 12}})));
    const NavMesh mesh = must(world.mesh(0.5));
    for (const double gap : {0.002, 0.02, 0.05}) {
        const Vec3 point{10.025 + gap, 0, 10};
        EXPECT_GT(must(mesh.nearest(point)).value_or(MeshPoint{point}).position.x, 10) << gap;
    }
}

TEST(SnappingOnFoot, SoDoesOneBehindAnObstacle) {
    for_each_seed(20, [](Random& random) {
        const Vec2 middle = draw_point(random, 20, 40);
        const double yaw = draw(random, 0, 360);
        const auto place = [&](Vec2 point) { return middle + turned(point, yaw); };
        World world{must(bake(ground(60)))};
        must(world.add_obstacle(box_on({place({0, 0}), {0.2, 16}, yaw})));
        must(world.add_obstacle(box_on({place({2.3, 0}), {3, 2}, yaw})));
        const Vec3 snapped = found(must(world.mesh(0.5)).nearest(lift(place({0.3, 0})))).position;
        EXPECT_GT(turned(plan(snapped) - middle, -yaw).x, 0.5);
        must(world.add_obstacle(box_on({place({0.5, 0.9}), {1, 0.2}, yaw})));
        must(world.add_obstacle(box_on({place({0.5, -0.9}), {1, 0.2}, yaw})));
        EXPECT_FALSE(must(must(world.mesh(0.5)).nearest(lift(place({0.3, 0})))));
    });
}

TEST(SnappingOnFoot, AFollowerGoesRoundToATargetInASlot) {
    for_each_seed(3, [](Random& random) {
        Triangles level;
        add_slot(level, 0.85);
        const Placement place{random};
        World world{place.baked(level)};
        const AgentId player = must(world.add_agent({.position = place({10.5, 0, 0.7}), .radius = 0.2}));
        const AgentId follower = must(world.add_agent({.position = place({5, 0, 0.7})}));
        must(world.follow(follower, player));
        for (int step = 0; step < 400; ++step) {
            must(world.step(0.05));
        }
        EXPECT_LT(plan_distance(must(world.agent(follower)).position, place({10.6, 0, 2.5})), 1.5);
    });
}

TEST(SnappingOnFoot, AWalkOutMayTurnACorner) {
    for_each_seed(20, [](Random& random) {
        Triangles level;
        add_ground(level, {0, 0}, {20, 20});
        add_wall(level, {9.9, 0}, {10.1, 16});
        add_wall(level, {10.8, 0}, {11.2, 1.2});
        add_wall(level, {10, 1.9}, {11.2, 2.1});
        const Placement place{random};
        const Vec3 snapped = found(place.mesh_of(level).nearest(place({10.4, 0, 0.5}))).position;
        EXPECT_LT(plan_distance(snapped, place({11.6, 0, 1.4})), 0.5);
    });
}

TEST(SnappingOnFoot, ASpawnInAnObstacleKeepsItsSideAndItsStorey) {
    for_each_seed(10, [](Random& random) {
        const double height = draw(random, 2.2, 3);
        Triangles level;
        add_ground(level, {0, 0}, {20, 20});
        add_ground(level, {0, 0}, {20, 20}, height);
        add_wall(level, {9.95, 0}, {10.05, 16}, height);
        World world{must(bake(level))};
        must(world.add_obstacle({BoxShape{{2, 1, 4}}, {{11.1, height + 0.6, 2}}}));
        must(world.step(0));
        const Vec3 position = must(world.agent(must(world.add_agent({.position = {10.6, height, 2}})))).position;
        EXPECT_NEAR(position.x, 12.6, 0.1);
        EXPECT_NEAR(position.y, height, 0.01);
    });
}

TEST(SnappingOnFoot, APointInAClosedCupboardIsOffTheMesh) {
    for_each_seed(10, [](Random& random) {
        Triangles level;
        add_ground(level, {-20, -20}, {20, 20});
        add_wall(level, {-10, -0.5}, {10, -0.4});
        add_wall(level, {-10, 0.4}, {10, 0.5});
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_FALSE(must(mesh.nearest(place({0, 0, 0.1}))));
        EXPECT_GT(plan_distance(found(mesh.nearest(place({8.5, 0, 0.1}))).position, place({8.5, 0, 0})), 1.5);
    });
}

TEST(SnappingOnFoot, APointOnANarrowWallHopsDown) {
    for_each_seed(10, [](Random& random) {
        Triangles level;
        add_ground(level, {-20, -20}, {20, 20});
        add_box(level, block_between({-10, -0.4}, {10, 0.4}), 0, 1);
        const Placement place{random};
        EXPECT_LT(plan_distance(found(place.mesh_of(level).nearest(place({0, 1, 0.2}))).position, place({0, 0, 0.9})),
                  0.1);
    });
}

TEST(SnappingOnFoot, APointOnACrateStaysInItsRoom) {
    for_each_seed(10, [](Random& random) {
        const double top = draw(random, 0.6, 1.4);
        Triangles level;
        add_ground(level, {-10, -10}, {10, 10});
        add_wall(level, {-0.1, -8}, {0, 8});
        add_box(level, block_between({0, -0.4}, {0.8, 0.4}), 0, top);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        const Vec3 snapped = found(mesh.nearest(place({0.15, top, 0}))).position;
        EXPECT_LT(must(mesh.find_path(snapped, place({3, 0, 0}))).cost, 4);
    });
}

TEST(SnappingOnFoot, APointUnderATableStartsOnTheFloor) {
    for_each_seed(10, [](Random& random) {
        const double half = draw(random, 0.75, 1.5);
        Triangles level;
        add_ground(level, {-10, -10}, {10, 10});
        add_box(level, block_between({-half, -half}, {half, half}), 0.7, 0.75);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_EQ(must(mesh.find_path(place({}), place({-8, 0, 0}))).status, PathStatus::complete);
        EXPECT_NEAR(found(mesh.nearest(place({0, 0.75, 0}))).position.y, place({0, 0.75, 0}).y, 0.01);
    });
}

} // namespace
} // namespace wend::test

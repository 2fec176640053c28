// A wall or ledge cuts only the floor that a short straight walk joins it to.
#include "checks.hpp"
#include "support/mesh_faults.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

void for_each_cut(const Triangles& level, const std::function<void(const NavMesh&, double)>& test) {
    for (const std::uint32_t tile_cells : {8U, 27U, 256U}) {
        const Surface surface = must(bake(level, {.tile_cells = tile_cells}));
        for (const double radius : {0.5, 1.5, 3.0}) {
            SCOPED_TRACE(describe("tile", tile_cells, "radius", radius));
            const NavMesh mesh = must(cut(surface, radius));
            EXPECT_EQ(mesh_faults(mesh), "");
            test(mesh, radius);
        }
    }
}

TEST(CutStoreys, ABeamAndADeckLeaveTheHallBeneathWhole) {
    Triangles level = ground(24);
    add_box(level, {{12, 5}, {20, 0.6}, 5}, 2.2, 2.4);
    add_box(level, {{12, 15}, {14, 8}, 10}, 2.2, 2.4);
    for_each_cut(level, [](const NavMesh& mesh, double radius) {
        EXPECT_NEAR(found(mesh.nearest_wall({12, 0, 12}, 20)).distance, 12 - radius, default_cell);
        EXPECT_NEAR(found(mesh.nearest_wall({12, 2.4, 15}, 20)).distance, 4 - radius, default_cell);
        EXPECT_FALSE(stands_on(mesh, {12, 2.4, 5}));
    });
}

TEST(CutStoreys, WallsOnOneStoreyLeaveTheOtherWhole) {
    Triangles level;
    add_ground(level, {-4, 0}, {36, 36}); // Leaves the largest agent room to pass the foot of the stairs.
    add_balcony(level, {.foot = {5, 0, 18}, .width = 8, .run = 5}, {22, 22});
    add_box(level, {{21, 12}, {2, 2}, 20}, 0, 2.8);
    add_box(level, {{21, 24}, {2, 2}, 20}, 3, 6);
    for_each_cut(level, [](const NavMesh& mesh, double radius) {
        EXPECT_TRUE(walks(mesh, {21, 3, 12}, {21, 0, 24}));
        EXPECT_FALSE(found(mesh.nearest_wall({21, 3, 12}, 4.8 - radius)).hit);
        EXPECT_FALSE(found(mesh.nearest_wall({21, 0, 24}, 9 - radius)).hit);
        EXPECT_FALSE(stands_on(mesh, {21.9 + radius, 0, 12}));
        EXPECT_FALSE(stands_on(mesh, {21.9 + radius, 3, 24}));
    });
}

TEST(CutStoreys, StairsBesideAFloorKeepTheRadiusOnBothSidesOfTheirEdge) {
    Triangles level = ground(30);
    add_stairs(level, {.foot = {8, 0, 15}, .width = 7, .run = 16, .rise = 4}, 20);
    for_each_cut(level, [](const NavMesh& mesh, double radius) {
        const Vec3 tread{16.4, 2.2, 15};
        EXPECT_TRUE(walks(mesh, {16.4, 0, 25}, tread));
        EXPECT_NEAR(found(mesh.raycast(tread, {16.4, 0, 30})).position.z, 18.5 - radius, default_cell);
        EXPECT_NEAR(found(mesh.raycast({16.4, 0, 25}, tread)).position.z, 18.5 + radius, default_cell / 4);
    });
}

/// How far straight walks go on the uncut surface, at the least.
double room_round(const NavMesh& uncut, Vec3 point, double limit) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const WallHit wall = found(uncut.raycast(point, point + lift(heading(degrees) * limit)));
        limit = wall.hit ? wall.distance : limit;
    }
    return limit;
}

TEST(CutStoreys, FloorIsCutExactlyWhereAWallIsAShortWalkAway) {
    for_each_seed(8, [](Random& random) {
        const Triangles level = random_yard(random);
        const Surface surface = must(bake(level, {.tile_cells = draw_from(random, std::array{8U, 20U, 128U})}));
        const double radius = draw_from(random, std::array{0.5, 1.0, 1.5});
        const double longest_mitre = (2 * radius) + default_cell;
        const NavMesh uncut = must(cut(surface, 0));
        const NavMesh mesh = must(cut(surface, radius));
        const PlainMesh plain{uncut};
        for (int i = 0; i < 1000; ++i) {
            const Vec3 point = plain.draw_point(random);
            if (stands_on(mesh, point)) {
                ASSERT_GE(room_round(uncut, point, radius), radius - (default_cell / 4)) << point;
            } else {
                ASSERT_TRUE(found(uncut.nearest_wall(point, longest_mitre)).hit) << point << ", radius " << radius;
            }
        }
    });
}

} // namespace
} // namespace wend::test

// Where the bake finds floor, and where it mustn't.
#include "checks.hpp"
#include "support/mesh_faults.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

TEST(BakeSolids, AClosedBoxHasNoFloorInside) {
    for (const double bottom : {0.0, -0.01, -1.0, 0.02}) {
        for (const double yaw : {0, 30, 45}) {
            SCOPED_TRACE(describe("bottom", bottom, "yaw", yaw));
            Triangles level = ground(30);
            add_box(level, {{15, 15}, {8, 8}, yaw}, bottom, bottom + 5);
            const NavMesh mesh = baked_mesh(level, 0.5, {.tile_cells = yaw == 30 ? 16U : 128U});
            EXPECT_FALSE(must(mesh.nearest({15, 0, 15}, 3.9)));
            EXPECT_TRUE(stands_on(mesh, {15, bottom + 5, 15}));
            EXPECT_NEAR(mesh.info().floor_area, (29 * 29) - (9 * 9) + (7 * 7), 8);
        }
    }
}

TEST(BakeSolids, OverlappingAndNestedBoxesHaveNoFloorInside) {
    Triangles level = ground(30);
    add_box(level, {{13, 15}, {8, 8}}, 0, 8);
    add_box(level, {{18, 15}, {8, 6}, 20}, -1, 4);
    add_box(level, {{12, 15}, {4, 4}}, 0, 3);
    const NavMesh mesh = baked_mesh(level, 0);
    for (const Vec3 inside : {Vec3{12, 0, 15}, Vec3{12, 3, 15}, Vec3{16, 0, 15}, Vec3{16, 4, 15}, Vec3{19, 0, 15}}) {
        EXPECT_FALSE(stands_on(mesh, inside)) << inside;
    }
    EXPECT_TRUE(stands_on(mesh, {19, 4, 15}));
}

TEST(BakeSolids, ARoomThatFacesInwardKeepsItsFloor) {
    for (Triangles level : {Triangles{}, ground(30)}) {
        add_room(level, {{15, 15}, {8, 8}, 25}, 0, 5);
        const NavMesh mesh = baked_mesh(level, 0.5);
        EXPECT_TRUE(walks(mesh, {13, 0, 14}, {17, 0, 16}));
        EXPECT_FALSE(stands_on(mesh, {15, 5, 15}));
        EXPECT_NEAR(found(mesh.nearest_wall({15, 0, 15}, 10)).distance, 3.5, default_cell / 4);
    }
}

TEST(BakeSolids, WithBothFacesNothingIsSolid) {
    Triangles level = flipped(ground(30));
    add_box(level, {{15, 15}, {8, 8}}, -1, 5);
    const NavMesh mesh = baked_mesh(level, 0.5, {.faces = Faces::both});
    EXPECT_TRUE(stands_on(mesh, {15, 0, 15}));
    EXPECT_TRUE(stands_on(mesh, {2, 0, 2}));
    EXPECT_FALSE(must(mesh.connected({15, 0, 15}, {2, 0, 2})));
}

TEST(BakeSolids, BumpyTerrainWithManyBoxesGivesAValidMesh) {
    for_each_seed(5, [](Random& random) {
        const Triangles level = random_town(random, {.size = 128, .boxes = 500, .min_side = 1, .max_side = 1});
        const Surface surface = must(bake(level, {.tile_cells = draw_from(random, std::array{32U, 75U, 128U})}));
        for (const double radius : {0.0, 0.5}) {
            const NavMesh mesh = must(cut(surface, radius));
            EXPECT_EQ(mesh_faults(mesh), "") << "radius " << radius;
            EXPECT_GT(mesh.info().floor_area, (127 * 127) - (500 * 4.5));
        }
    });
}

TEST(BakeSolids, TheUnwalkableAreaIsNeverFloor) {
    constexpr double edge = 16.0 / 12; // Where no wall stands, an outline is right to half a cell.
    for (const double height : {0.05, 0.3, 1.0}) {
        Triangles level = ground(20);
        add_ground(level, {8, 8}, {12, 12}, height, 9);
        const Surface surface = must(Surface::from_bytes(must(bake(level, {.unwalkable_area = 9})).to_bytes()));
        EXPECT_NEAR(surface.info().floor_area, 400 - 16, edge) << height;
        EXPECT_NEAR(must(cut(surface, 1)).info().floor_area, 18 * 18 - 36, 1.5) << height;
        EXPECT_NEAR(must(rebake(surface, level, {{0, 0}, {20, 20}})).info().floor_area, 400 - 16, edge) << height;
    }
}

TEST(BakeSolids, SpecksAreDropped) {
    Triangles level = ground(20);
    add_box(level, {{5, 5}, {0.7, 0.7}, 10}, 0, 1);
    add_box(level, {{8, 8}, {1.3, 1.3}}, 0, 1); // Over four tiles, with less than a speck in each.
    const NavMesh mesh = baked_mesh(level, 0, {.tile_cells = 12});
    EXPECT_FALSE(stands_on(mesh, {5, 1, 5}));
    EXPECT_TRUE(stands_on(mesh, {8, 1, 8}));
    EXPECT_EQ(mesh.info().islands, 2U);
    EXPECT_EQ(baked_mesh(level, 0, {.min_island_area = 0}).info().islands, 3U);
    EXPECT_EQ(baked_mesh(level, 0, {.min_island_area = 3}).info().islands, 1U);
}

NavMesh cracked_floor(double crack, double yaw, Vec2 centre) {
    Triangles level;
    for (const double side : {-1, 1}) {
        add_box(level, {centre + heading(yaw) * (side * (3 + (crack / 2))), {6, 6}, yaw}, -0.5, 0);
    }
    return baked_mesh(level, 0.5, {.tile_cells = 32});
}

TEST(BakeSolids, CracksUnderACellAreBridged) {
    for_each_seed(30, [](Random& random) {
        const double yaw = draw_index(random, 3) == 0 ? 0 : draw(random, 0, 180);
        const Vec2 centre = draw_point(random, -1, 1);
        const Vec3 from = lift(centre - heading(yaw) * 3);
        const Vec3 to = lift(centre + heading(yaw) * 3);
        const NavMesh bridged = cracked_floor(draw(random, 0, 0.95) * default_cell, yaw, centre);
        EXPECT_FALSE(found(bridged.raycast(from, to)).hit) << from << " to " << to;
        EXPECT_FALSE(walks(cracked_floor(3 * default_cell, yaw, centre), from, to));
    });
}

TEST(BakeSolids, ClimbHeightAndSlopeDecideWhatIsWalkable) {
    const auto reaches = [](const Triangles& level, Vec3 goal, const BakeSettings& settings) {
        return static_cast<bool>(walks(baked_mesh(level, 0.5, settings), {2, 0, 10}, goal));
    };
    Triangles step = ground(20);
    add_box(step, {{10, 10}, {6, 6}, 15}, 0, 0.5);
    EXPECT_TRUE(reaches(step, {10, 0.5, 10}, {.climb = 0.55}));
    EXPECT_FALSE(reaches(step, {10, 0.5, 10}, {.climb = 0.45}));

    Triangles lintel = ground(20);
    add_box(lintel, {{10, 10}, {1, 30}, 15}, 1.8, 3);
    EXPECT_TRUE(reaches(lintel, {18, 0, 10}, {.height = 1.75}));
    EXPECT_FALSE(reaches(lintel, {18, 0, 10}, {.height = 1.85}));

    Triangles ramp = ground(20);
    add_ramp(ramp, {.foot = {8, 0, 10}, .run = 6, .rise = 6 * std::tan(radians(35))});
    EXPECT_TRUE(reaches(ramp, {13, 3.5, 10}, {.slope = 37}));
    EXPECT_FALSE(reaches(ramp, {13, 3.5, 10}, {.slope = 33}));
}

TEST(BakeSolids, FloorTakesTheAreaOfItsTriangle) {
    Triangles level = ground(20);
    add_sheet(level, outline_of({{10, 10}, {8, 8}, 30}), 0.02, 7);
    add_ground(level, {8, 8}, {12, 12}, 4, 255);
    const NavMesh mesh = baked_mesh(level, 0.5, {.tile_cells = 32});
    EXPECT_EQ(mesh_faults(mesh), "");
    EXPECT_EQ(found(mesh.nearest({10, 4, 10})).area, 255);
    EXPECT_EQ(must(mesh.find_path({1, 0, 9}, {19, 0, 12})).points.size(), 2U);
    for (int side = 0; side < 4; ++side) {
        const auto area_at = [&](double reach) {
            return found(mesh.nearest(lift(Vec2{10, 10} + heading(30 + (90 * side)) * reach))).area;
        };
        EXPECT_EQ(area_at(4 - (1.5 * default_cell)), 7);
        EXPECT_EQ(area_at(4 + (1.5 * default_cell)), 0);
    }
}

} // namespace
} // namespace wend::test

// Outlines lie on the real walls: paths keep their radius, and doors keep their width.
#include "checks.hpp"
#include "support/mesh_faults.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

struct Door {
    Vec2 centre{};
    double yaw = 0;
    double thickness = 0;
    double radius = 0.5;

    [[nodiscard]] bool is_open(double width) const {
        const auto place = [&](double along, double through) { return centre + turned({along, through}, yaw); };
        Triangles level;
        add_sheet(level, outline_of({centre, {8, 8}, yaw}));
        for (const double side : {-1, 1}) {
            if (thickness > 0) {
                add_box(level, {place(side * (2.5 + (width / 2)), 0), {5, thickness}, yaw}, 0, 3);
            } else {
                add_thin_wall(level, {place(side * width / 2, 0), place(side * 5, 0)}, 0, 3);
            }
        }
        return walks(baked_mesh(level, radius), lift(place(-2, -2.5)), lift(place(1, 2.5)));
    }
};

TEST(BakeClearance, ADoorIsOpenAtTwoRadiiAndTwoCellsAndShutAtOneCellUnder) {
    for_each_seed(1, [](Random& random) {
        for (int yaw = 0; yaw < 360; yaw += 5) {
            for (const double thickness : {0.0, 0.3}) {
                const Door door{draw_point(random, -2, 2), yaw + 0.0, thickness, yaw % 15 == 0 ? 1 : 0.5};
                SCOPED_TRACE(describe("centre", door.centre, "yaw", yaw, "thickness", thickness));
                EXPECT_TRUE(door.is_open((2 * door.radius) + (2 * default_cell)));
                EXPECT_FALSE(door.is_open((2 * door.radius) - default_cell));
            }
        }
    });
}

void expect_clearance(const Triangles& level, const NavMesh& mesh, Random& random) {
    SCOPED_TRACE(describe("tile", mesh.surface().info().tile_cells));
    ASSERT_EQ(mesh_faults(mesh), "");
    const SourceLevel source{level, mesh.surface().info()};
    const PlainMesh plain{mesh};
    ASSERT_TRUE(keep_clear(plain.wall_points(0.5), source, mesh));
    for (int pair = 0; pair < 8; ++pair) {
        const std::array ends{plain.draw_point(random), plain.draw_point(random)};
        const Path path = must(mesh.find_path(ends[0], ends[1], {.follow_ground = true}));
        ASSERT_TRUE(keep_clear(points_along(path, 0.2), source, mesh)) << ends[0] << " to " << ends[1];
    }
}

TEST(BakeClearance, AmongClutterOnSeveralStoreys) {
    for_each_seed(12, [](Random& random) {
        const Triangles level = random_yard(random);
        const Surface surface = must(bake(level, {.tile_cells = draw_from(random, std::array{12U, 50U, 128U})}));
        expect_clearance(level, must(cut(surface, draw_from(random, std::array{0.25, 0.5, 1.0}))), random);
    });
}

TEST(BakeClearance, AmongHousesOnRollingGround) {
    for_each_seed(4, [](Random& random) {
        const Triangles level = random_town(random);
        expect_clearance(level, baked_mesh(level, 0.6, {.climb = 0.9, .cell = 0.3, .tile_cells = 64}), random);
    });
}

TEST(BakeClearance, APostThinnerThanACellIsNeverMissed) {
    for_each_seed(5, [](Random& random) {
        Triangles level = ground(24);
        std::vector<Vec2> posts;
        for (int x = 3; x < 24; x += 3) {
            for (int z = 3; z < 24; z += 3) {
                posts.push_back(Vec2{x + 0.0, z + 0.0} + draw_point(random, -0.3, 0.3));
                add_box(level, {posts.back(), draw_point(random, 0.01, 0.1), draw(random, 0, 90)}, 0, 1.5);
            }
        }
        const NavMesh mesh = baked_mesh(level, 0.5, {.tile_cells = 18});
        for (const Vec2 post : posts) {
            const double clearance = found(mesh.nearest(lift(post))).distance;
            ASSERT_GE(clearance, 0.5 - (default_cell / 4)) << post;
            ASSERT_LE(clearance, 0.55 + default_cell) << post;
        }
    });
}

TEST(BakeClearance, AWallWithNoThicknessBlocksFromBothSidesAtRadiusZero) {
    for_each_seed(20, [](Random& random) {
        const Vec2 centre = draw_point(random, 9, 11);
        const Vec2 along = heading(draw_index(random, 4) == 0 ? 0 : draw(random, 0, 360));
        Triangles level = ground(20);
        add_thin_wall(level, {centre - along * 4, centre + along * 4}, 0, 2.5);
        const NavMesh mesh = baked_mesh(level, 0, {.tile_cells = 32});
        EXPECT_EQ(mesh_faults(mesh), "");
        for (const Vec2 aside : {left_of(along) * 3, left_of(along) * -3}) {
            const Path path = must(mesh.find_path(lift(centre + aside), lift(centre - aside)));
            EXPECT_GE(path.plan_length, 10 - (default_cell / 2));
            EXPECT_LE(path.plan_length, 10 + (4 * default_cell));
        }
    });
}

TEST(BakeClearance, ATurnedBoxCostsFewCornersAndLittleFloor) {
    for_each_seed(20, [](Random& random) {
        const Block box{draw_point(random, 9, 11), draw_point(random, 2, 8), draw(random, 0, 90)};
        Triangles level = ground(20);
        add_box(level, box, 0, 1.5);
        const NavMesh mesh = baked_mesh(level, 0.5);
        EXPECT_LE(mesh.info().corners, 8U);
        for (const Segment& side : edges_of(outline_of(box))) {
            const Vec2 outside = between(side.from, side.to, 0.5) - left_of(unit(side.to - side.from));
            EXPECT_NEAR(found(mesh.nearest_wall(lift(outside), 1)).distance, 0.5, default_cell / 4) << outside;
        }
    });
}

} // namespace
} // namespace wend::test

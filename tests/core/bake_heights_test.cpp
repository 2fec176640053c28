// Heights follow the real surface, storey by storey.
#include "checks.hpp"
#include "support/mesh_faults.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

constexpr double riser = 0.2;

void expect_on_level(const SourceLevel& source, Vec3 point, double error) {
    EXPECT_NEAR(source.floor_near(point).value_or(infinity), point.y, error + 1e-3) << point;
}

void expect_heights(const Triangles& level, const NavMesh& mesh, double error, Random& random) {
    EXPECT_EQ(mesh_faults(mesh), "");
    const SourceLevel source{level, mesh.surface().info()};
    const PlainMesh plain{mesh};
    for (int i = 0; i < 1000 && !testing::Test::HasFailure(); ++i) {
        const Vec3 point = plain.draw_point(random);
        expect_on_level(source, point, error);
        expect_on_level(source, lift(plan(point), found(mesh.height(point + Vec3{0, 1, 0}))), error);
        expect_on_level(source, found(mesh.nearest(point + Vec3{0, 0.1, 0})).position, error);
    }
}

/// Also returns the path. Between its points, a line may add half a cell to the ground's own error.
Path expect_path_follows(const Triangles& level, const NavMesh& mesh, Vec3 from, Vec3 to, double error) {
    EXPECT_TRUE(walks(mesh, from, to));
    const SourceLevel source{level, mesh.surface().info()};
    Path path = must(mesh.find_path(from, to, {.follow_ground = true}));
    EXPECT_NEAR(path.plan_length, must(mesh.find_path(from, to)).plan_length, 0.01);
    for (const Vec3 point : points_along(path, 0.2)) {
        if (!testing::Test::HasFailure()) {
            expect_on_level(source, point, error + half_cell);
        }
    }
    return path;
}

BakeSettings any_tiling(Random& random) { return {.tile_cells = draw_from(random, std::array{8U, 30U, 128U})}; }

TEST(BakeHeights, SmoothGroundIsFollowedToHalfACell) {
    for_each_seed(4, [](Random& random) {
        const HeightField hills = random_hills(random, 1.2);
        Triangles level;
        add_terrain(level, 40, 1, hills);
        const NavMesh mesh = baked_mesh(level, 0.5, any_tiling(random));
        expect_heights(level, mesh, half_cell, random);
        const Path path =
            expect_path_follows(level, mesh, lift({1, 2}, hills({1, 2})), lift({38, 30}, hills({38, 30})), half_cell);
        EXPECT_NEAR(path.plan_length, std::hypot(37, 28), 0.01);
        EXPECT_GT(path.length, path.plan_length + 0.05);
    });
}

TEST(BakeHeights, AnOpenRampIsClimbedWhenAStepIsAsHighAsTheAgent) {
    for_each_seed(16, [](Random& random) {
        const double height = draw(random, 0.2, 2);
        const double turn = draw(random, 0, 6.28);
        const auto at = [&](double x, double y, double z) {
            return Vec3{x * std::cos(turn) - z * std::sin(turn), y, x * std::sin(turn) + z * std::cos(turn)};
        };
        const Triangles level{.vertices = {at(-10, 0, -10), at(-10, 0, 10), at(10, 0, 10), at(10, 0, -10),
                                           at(-4, 0, -2), at(-4, 0, 2), at(6, 4, 2), at(6, 4, -2)},
                              .indices = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}}};
        const NavMesh mesh = baked_mesh(level, 0.1, {.height = height, .climb = height * draw(random, 0.8, 1)});
        EXPECT_TRUE(walks(mesh, at(-8, 0, 0), at(5.5, 3.8, 0)));
    });
}

TEST(BakeHeights, ABridgeOverARoad) {
    for_each_seed(6, [](Random& random) {
        const double yaw = draw(random, 0, 360);
        const auto place = [&](double along, double across, double height) {
            return lift(Vec2{15, 15} + turned({along, across}, yaw), height);
        };
        Triangles level = ground(30);
        add_bridge(level, {.foot = place(-10, 0, 0), .yaw = yaw}, 8);
        const NavMesh mesh = baked_mesh(level, 0.5, any_tiling(random));
        expect_heights(level, mesh, half_cell, random);
        const Path over = expect_path_follows(level, mesh, place(-12, 0, 0), place(0, 0, 3), half_cell);
        const Path under = expect_path_follows(level, mesh, place(0, -8, 0), place(0, 8, 0), half_cell);
        EXPECT_NEAR(over.length, 6 + std::hypot(6, 3), 0.2);
        EXPECT_NEAR(under.length, 16, 0.05);
        EXPECT_GT(must(mesh.find_path(place(0, 0, 0), place(0, 0, 3))).plan_length, 16);
        const Vec3 ramp_normal = lift(heading(yaw) * -1, 2) * (1 / std::hypot(1, 2));
        EXPECT_LT(distance(found(mesh.nearest(place(-7, 0, 1.5))).normal, ramp_normal), 0.15);
    });
}

TEST(BakeHeights, StairsToABalconyOverAHall) {
    for_each_seed(6, [](Random& random) {
        const double yaw = draw(random, 0, 360);
        const Flight stairs{.foot = lift(Vec2{12, 12} - heading(yaw) * 7), .yaw = yaw, .run = 4.5};
        Triangles level = ground(24);
        add_balcony(level, stairs, {6, 10});
        const NavMesh mesh = baked_mesh(level, 0.5, any_tiling(random));
        const Vec3 above = top_of(stairs) + lift(turned({4, 3}, yaw));
        const Vec3 beneath = lift(plan(above));
        expect_heights(level, mesh, riser, random);
        EXPECT_GT(expect_path_follows(level, mesh, beneath, above, riser).plan_length, 14);
        EXPECT_NEAR(found(mesh.nearest(beneath + Vec3{0, 1.8, 0})).position.y, 0, half_cell);
        EXPECT_NEAR(found(mesh.nearest_wall(above, 10)).distance, 1.5, default_cell);
        EXPECT_FALSE(found(mesh.nearest_wall(beneath, 3)).hit);
    });
}

TEST(BakeHeights, ASpiralStair) {
    for_each_seed(4, [](Random& random) {
        const Spiral spiral{.centre = draw_point(random, 9, 11), .steps = 50};
        Triangles level = ground(20);
        add_spiral(level, spiral);
        BakeSettings settings = any_tiling(random);
        settings.climb = 1.5 * riser; // Or the side of the second tread would be a step of two risers.
        const NavMesh mesh = baked_mesh(level, 0.5, settings);
        expect_heights(level, mesh, riser, random);
        for (int step = 0; step < spiral.steps - 1; ++step) {
            const Vec3 tread = tread_centre(spiral, step);
            ASSERT_NEAR(found(mesh.height(tread + Vec3{0, 1, 0})), tread.y, riser + 1e-3) << tread;
        }
        const Path two_turns =
            expect_path_follows(level, mesh, tread_centre(spiral, 5), tread_centre(spiral, 45), riser);
        EXPECT_NEAR(two_turns.plan_length, radians(720) * 1.5, 2.5);
    });
}

} // namespace
} // namespace wend::test

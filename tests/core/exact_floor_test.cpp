// Surfaces from polygons, and what the cut makes of them.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/mesh_faults.hpp"
#include "support/random_floors.hpp"

namespace wend::test {
namespace {

TEST(ExactFloor, IsTheUnionOfOutlinesLessTheUnionOfHoles) {
    for_each_seed(15, [](Random& random) {
        const Floor floor = random_floor(random);
        const std::vector<Segment> walls = walls_of(floor);
        double area = 0;
        for (const Segment& wall : walls) {
            area += cross(wall.from, wall.to) / 2;
        }
        const NavMesh mesh = exact_mesh(floor, 0, {.tile_cells = draw_from(random, std::array{8U, 50U, 128U})});
        EXPECT_NEAR(mesh.surface().info().floor_area, area, 0.05);
        EXPECT_NEAR(mesh.info().floor_area, area, 0.05);
        for (const OutlineEdge& edge : mesh.surface().outline()) {
            const Vec2 middle = plan(between(edge.from, edge.to, 0.5));
            ASSERT_LT(distance_to(walls, middle), 2 * default_pitch) << middle;
        }
    });
}

TEST(ExactFloor, EveryPartThatAnOutlineWindsRoundCounts) {
    const Floor bow_tie{.outlines = {{{0, 0}, {10, 10}, {10, 0}, {0, 10}}}, .elevation = -7};
    const NavMesh mesh = exact_mesh(bow_tie, 0);
    EXPECT_NEAR(mesh.info().floor_area, 50, 0.01);
    EXPECT_EQ(mesh.info().islands, 2U);
    EXPECT_NEAR(found(mesh.height({1, -6, 5})), -7, 1e-3);
}

TEST(ExactFloor, LaterAreasPaintOverEarlierOnesAndBlockNothing) {
    for_each_seed(5, [](Random& random) {
        Floor floor = open_floor({floor_size, floor_size});
        for (const Block& block : random_blocks(random, 20)) {
            floor.areas.push_back(
                {outline_of({block.centre, block.size * 2, block.yaw}), static_cast<Area>(random.next())});
        }
        const NavMesh mesh = exact_mesh(floor, 0.5, {.tile_cells = 40});
        EXPECT_EQ(mesh_faults(mesh), "");
        EXPECT_NEAR(mesh.info().floor_area, 29 * 29, 0.01);
        EXPECT_EQ(must(mesh.find_path({1, 0, 2}, {29, 0, 27})).points.size(), 2U);
        for (int i = 0; i < 300; ++i) {
            const Vec2 point = draw_point(random, 1, 29);
            Area expected = 0;
            bool on_a_border = false;
            for (const AreaOutline& patch : floor.areas) {
                expected = winds_round(patch.outline, point) ? patch.area : expected;
                on_a_border = on_a_border || distance_to(edges_of(patch.outline), point) < 3 * default_pitch;
            }
            ASSERT_TRUE(on_a_border || found(mesh.nearest(lift(point))).area == expected) << point;
        }
    });
}

TEST(ExactFloor, RadiiRoundUpToAQuarterCell) {
    const Surface surface = must(surface_from_floor(open_floor({10, 10}), {.cell = 0.4}));
    for (const auto& [asked, rounded] : {std::pair{0.0, 0.0}, {0.01, 0.1}, {0.1 + 0.2, 0.3}, {0.301, 0.4}}) {
        const MeshInfo info = must(cut(surface, asked)).info();
        EXPECT_NEAR(info.radius, rounded, 1e-12);
        EXPECT_NEAR(info.floor_area, std::pow(10 - (2 * rounded), 2), 0.02);
    }
}

TEST(ExactFloor, AnAgentThatFitsNowhereGetsAnEmptyMesh) {
    const NavMesh mesh = exact_mesh(open_floor({10, 10}), 5.1);
    EXPECT_EQ(mesh.info().polygons, 0U);
    EXPECT_EQ(must(mesh.find_path({5, 0, 5}, {6, 0, 6})).status, PathStatus::off_mesh);
}

/// Two blocks that wall off a turned floor but for a gap between their corners, in the direction `slant`.
bool corner_gap_is_open(double radius, double gap, double slant, double yaw) {
    const Vec2 corner = heading(slant) * (gap / 2);
    const auto place = [&](Vec2 min, Vec2 max) {
        return outline_of({turned(between(min, max, 0.5), yaw), max - min, yaw});
    };
    const Floor floor{.outlines = {place({-20, -20}, {20, 20})},
                      .holes = {place({-21, -21}, corner * -1), place(corner, {21, 21})}};
    return walks(exact_mesh(floor, radius), lift(turned({12, -12}, yaw)), lift(turned({-12, 12}, yaw)));
}

TEST(ExactFloor, AGapBetweenCornersIsOpenAtTwoRadiiAndACell) {
    for (const double radius : {0.5, 3.0}) {
        for (const double yaw : {0, 13, 45}) {
            for (int slant = 0; slant <= 90; slant += 5) {
                SCOPED_TRACE(describe("radius", radius, "yaw", yaw, "slant", slant));
                EXPECT_TRUE(corner_gap_is_open(radius, (2 * radius) + default_cell, slant, yaw));
                EXPECT_FALSE(corner_gap_is_open(radius, (2 * radius) - (default_cell / 2), slant, yaw));
            }
        }
    }
}

TEST(ExactFloor, AGapBetweenASpikeAndAWallIsOpenAtTwoRadiiAndACell) {
    for_each_seed(60, [](Random& random) {
        const double radius = draw_from(random, std::array{0.5, 1.0, 3.0});
        const Vec2 tip{draw(random, 29, 31), (2 * radius) + default_cell};
        Floor floor = open_floor({60, 20});
        floor.holes = {{tip, {draw(random, 15, 29), 21}, {draw(random, 30, 45), 21}}};
        EXPECT_TRUE(walks(exact_mesh(floor, radius), {4, 0, 4}, {56, 0, 4}));
    });
}

} // namespace
} // namespace wend::test

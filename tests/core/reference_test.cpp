// The references that judge the library, held to answers that can be worked out on paper.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/level_parts.hpp"
#include "support/random_floors.hpp"

namespace wend::test {
namespace {

constexpr SurfaceInfo human{.height = 2, .climb = 0.4, .slope = 45, .cell = default_cell};

TEST(Reference, RouteGoesRoundOverlappingHoles) {
    Floor floor = open_floor({40, 40});
    floor.holes = {rectangle({18, 12}, {22, 25}), rectangle({18, 20}, {22, 30})};
    const Route route = present(VisibilityGraph{walls_of(floor)}.shortest({5, 20}, {35, 20}));
    EXPECT_NEAR(route.length, 4 + (2 * std::hypot(13, 8)), 1e-9);
    EXPECT_EQ(route.points, 4U);
}

TEST(Reference, RouteAvoidsThePointWhereHolesTouch) {
    Floor floor = open_floor({5, 5});
    floor.holes = {rectangle({2, 1}, {3, 2}), rectangle({1, 2}, {2, 3})};
    const VisibilityGraph graph{walls_of(floor)};
    EXPECT_TRUE(graph.is_pinched({2, 2}));
    EXPECT_NEAR(present(graph.shortest({1.5, 1.5}, {2.5, 2.5})).length, 2 + std::numbers::sqrt2, 1e-9);
    EXPECT_NEAR(present(graph.shortest({2, 1}, {2, 3})).length, 2 + std::numbers::sqrt2, 1e-9);
    EXPECT_NEAR(present(graph.shortest({2.5, 1}, {2.5, 2})).length, 2, 1e-9);
}

TEST(Reference, NoRouteCrossesAWall) {
    Floor floor = open_floor({10, 10});
    floor.holes = {rectangle({4, -1}, {5, 11})};
    EXPECT_FALSE(VisibilityGraph{walls_of(floor)}.shortest({1, 1}, {9, 9}));
}

TEST(Reference, ClearanceCountsWhatIsBetweenClimbAndHeight) {
    Triangles level = ground(40);
    add_box(level, block_between({5, 5}, {7, 7}), 0, 1);
    add_box(level, block_between({15, 5}, {17, 7}), 0, 0.3);
    add_box(level, block_between({25, 5}, {27, 7}), 2.1, 3);
    add_box(level, block_between({35, 5}, {37, 7}), 1.5, 3);
    const SourceLevel source{level, human};
    EXPECT_NEAR(source.clearance({4, 0, 6}, 2), 1, 1e-9);
    EXPECT_EQ(source.clearance({14, 0, 6}, 2), 2);
    EXPECT_EQ(source.clearance({24, 0, 6}, 2), 2);
    EXPECT_EQ(source.clearance({36, 0, 6}, 2), 0);
    EXPECT_TRUE(source.is_inside_solid({6, 0.1, 6}));
    EXPECT_FALSE(source.is_inside_solid({26, 0.1, 6}));
}

TEST(Reference, ClearanceCountsTheSidesOfStairsAndRampsButNotTheWayUp) {
    Triangles level = ground(40);
    add_stairs(level, {.foot = {10, 0, 10}, .width = 6}, 15);
    add_ramp(level, {.foot = {10, 0, 30}, .width = 6});
    const SourceLevel source{level, human};
    for (const double z : {10, 30}) {
        EXPECT_EQ(source.clearance({9.9, 0, z}, 2), 2);
        EXPECT_NEAR(source.clearance({14, 0, z + 4}, 2), 1, 1e-9);
    }
}

} // namespace
} // namespace wend::test

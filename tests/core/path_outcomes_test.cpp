// Tolerance, budgets, partial paths and the other outcomes.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_floors.hpp"

namespace wend::test {
namespace {

double summed_length(const Path& path) {
    double total = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        total += distance(path.points[i - 1], path.points[i]);
    }
    return total;
}

TEST(PathOutcomes, ToleranceBoundsTheLength) {
    for_each_seed(10, [](Random& random) {
        const Floor floor = floor_round(random_blocks(random, 40));
        const std::vector<Segment> walls = walls_of(floor);
        const NavMesh mesh = exact_mesh(floor, 0.25, {.tile_cells = 48});
        const PlainMesh plain{mesh};
        for (int pair = 0; pair < 60; ++pair) {
            const std::array ends{plain.draw_point(random), plain.draw_point(random)};
            const double tolerance = draw_from(random, std::array{0.02, 0.2, 10.0});
            SCOPED_TRACE(describe(ends[0], "to", ends[1], "tolerance", tolerance));
            const Path exact = must(mesh.find_path(ends[0], ends[1]));
            const Path quick = must(mesh.find_path(ends[0], ends[1], {.tolerance = tolerance}));
            const double rounding = 2 * default_pitch * static_cast<double>(quick.points.size());
            ASSERT_EQ(quick.status, exact.status);
            ASSERT_GE(quick.plan_length, exact.plan_length - rounding);
            ASSERT_LE(quick.plan_length, (exact.plan_length * (1 + tolerance)) + rounding);
            ASSERT_NEAR(quick.plan_length, summed_length(quick), rounding);
            ASSERT_GE(clearance_of(quick, walls), 0.25 - (default_cell / 4));
        }
    });
}

TEST(PathOutcomes, PartialPathsEndAtTheNearestReachablePoint) {
    for_each_seed(15, [](Random& random) {
        Floor floor = floor_round(random_blocks(random, 25));
        floor.holes.push_back(outline_of({draw_point(random, 12, 18), {80, 0.5}, draw(random, 0, 180)}));
        const NavMesh mesh = exact_mesh(floor, 0.5, {.tile_cells = draw_from(random, std::array{16U, 128U})});
        const PlainMesh plain{mesh};
        for (int pair = 0; pair < 40; ++pair) {
            const std::array ends{plain.draw_point(random), plain.draw_point(random)};
            SCOPED_TRACE(describe(ends[0], "to", ends[1]));
            const std::uint32_t island = plain.island_at(plan(ends[0]));
            const Path path = must(mesh.find_path(ends[0], ends[1]));
            ASSERT_EQ(path.status,
                      island == plain.island_at(plan(ends[1])) ? PathStatus::complete : PathStatus::partial);
            ASSERT_NEAR(distance(path.points.back(), ends[1]), plain.distance_to(plan(ends[1]), island),
                        3 * default_pitch);
            ASSERT_TRUE(matches(must(mesh.find_path(ends[0], path.points.back())), Route{path.plan_length, 2}));
        }
    });
}

TEST(PathOutcomes, AnUnreachableGoalDoesNotFloodTheMesh) {
    Random random{1};
    Floor floor = random_maze(random, 40);
    floor.outlines.push_back(rectangle({-8, 0}, {-4, 4}));
    const NavMesh mesh = exact_mesh(floor, 0.5);
    const Path path = must(mesh.find_path({2, 0, 2}, {-6, 0, 2}));
    EXPECT_EQ(path.status, PathStatus::partial);
    EXPECT_NEAR(distance(path.points.at(path.points.size() - 1), {1, 0, 2}), 0, 2 * default_pitch);
    EXPECT_LT(path.work, mesh.info().polygons / 100);
}

TEST(PathOutcomes, ABudgetStopsTheSearchOnlyWhenItIsTooSmall) {
    for_each_seed(5, [](Random& random) {
        const Floor maze = random_maze(random, 12);
        const NavMesh mesh = exact_mesh(maze, 0.5);
        const Vec3 from{2, 0, 2};
        const Vec3 to{46, 0, 46};
        const Path whole = must(mesh.find_path(from, to));
        EXPECT_EQ(must(mesh.find_path(from, to, {.budget = whole.work})).points, whole.points);
        for (const std::uint64_t budget : {std::uint64_t{1}, whole.work / 4, whole.work / 2}) {
            SCOPED_TRACE(describe("budget", budget));
            const Path path = must(mesh.find_path(from, to, {.budget = budget}));
            EXPECT_EQ(path.status, PathStatus::over_budget);
            EXPECT_LE(path.work, budget);
            ASSERT_GE(path.points.size(), 2U);
            EXPECT_LE(distance(path.points.front(), from), default_pitch);
            EXPECT_LE(distance(path.points.back(), to), distance(from, to) + default_pitch);
            EXPECT_GE(clearance_of(path, walls_of(maze)), 0.5 - (default_cell / 4));
        }
    });
}

TEST(PathOutcomes, EndsSnapWithinTheSnapDistance) {
    const NavMesh mesh = exact_mesh(open_floor({10, 10}), 0.5);
    const Vec3 inside{5, 0, 5};
    EXPECT_DOUBLE_EQ(mesh.snap_distance(), 2.5);
    EXPECT_NEAR(must(mesh.find_path(inside, {11.9, 0, 5})).plan_length, 4.5, 2 * default_pitch);
    EXPECT_EQ(must(mesh.find_path(inside, {50, 0, 5}, {.snap_distance = 45})).status, PathStatus::complete);
    for (const Path& path : {must(mesh.find_path(inside, {12.1, 0, 5})), must(mesh.find_path({5, 2.6, 5}, inside)),
                             must(mesh.find_path(inside, {10, 0, 5}, {.snap_distance = 0.4}))}) {
        EXPECT_EQ(path.status, PathStatus::off_mesh);
        EXPECT_TRUE(path.points.empty());
    }
}

TEST(PathOutcomes, APathToItsOwnStartHasTwoPoints) {
    const Path path = must(exact_mesh(open_floor({10, 10}), 0.5).find_path({5, 0, 5}, {5, 0, 5}));
    EXPECT_EQ(path.status, PathStatus::complete);
    EXPECT_EQ(path.points.size(), 2U);
    EXPECT_EQ(path.length, 0);
}

TEST(PathOutcomes, AReusedPathKeepsNothingOfTheLast) {
    const NavMesh mesh = exact_mesh(open_floor({10, 10}), 0.5);
    Path path;
    must(mesh.find_path({1, 0, 1}, {4, 0, 5}, {}, path));
    EXPECT_NEAR(path.cost, 5, 2 * default_pitch);
    must(mesh.find_path({1, 0, 1}, {40, 0, 5}, {}, path));
    EXPECT_EQ(path.status, PathStatus::off_mesh);
    EXPECT_TRUE(path.points.empty());
    EXPECT_EQ(path.length + path.plan_length + path.cost, 0);
}

} // namespace
} // namespace wend::test

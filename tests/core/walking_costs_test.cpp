// Costs to many points, the nearest goal and fields of cost: against a visibility graph, and against single paths.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_areas.hpp"
#include "support/random_floors.hpp"
#include "support/random_levels.hpp"

#include <algorithm>

namespace wend::test {
namespace {

std::vector<Vec3> draw_points(Random& random, const NavMesh& mesh, std::size_t count) {
    const PlainMesh plain{mesh};
    std::vector<Vec3> points(count);
    std::ranges::generate(points, [&] { return plain.draw_point(random); });
    return points;
}

double cost_of_path(const NavMesh& mesh, Vec3 from, Vec3 to, const Filter& filter = {}) {
    const Path path = must(mesh.find_path(from, to, {.filter = filter}));
    return path.status == PathStatus::complete ? path.cost : infinity;
}

testing::AssertionResult is_about(double cost, double expected, double tolerance = 0.003) {
    return testing::AssertionResult{cost == expected || std::abs(cost - expected) <= tolerance} << cost << " for "
                                                                                                << expected;
}

TEST(WalkingCosts, AreThoseOfAVisibilityGraph) {
    for_each_seed(20, [](Random& random) {
        const Floor floor = random_floor(random);
        const VisibilityGraph graph{walls_of(floor)};
        const NavMesh mesh =
            exact_mesh(floor, 0, {.tile_cells = 16 + static_cast<std::uint32_t>(draw_index(random, 100))});
        const Vec2 from = draw_on(random, floor);
        std::vector<Vec3> points(60);
        std::ranges::generate(points, [&] { return lift(draw_on(random, floor)); });
        const std::vector<double> costs = must(mesh.costs_to(lift(from), points));
        const std::vector<double> limited = must(mesh.costs_to(lift(from), points, 12));
        const CostField field = must(mesh.cost_field(lift(from), 12));
        for (std::size_t i = 0; i < points.size(); ++i) {
            const double expected = graph.shortest(from, plan(points[i])).value_or(Route{infinity}).length;
            EXPECT_TRUE(is_about(costs[i], expected));
            EXPECT_EQ(limited[i], costs[i] <= 12 ? costs[i] : infinity);
            EXPECT_TRUE(is_about(must(field.cost(points[i])), limited[i], 1e-6));
        }
        const NearestPath nearest = must(mesh.find_path_to_nearest(lift(from), points));
        EXPECT_TRUE(is_about(costs.at(nearest.goal), std::ranges::min(costs)));
    });
}

TEST(WalkingCosts, FollowLinksStoreysAndExclusions) {
    for_each_seed(6, [](Random& random) {
        World world{must(bake(random_yard(random), {.drop_height = 4}))};
        for (const AreaOutline& patch : random_patches(random, 5)) {
            must(world.add_area_volume({.outline = patch.outline, .area = patch.area}));
        }
        const NavMesh mesh = must(world.mesh(0.3));
        for (int i = 0; i < 4; ++i) {
            must(world.add_link(random_link(random, PlainMesh{mesh})));
        }
        must(world.step(0));
        const Filter filter = random_exclusions(random);
        std::vector<Vec3> points = draw_points(random, mesh, 50);
        std::erase_if(points, [&](Vec3 point) { return !must(mesh.nearest(point, 0.001, filter)); });
        const std::vector<double> costs = must(mesh.costs_to(points[0], points, infinity, filter));
        const CostField field = must(mesh.cost_field(points[0], infinity, filter));
        for (std::size_t i = 0; i < points.size(); ++i) {
            // A path may shift between the lanes of a wide link, by three cells at each end.
            const double expected = cost_of_path(mesh, points[0], points[i], filter);
            const bool takes_link = !must(mesh.find_path(points[0], points[i], {.filter = filter})).links.empty();
            EXPECT_TRUE(is_about(costs[i], expected, takes_link ? 6 * default_cell : 0.003)) << i;
            EXPECT_TRUE(is_about(must(field.cost(points[i])), costs[i], 1e-6)) << i;
        }
    });
}

TEST(WalkingCosts, OnPricedGroundAreNearThoseOfPaths) {
    double excess = 0;
    double worst = 0;
    int count = 0;
    for_each_seed(10, [&](Random& random) {
        Floor floor = open_floor({floor_size, floor_size});
        floor.areas = random_patches(random, 8);
        const NavMesh mesh = exact_mesh(floor, 0);
        const Filter filter = random_costs(random, 0.25, 30);
        const std::vector<Vec3> points = draw_points(random, mesh, 40);
        const std::vector<double> costs = must(mesh.costs_to(points[0], points, infinity, filter));
        for (std::size_t i = 1; i < points.size(); ++i, ++count) {
            const double ratio = costs[i] / cost_of_path(mesh, points[0], points[i], filter);
            EXPECT_GT(ratio, 0.97);
            excess += ratio - 1;
            worst = std::max(worst, ratio - 1);
        }
    });
    EXPECT_LT(excess / count, 0.01);
    EXPECT_LT(worst, 0.03);
}

TEST(WalkingCosts, TheNearestGoalIsByTheWalkAndNotTheLine) {
    const NavMesh mesh =
        exact_mesh({{rectangle({0, 0}, {20, 20}), rectangle({30, 0}, {40, 20})}, {rectangle({9, -1}, {10, 18})}}, 0.5);
    const Vec3 from{7, 0, 2};
    const std::array<Vec3, 4> goals{{{12, 0, 2}, {500, 0, 2}, {2, 0, 14}, {35, 0, 2}}};
    const NearestPath nearest = must(mesh.find_path_to_nearest(from, goals));
    EXPECT_EQ(nearest.goal, 2U);
    EXPECT_NEAR(nearest.path.length, 13, 0.001);
    const NearestPath partial = must(mesh.find_path_to_nearest(from, std::array{goals[1], goals[3]}));
    EXPECT_EQ(std::pair(partial.goal, partial.path.status), std::pair(std::size_t{1}, PathStatus::partial));
    EXPECT_EQ(must(mesh.find_path_to_nearest(from, std::array{goals[1]})).path.status, PathStatus::off_mesh);
    EXPECT_TRUE(fails_with(mesh.find_path_to_nearest(from, {}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(mesh.costs_to(from, std::array{Vec3{not_a_number, 0, 0}}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(mesh.cost_field(from, -1), ErrorCode::invalid_argument));
}

TEST(CostFields, DrawEvenlyWithinTheRangeAndOutlastAChange) {
    World world{must(surface_from_floor({{rectangle({0, 0}, {60, 60})}, {rectangle({10, 32}, {50, 33})}}))};
    const Vec3 from{30, 0, 30};
    const CostField field = must(must(world.mesh(0)).cost_field(from, 10));
    must(world.add_obstacle({.shape = BoxShape{{20, 2, 1}}, .pose = {{30, 0, 28}}}));
    must(world.step(0));
    EXPECT_NEAR(must(field.cost({30, 0, 25})), 5, 0.001);
    Random random{1};
    int inner = 0;
    constexpr int draws = 2000;
    for (int i = 0; i < draws; ++i) {
        const MeshPoint point = found(field.random_point(4, 100, random));
        ASSERT_TRUE(point.distance >= 4 && point.distance <= 10 && point.position.z <= 32) << point.position;
        inner += point.position.z < 30 && point.distance < 7 ? 1 : 0;
    }
    // The half ring from 4 to 7, of the ring from 4 to 10 less what is behind the wall.
    EXPECT_NEAR(1.0 * inner / draws, 51.84 / 156.4, 0.04);
    EXPECT_FALSE(must(field.random_point(11, 12, random)));
    EXPECT_EQ(must(must(must(world.mesh(0)).cost_field({500, 0, 0}, 10)).cost(from)), infinity);
}

} // namespace
} // namespace wend::test

// Prepared meshes, against the search with cones. path_reference_test.cpp holds both to a visibility graph.
#include "checks.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_floors.hpp"
#include "support/random_levels.hpp"
#include "support/random_maps.hpp"
#include "support/walled_town.hpp"

#include <wend/wend.hpp>

namespace wend::test {
namespace {

/// Whether the mesh found it by another way than cones, which any budget makes it use.
bool expect_same_as_by_cones(const NavMesh& mesh, const PathEnds& ends) {
    SCOPED_TRACE(testing::Message() << ends.from << " to " << ends.to);
    const Path plain = must(mesh.find_path(ends.from, ends.to, {.budget = 1'000'000'000, .follow_ground = true}));
    const Path prepared = must(mesh.find_path(ends.from, ends.to, {.follow_ground = true}));
    EXPECT_EQ(prepared.status, plain.status);
    EXPECT_EQ(prepared.points, plain.points);
    EXPECT_EQ(prepared.cost, plain.cost);
    EXPECT_TRUE(std::ranges::equal(prepared.links, plain.links, {}, &PathLink::tag, &PathLink::tag));
    const double rough = must(mesh.find_path(ends.from, ends.to, {.tolerance = 0.05})).cost;
    EXPECT_TRUE(!plain.links.empty() || (rough >= plain.cost - 1e-3 && rough <= (1.05 * plain.cost) + 1e-3)) << rough;
    return prepared.work != plain.work;
}

/// Counts the paths that preparing found by another way.
int expect_same_when_prepared(const NavMesh& mesh, const std::function<Vec3()>& draw_end) {
    must(mesh.prepare());
    int helped = 0;
    for (int pair = 0; pair < 60 && !testing::Test::HasFailure(); ++pair) {
        helped += expect_same_as_by_cones(mesh, {draw_end(), draw_end()}) ? 1 : 0;
    }
    return helped;
}

TEST(PreparedPaths, AreTheVerySameOnMapsWhereCornersLineUp) {
    int helped = 0;
    for_each_seed(30, [&](Random& random) {
        const GridLayout layout{.columns = draw_between(random, 10, 50),
                                .rows = draw_between(random, 10, 50),
                                .shape = random_shape(random)};
        const Grid grid = must(Grid::from_cells(layout, random_map(random, layout).cells));
        const NavMesh mesh = must(cut(surface_from_grid(grid), one_in(random, 2) ? 0 : default_radius(layout)));
        helped += expect_same_when_prepared(mesh, [&] {
            const Cell cell = draw_cell(random, layout);
            return one_in(random, 2) ? grid.centre(cell) : grid.corners(cell).front();
        });
    });
    EXPECT_GT(helped, 300);
}

TEST(PreparedPaths, AreTheVerySameOverStoreysAndRoundThinWalls) {
    int helped = 0;
    for_each_seed(3, [&](Random& random) {
        for (const Triangles& level : {random_yard(random), random_bridged_hills(random), random_town(random)}) {
            const Surface surface = must(bake(level, {.cell = 0.3}));
            for (const double radius : {0.0, 0.4}) {
                const NavMesh mesh = must(cut(surface, radius));
                const PlainMesh plain{mesh};
                helped += expect_same_when_prepared(mesh, [&] { return plain.draw_point(random); });
            }
        }
    });
    EXPECT_GT(helped, 50);
}

// Its links and boxes keep to whole cells, which makes many ways tie.
void edit_map(World& world, Random& random, std::vector<ObstacleId>& boxes, std::vector<LinkId>& links) {
    const Grid& grid = *world.grid();
    const auto draw_centre = [&] { return grid.centre(draw_cell(random, grid.layout())); };
    switch (draw_index(random, 5)) {
    case 0:
        boxes.push_back(must(world.add_obstacle({BoxShape{{draw(random, 1, 8), 2, 1}}, {draw_centre()}})));
        break;
    case 1: {
        Link link{.from = draw_centre(), .to = draw_centre(), .two_way = one_in(random, 2)};
        link.cost = one_in(random, 2) ? std::optional(1.0 * draw_between(random, 0, 9)) : std::nullopt;
        link.width = one_in(random, 4) ? 2 : 0;
        for (int twin = draw_between(random, 1, 2); twin > 0 && link.from != link.to; --twin) {
            links.push_back(must(world.add_link(link)));
        }
        break;
    }
    case 2:
        for (; !boxes.empty() && one_in(random, 2); boxes.pop_back()) {
            must(world.remove_obstacle(boxes.back()));
        }
        for (; !links.empty() && one_in(random, 2); links.pop_back()) {
            must(world.remove_link(links.back()));
        }
        break;
    default:
        must(world.set_cell(draw_cell(random, grid.layout()), {.open = !one_in(random, 3)}));
    }
}

TEST(PreparedPaths, StayTheVerySameThroughRandomEditsHoweverFarTheyAreMended) {
    int helped = 0;
    for_each_seed(12, [&](Random& random) {
        const GridLayout layout{.columns = draw_between(random, 40, 100), .rows = draw_between(random, 40, 100)};
        const std::uint64_t budget = one_in(random, 2) ? 0 : 3000;
        World world{must(Grid::from_cells(layout, random_map(random, layout).cells)), {.path_budget = budget}};
        const NavMesh mesh = must(world.mesh(one_in(random, 2) ? 0 : default_radius(layout)));
        must(mesh.prepare());
        std::vector<ObstacleId> boxes;
        std::vector<LinkId> links;
        for (int round = 0; round < 30 && !testing::Test::HasFailure(); ++round) {
            edit_map(world, random, boxes, links);
            must(world.step(0));
            const auto draw_end = [&] { return world.grid()->centre(draw_cell(random, layout)); };
            for (int pair = 0; pair < 6; ++pair) {
                helped += expect_same_as_by_cones(mesh, {draw_end(), draw_end()}) ? 1 : 0;
            }
        }
    });
    EXPECT_GT(helped, 300);
}

Surface maze_of_walls() {
    Floor floor = open_floor({100, 40});
    for (int wall = 1; wall < 20; ++wall) {
        const double x = 5.0 * wall;
        const double start = wall % 2 == 0 ? -1 : 4;
        floor.holes.push_back({{x, start}, {x + 1, start}, {x + 1, start + 37}, {x, start + 37}});
    }
    return must(surface_from_floor(floor, {.tile_cells = 32}));
}

constexpr PathEnds through_the_maze{{2, 0, 20}, {98, 0, 20}};

TEST(PreparedPaths, TakeLessWorkAndAreTheSameOnAnyThreads) {
    const NavMesh mesh = must(cut(maze_of_walls(), 0.5));
    const ThreadPool pool{4};
    const NavMesh alone = must(cut(maze_of_walls(), 0.5));
    const NavMesh shared = must(cut(maze_of_walls(), 0.5));
    EXPECT_EQ(must(alone.prepare()).bytes, must(shared.prepare(pool.scheduler())).bytes);
    const Path one = must(alone.find_path(through_the_maze.from, through_the_maze.to));
    for (const Path& path : must(shared.find_paths(std::vector(8, through_the_maze), {}, pool.scheduler()))) {
        EXPECT_EQ(path.points, one.points);
        EXPECT_EQ(path.work, one.work);
    }
    EXPECT_LT(2 * one.work, must(mesh.find_path(through_the_maze.from, through_the_maze.to)).work);
}

TEST(PreparedPaths, ComeByThemselvesInAWorldWhileThreadsSearchAndGoWhenUnused) {
    World world{must(surface_from_floor(walled_town(200)))};
    const NavMesh mesh = must(world.mesh(0.5));
    const std::size_t bare = world.memory_use().meshes;
    const PathEnds across{{1, 0, 1}, {199, 0, 199}};
    const Path first = must(mesh.find_path(across.from, across.to));
    const ThreadPool pool{4};
    for (const Path& path : must(mesh.find_paths(std::vector(40, across), {}, pool.scheduler()))) {
        EXPECT_EQ(path.points, first.points);
    }
    for (int step = 0; step < 10; ++step) {
        must(world.step(0.1));
    }
    EXPECT_LT(5 * must(mesh.find_path(across.from, across.to)).work, first.work);
    must(world.step(1));
    must(world.step(200));
    EXPECT_EQ(world.memory_use().meshes, bare);
}

TEST(PreparedPaths, LastThroughACrateAndALink) {
    World world{must(surface_from_floor(walled_town(300)))};
    const auto work = [&] { return must(must(world.mesh(0.5)).find_path({1, 0, 1}, {299, 0, 299})).work; };
    must(must(world.mesh(0.5)).prepare());
    const std::uint64_t prepared = work();
    const auto play = [&] {
        for (int step = 0; step < 4; ++step) {
            must(world.step(60));
        }
    };
    must(world.add_obstacle({BoxShape{{2, 2, 2}}, {{150, 0, 299}}}));
    play();
    EXPECT_LT(work(), 2 * prepared);
    must(world.add_link({.from = {20, 0, 0.6}, .to = {25, 0, 0.6}}));
    play();
    EXPECT_LT(work(), 2 * prepared);
}

TEST(PreparedPaths, HeedChangesFiltersLinksAndBudgets) {
    World world{maze_of_walls()};
    const NavMesh mesh = must(world.mesh(0.5));
    const auto path = [&](const PathOptions& options) {
        return must(mesh.find_path(through_the_maze.from, through_the_maze.to, options));
    };
    ASSERT_GT(must(mesh.prepare()).bytes, 0U);
    EXPECT_EQ(path({.budget = 20}).status, PathStatus::over_budget);
    const double length = path({}).plan_length;

    must(world.add_obstacle({.shape = BoxShape{{2, 1, 4}}, .pose = {{50.5, 0, 35.5}}}));
    must(world.add_area_volume({{{71, 10}, {75, 10}, {75, 20}, {71, 20}}, 1}));
    must(world.step(0));
    const double round_the_crate = path({}).plan_length;
    EXPECT_GT(round_the_crate, length + 1);
    must(mesh.prepare());
    EXPECT_NEAR(path({}).plan_length, round_the_crate, 1e-3);
    EXPECT_GT(path({.filter = {.costs = {{1, 3}}}}).cost, round_the_crate + 19);

    must(world.add_link({.from = {3, 0, 20}, .to = {97, 0, 20}}));
    must(world.step(0));
    EXPECT_EQ(path({}).links.size(), 1U);
}

} // namespace
} // namespace wend::test

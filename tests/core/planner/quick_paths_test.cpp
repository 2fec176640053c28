// Quick paths, held to exact searches.
#include "change/change_checks.hpp"
#include "grid/grid_checks.hpp"
#include "support/cell_path_faults.hpp"
#include "support/walled_town.hpp"

#include <thread>

namespace wend::test {
namespace {

class Excess {
public:
    void add(double quick, double exact) {
        const double excess = exact > 0 ? quick / exact - 1 : 0;
        sum_ += excess;
        worst_ = std::max(worst_, excess);
        ++count_;
    }

    void expect_within_promise() const {
        ASSERT_GT(count_, 0);
        EXPECT_LE(sum_ / count_, 0.005);
        EXPECT_LE(worst_, 0.03);
    }

private:
    double sum_ = 0;
    double worst_ = 0;
    int count_ = 0;
};

Vec3 draw_in_town(Random& random, double side) { return lift(draw_point(random, 0, side)); }

void edit_town(World& world, Random& random, double side) {
    for (int edit = 0; edit < 6; ++edit) {
        const Block block{draw_point(random, 0, side), {draw(random, 1, 50), draw(random, 1, 6)}, draw(random, 0, 180)};
        must(world.add_obstacle(box_on(block)));
        must(world.add_area_volume({random_star(random, draw_point(random, 0, side), 5, 25), draw_area(random)}));
    }
    const PlainMesh plain{must(world.mesh(0.5))};
    Link link = random_link(random, plain);
    link.width = draw(random, 0, 4);
    must(world.add_link(link));
}

TEST(QuickPaths, StayNearTheCheapestThroughRandomEdits) {
    constexpr double side = 300;
    Excess excess;
    for_each_seed(2, [&](Random& random) {
        World world{must(surface_from_floor(walled_town(side, random.next())))};
        const NavMesh mesh = must(world.mesh(0.5));
        const std::array filters{Filter{}, random_exclusions(random), random_costs(random, 0.7, 5)};
        for (int round = 0; round < 3; ++round) {
            edit_town(world, random, side);
            must(world.step(0));
            for (const Filter& filter : filters) {
                const PlainMesh plain{mesh, filter};
                for (int trip = 0; trip < 4; ++trip) {
                    const PathEnds ends{plain.draw_point(random), plain.draw_point(random)};
                    const Path exact = must(mesh.find_path(ends.from, ends.to, {.filter = filter}));
                    for (const std::uint64_t budget : {0, 1'000'000'000}) { // With one, it takes the coarse route.
                        const Path quick = must(
                            mesh.find_path(ends.from, ends.to, {.budget = budget, .filter = filter, .quick = true}));
                        ASSERT_EQ(quick.status, exact.status);
                        EXPECT_EQ(quick.points.back(), exact.points.back());
                        EXPECT_TRUE(is_true_to_its_points(quick, plain));
                        excess.add(quick.cost, exact.cost);
                    }
                }
            }
        }
    });
    excess.expect_within_promise();
}

TEST(QuickPaths, AreTheSameWhateverEditsLedToTheGround) {
    constexpr double side = 260;
    for_each_seed(2, [&](Random& random) {
        World world{must(surface_from_floor(walled_town(side, random.next())))};
        const NavMesh mesh = must(world.mesh(0.5));
        const std::array filters{Filter{}, random_exclusions(random), random_costs(random, 0.7, 5)};
        for (int round = 0; round < 4; ++round) {
            for (const Filter& filter : filters) {
                must(mesh.prepare_quick(filter));
            }
            edit_town(world, random, side);
            const ObstacleId passing = must(world.add_obstacle(box_on({draw_point(random, 0, side), {30, 30}})));
            must(world.step(0));
            must(world.remove_obstacle(passing));
            must(world.step(0));
        }
        const NavMesh fresh = must(must(World::from_snapshot(world.snapshot())).mesh(0.5));
        for (int trip = 0; trip < 30; ++trip) {
            const PathEnds ends{draw_in_town(random, side), draw_in_town(random, side)};
            const PathOptions options{.snap_distance = 20, .filter = draw_from(random, filters), .quick = true};
            EXPECT_TRUE(is_same_path(must(mesh.find_path(ends.from, ends.to, options)),
                                     must(fresh.find_path(ends.from, ends.to, options))));
        }
    });
}

TEST(PreparedForAFilter, PathsStayNearTheCheapestThroughRandomEditsAndDontDependOnThem) {
    constexpr double side = 200;
    Excess excess;
    int helped = 0;
    for_each_seed(3, [&](Random& random) {
        World world{must(surface_from_floor(walled_town(side, random.next())))};
        const NavMesh mesh = must(world.mesh(0.5));
        const std::array filters{random_exclusions(random), random_costs(random, 0.5, 5)};
        for (int round = 0; round < 3; ++round) {
            edit_town(world, random, side);
            must(world.step(0));
            const NavMesh fresh = must(must(World::from_snapshot(world.snapshot())).mesh(0.5));
            for (const Filter& filter : filters) {
                const PlainMesh plain{mesh, filter};
                must(round == 0 ? mesh.prepare_for(filter) : Preparation{});
                std::vector<std::pair<PathEnds, Path>> found;
                for (int trip = 0; trip < 10; ++trip) {
                    const PathEnds ends{plain.draw_point(random), plain.draw_point(random)};
                    const Path by_cones = must(fresh.find_path(ends.from, ends.to, {.filter = filter}));
                    const Path prepared =
                        must(mesh.find_path(ends.from, ends.to, {.filter = filter, .quick = trip % 2 == 0}));
                    ASSERT_EQ(prepared.status, by_cones.status);
                    EXPECT_TRUE(is_true_to_its_points(prepared, plain));
                    EXPECT_TRUE(!filter.costs.empty() || std::abs(prepared.cost - by_cones.cost) < 1e-3);
                    excess.add(prepared.cost, by_cones.cost);
                    helped += prepared.work != by_cones.work ? 1 : 0;
                    found.emplace_back(ends, must(mesh.find_path(ends.from, ends.to, {.filter = filter})));
                }
                must(fresh.prepare_for(filter));
                for (const auto& [ends, path] : found) {
                    EXPECT_TRUE(is_same_path(path, must(fresh.find_path(ends.from, ends.to, {.filter = filter}))));
                }
            }
        }
    });
    excess.expect_within_promise();
    EXPECT_GT(helped, 90);
}

TEST(PreparedForAFilter, ShortPathsFromBesideABorderCostWhatUnpreparedOnesDo) {
    Excess excess;
    for_each_seed(12, [&](Random& random) {
        Floor floor{.outlines = {{{0, 0}, {40, 0}, {40, 40}, {0, 40}}}};
        for (int area = 0; area < 3; ++area) {
            floor.areas.push_back({random_star(random, draw_point(random, 5, 35), 3, 15), draw_area(random)});
        }
        const Filter filter = random_costs(random, 0.1, 5);
        const NavMesh bare = exact_mesh(floor, 0.5);
        const NavMesh prepared = exact_mesh(floor, 0.5);
        must(prepared.prepare_for(filter));
        for (int trip = 0; trip < 40; ++trip) {
            const Outline& border = draw_from(random, floor.areas).outline;
            const double along = draw(random, 0, 1);
            const Vec3 from = lift(border[0] * (1 - along) + border[1] * along + draw_point(random, -0.3, 0.3));
            const Vec3 to = draw_in_town(random, 40);
            excess.add(must(prepared.find_path(from, to, {.filter = filter})).cost,
                       must(bare.find_path(from, to, {.filter = filter})).cost);
        }
    });
    excess.expect_within_promise();
}

TEST(PreparedForAFilter, OutlastsAChangeThatEveryNodeSees) {
    World world{must(surface_from_floor({.outlines = {{{0, 0}, {120, 0}, {120, 120}, {0, 120}}}}))};
    must(world.add_area_volume({{{5, 5}, {115, 5}, {115, 115}, {5, 115}}, 1}));
    const PathOptions options{.filter = {.costs = {{1, 0.5}}}};
    const NavMesh mesh = must(world.mesh(0.5));
    const auto work = [&] { return must(mesh.find_path({1, 0, 40}, {119, 0, 30}, options)).work; };
    const ObstacleId first = must(world.add_obstacle(box_on({{60, 60}, {4, 4}})));
    must(world.step(0));
    must(mesh.prepare_for(options.filter));
    const auto prepared = work();
    must(world.remove_obstacle(first));
    must(world.step(0));
    work();
    must(world.add_obstacle(box_on({{60, 60}, {4, 4}})));
    for (int step = 0; step < 100; ++step) {
        must(world.step(0.02));
    }
    EXPECT_EQ(work(), prepared);
}

TEST(QuickPaths, TakeTheNearerEndOfAWallWhereverItsTipsLie) {
    Excess excess;
    for_each_seed(6, [&](Random& random) {
        const Vec2 west = draw_point(random, 30, 80);
        const Vec2 east = west + Vec2{draw(random, 120, 200), 0};
        const Floor floor{.outlines = {{{0, 0}, {340, 0}, {340, 220}, {0, 220}}},
                          .holes = {{west, east, east + Vec2{0, 2}, west + Vec2{0, 2}}},
                          .areas = {{{{300, 200}, {310, 200}, {310, 210}}, 1}}};
        const NavMesh mesh = exact_mesh(floor, 0.5);
        for (int trip = 0; trip < 20; ++trip) {
            const Vec2 middle = (west + east) * 0.5 + Vec2{draw(random, -8, 8), 0};
            const PathEnds ends{lift(middle + Vec2{0, 120}), lift(middle - Vec2{0, draw(random, 10, 28)})};
            PathOptions options{.filter = {.excluded = {1}}};
            const double exact = must(mesh.find_path(ends.from, ends.to, options)).cost;
            options.quick = true;
            excess.add(must(mesh.find_path(ends.from, ends.to, options)).cost, exact);
        }
    });
    excess.expect_within_promise();
}

TEST(PreparedForAFilter, ABadFilterIsAnError) {
    EXPECT_EQ(exact_mesh(walled_town(50), 0.5).prepare_for({{{1, -1}}}).error().code, ErrorCode::invalid_argument);
}

TEST(QuickPaths, NearOnesAreExact) {
    const NavMesh mesh = exact_mesh(walled_town(300), 0.5);
    Random random{1};
    for (int trip = 0; trip < 100; ++trip) {
        const Vec3 from = draw_in_town(random, 300);
        const Vec3 to = from + lift(draw_point(random, -60, 60));
        if (const Path exact = must(mesh.find_path(from, to)); exact.plan_length < 100) {
            EXPECT_NEAR(must(mesh.find_path(from, to, {.quick = true})).plan_length, exact.plan_length, 1e-9);
        }
    }
}

// A town this large has a second level of clusters.
TEST(QuickPaths, TakeAFractionOfTheWorkAcrossALargeTown) {
    constexpr double side = 900;
    const NavMesh mesh = exact_mesh(walled_town(side), 0.5);
    Random random{1};
    Excess excess;
    for (int trip = 0; trip < 6; ++trip) {
        const PathEnds ends{{draw(random, 0, side), 0, 1}, {draw(random, 0, side), 0, side - 1}};
        const Path exact = must(mesh.find_path(ends.from, ends.to, {.snap_distance = 20}));
        const Path quick = must(mesh.find_path(ends.from, ends.to, {.snap_distance = 20, .quick = true}));
        excess.add(quick.cost, exact.cost);
        EXPECT_LT(10 * quick.work, exact.work);
    }
    excess.expect_within_promise();
}

// Tiny clusters give a small floor all three levels.
TEST(QuickPaths, FindTheWayThroughMazesOnEveryLevelOfClusters) {
    for_each_seed(2, [&](Random& random) {
        const NavMesh mesh = exact_mesh(random_maze(random, 30), 0.5, {.height = 0.06, .climb = 0.01, .tile_cells = 8});
        const PlainMesh plain{mesh};
        for (int trip = 0; trip < 10; ++trip) {
            const PathEnds ends{plain.draw_point(random), plain.draw_point(random)};
            const Path quick = must(mesh.find_path(ends.from, ends.to, {.quick = true}));
            EXPECT_EQ(quick.status, PathStatus::complete);
            EXPECT_LE(quick.cost, 1.03 * must(mesh.find_path(ends.from, ends.to)).cost);
            EXPECT_TRUE(is_true_to_its_points(quick, plain));
        }
    });
}

TEST(QuickPaths, TakeATeleportOnlyTheWayThatItLeads) {
    World world{must(surface_from_floor(walled_town(400)))};
    must(world.add_link({.from = {390, 0, 1}, .to = {390, 0, 399}, .two_way = false, .cost = 1}));
    const NavMesh mesh = must(world.mesh(0.5));
    const PathOptions options{.snap_distance = 20, .quick = true};
    EXPECT_EQ(must(mesh.find_path({200, 0, 1}, {200, 0, 399}, options)).links.size(), 1);
    EXPECT_EQ(must(mesh.find_path({200, 0, 399}, {200, 0, 1}, options)).links.size(), 0);
}

TEST(QuickPaths, KeepToABudget) {
    const NavMesh mesh = exact_mesh(walled_town(400), 0.5);
    const Path path = must(mesh.find_path({1, 0, 1}, {399, 0, 399}, {.budget = 300, .quick = true}));
    EXPECT_EQ(path.status, PathStatus::over_budget);
    EXPECT_LT(path.work, 400);
}

TEST(QuickPaths, AreTheSameWhenThreadsMakeTheTablesAtOnce) {
    const Surface town = must(surface_from_floor(walled_town(300)));
    const NavMesh mesh = must(cut(town, 0.5));
    const auto across = [](const NavMesh& on, double cost) {
        return must(on.find_path({1, 0, 1}, {299, 0, 299}, {.filter = {{{0, cost}}}, .quick = true}));
    };
    std::array<Path, 4> paths;
    {
        std::array<std::jthread, paths.size()> threads;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            threads.at(i) = std::jthread([&, i] { paths.at(i) = across(mesh, i % 2 == 0 ? 1 : 2); });
        }
    }
    const NavMesh alone = must(cut(town, 0.5));
    for (std::size_t i = 0; i < paths.size(); ++i) {
        EXPECT_TRUE(is_same_path(paths.at(i), across(alone, i % 2 == 0 ? 1 : 2)));
    }
}

TEST(QuickPaths, OnCellsFollowThinWindingRoads) {
    constexpr std::int32_t side = 200;
    Excess excess;
    for_each_seed(2, [&](Random& random) {
        Grid grid = must(Grid::filled({.columns = side, .rows = side}));
        for (int road = 0; road < 8; ++road) {
            Vec2 at = draw_point(random, 0, side);
            for (double heading = draw(random, 0, 360);
                 grid.contains({static_cast<int>(at.x), static_cast<int>(at.y)});) {
                const Cell cell{static_cast<int>(at.x), static_cast<int>(at.y)};
                must(grid.fill(cell, cell, {.cost = 0.1F}));
                heading += draw(random, -10, 10);
                at = at + turned({1, 0}, heading);
            }
        }
        for (int trip = 0; trip < 15; ++trip) {
            const CellPathEnds ends{draw_cell(random, grid.layout()), draw_cell(random, grid.layout())};
            excess.add(must(grid.find_path(ends.from, ends.to, {.quick = true})).cost,
                       must(grid.find_path(ends.from, ends.to)).cost);
        }
    });
    excess.expect_within_promise();
}

TEST(QuickPaths, OnCellsChooseTheBetterOfTwoWaysRoundAWall) {
    Grid grid = must(Grid::filled({.columns = 221, .rows = 221, .shape = CellShape::hex_even_columns}));
    must(grid.fill({103, 121}, {170, 121}, {.open = false}));
    must(grid.fill({99, 74}, {99, 91}, {.open = false}));
    must(grid.fill({98, 82}, {98, 127}, {.open = false}));
    EXPECT_NEAR(must(grid.find_path({132, 103}, {93, 100}, {.quick = true})).cost,
                must(grid.find_path({132, 103}, {93, 100})).cost, 1e-6);
}

TEST(QuickPaths, OnCellsStayNearTheCheapestWhereAFewCellsOutweighTheRest) {
    Excess excess;
    for_each_seed(4, [&](Random& random) {
        const GridLayout layout{.columns = 140, .rows = 140, .shape = random_shape(random)};
        const Grid grid = must(Grid::from_test(layout, [&](Cell cell, Vec3) {
            Random patch{static_cast<std::uint64_t>((cell.y / 3 * 64) + (cell.x / 3))};
            return CellData{.cost = static_cast<float>(std::pow(1e5, patch.fraction()))};
        }));
        for (int trip = 0; trip < 25; ++trip) {
            const CellPathEnds ends{draw_cell(random, layout), draw_cell(random, layout)};
            excess.add(must(grid.find_path(ends.from, ends.to, {.quick = true})).cost,
                       must(grid.find_path(ends.from, ends.to)).cost);
        }
    });
    excess.expect_within_promise();
}

TEST(QuickPaths, OnCellsStayNearTheCheapestThroughRandomEdits) {
    Excess excess;
    for_each_seed(8, [&](Random& random) {
        const GridLayout layout{.columns = 150, .rows = 130, .shape = random_shape(random)};
        CellMap map = random_map(random, layout);
        paint_areas(random, map);
        paint_costs(random, map);
        const Movement movement = random_movement(random, layout.shape);
        Grid grid = grid_of(map);
        for (int round = 0; round < 3; ++round) {
            const PlainGrid plain{map, movement};
            for (int trip = 0; trip < 8; ++trip) {
                const CellPathEnds ends{draw_cell(random, layout), draw_cell(random, layout)};
                const GridPath exact = must(grid.find_path(ends.from, ends.to, {movement, 20}));
                const GridPath quick = must(
                    grid.find_path(ends.from, ends.to, {.movement = movement, .snap_distance = 20, .quick = true}));
                ASSERT_EQ(quick.status, exact.status);
                EXPECT_EQ(quick.cells.empty() ? "" : step_fault(plain, quick), "");
                excess.add(quick.cost, exact.cost);
            }
            for (int edit = 0; edit < 20; ++edit) {
                const CellEdit change = random_edit(random, map);
                map.fill(change.first, change.last, change.data);
                must(grid.fill(change.first, change.last, change.data));
            }
        }
    });
    excess.expect_within_promise();
}

} // namespace
} // namespace wend::test

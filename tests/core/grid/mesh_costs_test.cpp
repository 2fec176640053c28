// A cell's own cost counts on its grid's mesh, as it does cell by cell.
#include "grid_checks.hpp"

namespace wend::test {
namespace {

/// 21 by 11 cells, with a swamp across the straight way that leaves a dry strip along the top.
CellMap swamp(float cost) {
    CellMap map = open_map({.columns = 21, .rows = 11});
    map.fill({8, 0}, {12, 8}, {.cost = cost});
    return map;
}

constexpr Vec3 west_bank{0.5, 0, 0.5};
constexpr Vec3 east_bank{20.5, 0, 0.5};
const double way_round = (2 * std::hypot(7.5, 8.5)) + 5;

NavMesh mesh_of(const CellMap& map, double radius = 0) { return must(cut(surface_from_grid(grid_of(map)), radius)); }

/// Sums the cells' costs in small steps. On a border it takes the cheaper cell.
double cost_over_cells(const Path& path, const Grid& grid) {
    const double beside = grid.layout().cell_size / 500;
    double sum = 0;
    for (std::size_t leg = 1; leg < path.points.size(); ++leg) {
        const Vec3 from = path.points[leg - 1];
        const Vec3 along = path.points[leg] - from;
        const double size = std::hypot(along.x, along.z);
        const int steps = 1 + static_cast<int>(size / beside / 2);
        for (int step = 0; step < steps && size > 0; ++step) {
            double least = infinity;
            for (const Vec3 off : {Vec3{1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}, Vec3{-1, 0, -1}}) {
                const Vec3 at = from + (along * ((step + 0.5) / steps)) + (off * beside);
                const CellData cell = grid.at(must(grid.cell_at(at)));
                least = cell.open ? std::min<double>(least, cell.cost) : least;
            }
            sum += least < infinity ? least * size / steps : 0;
        }
    }
    return sum;
}

TEST(CostsOnAGridsMesh, SendAPathRoundDearCellsOrThroughCheapOnes) {
    const Path round = must(mesh_of(swamp(10)).find_path(west_bank, east_bank));
    EXPECT_NEAR(round.cost, way_round, 0.01);
    EXPECT_NEAR(round.length, way_round, 0.01);
    for (const float cost : {0.3F, 1.1F, 2.0F}) {
        const Path through = must(mesh_of(swamp(cost)).find_path(west_bank, east_bank));
        EXPECT_NEAR(through.length, 20, 0.01);
        EXPECT_NEAR(through.cost, 15 + (5 * cost), 0.01);
    }
}

TEST(CostsOnAGridsMesh, CountAtBothEndsOfTheirRangeAndWhereAllAreAlike) {
    for (const float cost : {1e-6F, 3.0F, 1e6F}) {
        CellMap map = swamp(1);
        map.fill({0, 0}, {20, 10}, {.cost = cost});
        const NavMesh mesh = mesh_of(map);
        must(mesh.prepare());
        EXPECT_NEAR(must(mesh.find_path(west_bank, east_bank)).cost / cost, 20, 1e-3);
    }
}

TEST(CostsOnAGridsMesh, MultiplyThoseOfAFilter) {
    CellMap map = swamp(1);
    map.fill({8, 0}, {12, 10}, {.area = 2, .cost = 3});
    const NavMesh mesh = mesh_of(map);
    const Filter filter{.costs = {{2, 4}}};
    must(mesh.prepare_for(filter));
    EXPECT_NEAR(must(mesh.find_path(west_bank, east_bank, {.filter = filter})).cost, 15 + (5 * 12), 0.01);
    EXPECT_NEAR(must(mesh.costs_to(west_bank, std::array{east_bank}))[0], 15 + (5 * 3), 0.1);
}

TEST(CostsOnAGridsMesh, AreWhatItsPathsPayAndNoCellPathIsCheaper) {
    for_each_seed(40, [](Random& random) {
        CellMap map = random_map(random, random_layout(random, random_shape(random)));
        paint_costs(random, map);
        SCOPED_TRACE(describe(map));
        const Grid grid = grid_of(map);
        const NavMesh mesh = mesh_of(map);
        for (int trip = 0; trip < 8; ++trip) {
            const Cell from = draw_cell(random, map.layout);
            const Cell to = draw_cell(random, map.layout);
            const GridPath by_cells = must(grid.find_path(from, to));
            if (by_cells.status == PathStatus::complete) {
                SCOPED_TRACE(describe(from, to));
                const Path path = must(mesh.find_path(grid.centre(from), grid.centre(to), {.quick = trip % 2 == 1}));
                ASSERT_EQ(path.status, PathStatus::complete);
                EXPECT_NEAR(path.cost, cost_over_cells(path, grid), (0.01 * path.cost) + (0.02 * map.layout.cell_size));
                EXPECT_LE(path.cost, (1.03 * by_cells.cost) + 1e-3);
            }
        }
    });
}

TEST(CostsOnAGridsMesh, GuideAQuickPathOverManyTiles) {
    CellMap map = open_map({.columns = 400, .rows = 200});
    map.fill({100, 0}, {299, 169}, {.cost = 20});
    const double shortest = (2 * std::hypot(99.5, 169.5)) + 200;
    const Path path = must(mesh_of(map).find_path(west_bank, {399.5, 0, 0.5}, {.quick = true}));
    EXPECT_GT(path.cost, shortest - 0.01);
    EXPECT_LT(path.cost, shortest * 1.03);
}

TEST(CostsOnAGridsMesh, KeepAShapedPathOutOfDearCells) {
    const Path path = must(mesh_of(swamp(10)).find_path(west_bank, east_bank, {.clearance = 1, .corner_radius = 3}));
    EXPECT_NEAR(cost_over_cells(path, grid_of(swamp(10))), path.length, 0.05);
}

TEST(CostsOnAGridsMesh, AreWhatAShapedPathPaysWhereItRunsAlongBorders) {
    for_each_seed(60, [](Random& random) {
        CellMap map = open_map({.columns = 6, .rows = 6});
        for (CellData& cell : map.cells) {
            cell.cost = draw_from(random, std::vector{1.0F, 1.0F, 3.0F, 100.0F});
        }
        const Grid grid = grid_of(map);
        const NavMesh mesh = mesh_of(map);
        for (int trip = 0; trip < 10; ++trip) {
            const Vec3 from = grid.centre(draw_cell(random, map.layout));
            const Vec3 to = grid.centre(draw_cell(random, map.layout));
            const Path path =
                must(mesh.find_path(from, to, {.clearance = 0.4 * (trip % 2), .corner_radius = trip % 3 * 0.5}));
            EXPECT_NEAR(path.cost, cost_over_cells(path, grid), 0.02 * path.cost + 0.05) << from << to << trip;
        }
    });
}

TEST(CostsOnAGridsMesh, SendAMarchingGroupRoundGroundThatTurnsDear) {
    for (const bool by_volume : {false, true}) {
        World world{grid_of(open_map({.columns = 60, .rows = 40}))};
        std::vector<AgentId> members;
        for (int rank = 0; rank < 5; ++rank) {
            for (int file = 0; file < 6; ++file) {
                members.push_back(must(world.add_agent(
                    {.position = {3 + 1.2 * file, 0, 15 + 1.2 * rank}, .filter = {.costs = {{7, 100}}}})));
            }
        }
        must(world.send_group(must(world.add_group(members, {.formation = Formation::box})), {52, 0, 18}));
        for (int step = 0; step < 1200; ++step) {
            if (step == 40 && by_volume) {
                must(world.add_area_volume({.outline = {{25, 8}, {35, 8}, {35, 32}, {25, 32}}, .area = 7}));
            } else if (step == 40) {
                must(world.fill_cells({25, 8}, {34, 31}, {.cost = 100}));
            }
            must(world.step(1.0 / 30));
            for (const AgentId id : members) {
                const Vec3 at = must(world.agent(id)).position;
                ASSERT_FALSE(at.x > 26 && at.x < 34 && at.z > 9 && at.z < 31) << at << by_volume;
            }
        }
        EXPECT_EQ(must(world.agent(members.back())).state, AgentState::arrived);
    }
}

TEST(CostsOnAGridsMesh, AreSavedAndPlacedWithTheSurface) {
    const Surface loaded = must(Surface::from_bytes(surface_from_grid(grid_of(swamp(10))).to_bytes()));
    EXPECT_NEAR(must(must(cut(loaded, 0)).find_path(west_bank, east_bank)).cost, way_round, 0.01);

    World world{surface_from_grid(grid_of(swamp(1)))};
    must(world.add_surface(loaded, {{100, 0, 0}, 90}));
    EXPECT_NEAR(must(must(world.mesh(0)).find_path({99.5, 0, 0.5}, {99.5, 0, 20.5})).cost, way_round, 0.01);
}

TEST(CostsOnAGridsMesh, LastUnderVolumesAndBesideObstaclesAndFollowEdits) {
    World world{grid_of(swamp(1))};
    const auto cost = [&] { return must(must(world.mesh(0)).find_path(west_bank, east_bank)).cost; };
    EXPECT_NEAR(cost(), 20, 0.01);
    must(world.fill_cells({8, 0}, {12, 8}, {.cost = 2}));
    must(world.add_area_volume({.outline = {{5, -1}, {10.5, -1}, {10.5, 3}, {5, 3}}, .area = 7}));
    must(world.add_obstacle({.pose = {{11, 0, 2.5}}}));
    EXPECT_NEAR(cost(), 25, 0.01);
    must(world.fill_cells({8, 0}, {12, 8}, {}));
    EXPECT_NEAR(cost(), 20, 0.01);
}

TEST(CostsOnAGridsMesh, SendAnAgentRoundCellsThatTurnDearOnItsWay) {
    World world{grid_of(swamp(1))};
    const AgentId id = must(world.add_agent({.position = west_bank}));
    must(world.set_destination(id, east_bank));
    must(world.step(0.1));
    must(world.fill_cells({8, 0}, {12, 8}, {.cost = 10}));
    World restored = must(World::from_snapshot(world.snapshot()));
    for (int step = 0; step < 400; ++step) {
        must(world.step(0.05));
        must(restored.step(0.05));
        const Vec3 at = must(world.agent(id)).position;
        EXPECT_FALSE(at.x > 8.3 && at.x < 12.7 && at.z < 8.7) << at;
    }
    EXPECT_EQ(must(world.agent(id)).state, AgentState::arrived);
    EXPECT_EQ(restored.hash(), world.hash());
}

} // namespace
} // namespace wend::test

// Small floors on which path finders are known to go wrong.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/level_parts.hpp"
#include "support/mesh_faults.hpp"
#include "support/random_floors.hpp"

#include <algorithm>

namespace wend::test {
namespace {

TEST(PathCases, ManySmallPolygonsOnOneSideDoNotSwayTheRoute) {
    Floor floor = open_floor({40, 40});
    floor.holes = {rectangle({18, 12}, {22, 30})};
    for (int post = 0; post < 20; ++post) {
        floor.holes.push_back(outline_of({{6 + (1.4 * post), 2.2 + (1.4 * (post % 5))}, {0.4, 0.4}}));
    }
    const Route route{4 + (2 * std::hypot(13, 8)), 4};
    for (const std::uint32_t tile_cells : {8U, 13U, 24U, 32U, 64U, 128U, 1024U}) {
        SCOPED_TRACE(describe("tile", tile_cells));
        const NavMesh mesh = exact_mesh(floor, 0, {.tile_cells = tile_cells});
        EXPECT_TRUE(matches(must(mesh.find_path({5, 0, 20}, {35, 0, 20})), route));
        EXPECT_TRUE(matches(must(mesh.find_path({35, 0, 20}, {5, 0, 20})), route));
    }
}

TEST(PathCases, AFloorOfSeparateSquaresGivesOneSegment) {
    Floor floor;
    Triangles sheets;
    for (int x = 0; x < 20; ++x) {
        for (int z = 0; z < 20; ++z) {
            floor.outlines.push_back(rectangle({x + 0.0, z + 0.0}, {x + 1.0, z + 1.0}));
            add_sheet(sheets, floor.outlines.back());
        }
    }
    for (const Surface& surface : {must(surface_from_floor(floor)), must(surface_from_navmesh(sheets)),
                                   must(surface_from_floor(floor, {.tile_cells = 12}))}) {
        const Path path = must(must(cut(surface, 0)).find_path({0.5, 0, 0.5}, {19.5, 0, 7.5}));
        EXPECT_TRUE(matches(path, Route{std::hypot(19, 7), 2}));
        EXPECT_EQ(path.points.size(), 2U);
    }
}

const Bounds corridor{{0, 0}, {4, 0.8}};
const Bounds recess{{1.8, 0.8}, {2.15, 0.9}};

bool in_corridor(Vec2 point) {
    return std::ranges::any_of(std::array{corridor, recess}, [&](const Bounds& part) {
        return std::max({part.min.x - point.x, part.min.y - point.y, point.x - part.max.x, point.y - part.max.y}) <=
               default_pitch;
    });
}

bool stays_in_corridor(const Path& path) {
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Segment leg{plan(path.points[i - 1]), plan(path.points[i])};
        const auto into_recess = crossing(leg, {{-1, 0.8}, {5, 0.8}}, default_pitch);
        if (!in_corridor(leg.from) || !in_corridor(leg.to) ||
            (into_recess && !in_corridor(*into_recess + Vec2{0, 0.05}))) {
            return false;
        }
    }
    return true;
}

std::vector<Vec2> corridor_lattice() {
    std::vector<Vec2> points;
    for (int x = 0; x <= 80; ++x) {
        for (int z = 0; z <= 18; ++z) {
            points.push_back({x / 20.0, z / 20.0});
        }
    }
    std::erase_if(points, [](Vec2 point) { return !in_corridor(point); });
    return points;
}

TEST(PathCases, AllPairsInACorridorWithARecess) {
    const Floor floor{.outlines = {rectangle(corridor.min, corridor.max), rectangle(recess.min, recess.max)}};
    const NavMesh mesh = exact_mesh(floor, 0);
    const VisibilityGraph graph{walls_of(floor)};
    const std::vector<Vec2> points = corridor_lattice();
    ASSERT_EQ(points.size(), (81U * 17) + (8 * 2));
    Path path;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            const bool forward = (a + b) % 2 == 0;
            const Vec2 from = points[forward ? a : b];
            const Vec2 to = points[forward ? b : a];
            must(mesh.find_path(lift(from), lift(to), {}, path));
            ASSERT_TRUE(matches(path, graph.shortest(from, to))) << from << " to " << to;
            ASSERT_TRUE(stays_in_corridor(path)) << from << " to " << to;
        }
    }
}

TEST(PathCases, ALargeMazeIsSolvedUnlessABudgetStopsIt) {
    Random random{1};
    const NavMesh mesh = exact_mesh(random_maze(random, 125), 0.5);
    const Vec3 entrance{2, 0, 2};
    const Vec3 exit{498, 0, 498};
    EXPECT_EQ(mesh.info().islands, 1U);
    EXPECT_TRUE(walks(mesh, entrance, exit));
    EXPECT_GT(must(mesh.find_path(entrance, exit)).plan_length, 2 * distance(entrance, exit));
    EXPECT_EQ(must(mesh.find_path(entrance, exit, {.budget = 500})).status, PathStatus::over_budget);
}

double z_at_the_wall(const Path& path) {
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        if (path.points[i].x >= 20) {
            const Vec3 before = path.points[i - 1];
            return between(before, path.points[i], (20 - before.x) / (path.points[i].x - before.x)).z;
        }
    }
    return not_a_number;
}

TEST(PathCases, EachRadiusTakesTheNearestDoorThatFits) {
    Floor floor = open_floor({40, 20});
    floor.holes = {rectangle({19.9, 0}, {20.1, 2.5}), rectangle({19.9, 3.5}, {20.1, 6.75}),
                   rectangle({19.9, 9.25}, {20.1, 13.5}), rectangle({19.9, 18.5}, {20.1, 20})};
    const Surface surface = must(surface_from_floor(floor));
    const auto path_for = [&](double radius, PathStatus status) {
        const Path path = must(must(cut(surface, radius)).find_path({5, 0, 4}, {35, 0, 4}));
        EXPECT_EQ(path.status, status) << "radius " << radius;
        EXPECT_GE(clearance_of(path, walls_of(floor)), radius - (2 * default_pitch)) << "radius " << radius;
        return path;
    };
    EXPECT_NEAR(z_at_the_wall(path_for(0.4, PathStatus::complete)), 3, 0.5);
    EXPECT_NEAR(z_at_the_wall(path_for(1, PathStatus::complete)), 8, 1.25);
    EXPECT_NEAR(z_at_the_wall(path_for(2, PathStatus::complete)), 16, 2.5);
    EXPECT_LT(path_for(3, PathStatus::partial).points.at(1).x, 20);
}

TEST(PathCases, NoPathSqueezesBetweenHolesThatTouch) {
    Floor floor = open_floor({5, 5});
    floor.holes = {rectangle({2, 1}, {3, 2}), rectangle({1, 2}, {2, 3})};
    for (const std::uint32_t tile_cells : {8U, 12U, 128U}) {
        const NavMesh mesh = exact_mesh(floor, 0, {.tile_cells = tile_cells});
        SCOPED_TRACE(describe("tile", tile_cells));
        EXPECT_EQ(mesh_faults(mesh), "");
        EXPECT_TRUE(matches(must(mesh.find_path({1.5, 0, 1.5}, {2.5, 0, 2.5})), Route{2 + std::numbers::sqrt2, 5}));
        EXPECT_TRUE(found(mesh.raycast({1.5, 0, 1.5}, {2.5, 0, 2.5})).hit);
    }
}

} // namespace
} // namespace wend::test

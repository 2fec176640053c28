// Paths on random exact floors, against a visibility graph.
#include "checks.hpp"
#include "support/floor_walls.hpp"
#include "support/mesh_faults.hpp"
#include "support/plain_mesh.hpp"
#include "support/random_floors.hpp"

namespace wend::test {
namespace {

/// The floor cut at a small, a middling and the default tile size, and the last once more, prepared.
std::vector<NavMesh> tilings_of(const Floor& floor, double radius, std::uint32_t smallest) {
    std::vector<NavMesh> meshes;
    for (const std::uint32_t tile_cells : {smallest, 3 * smallest, 128U}) {
        meshes.push_back(exact_mesh(floor, radius, {.tile_cells = tile_cells}));
        EXPECT_EQ(mesh_faults(meshes.back()), "") << "tile " << tile_cells;
    }
    meshes.push_back(must(cut(meshes.back().surface(), meshes.back().info().radius)));
    must(meshes.back().prepare());
    return meshes;
}

void expect_on_every_tiling(const std::vector<NavMesh>& meshes, Vec2 from, Vec2 to, std::optional<Route> route) {
    for (const NavMesh& mesh : meshes) {
        EXPECT_TRUE(matches(must(mesh.find_path(lift(from), lift(to))), route))
            << from << " to " << to << ", tile " << mesh.surface().info().tile_cells;
    }
}

TEST(PathReference, RandomFloorsAtRadiusZero) {
    for_each_seed(25, [](Random& random) {
        const Floor floor = random_floor(random);
        const VisibilityGraph graph{walls_of(floor)};
        const auto meshes = tilings_of(floor, 0, 8 + static_cast<std::uint32_t>(draw_index(random, 12)));
        for (int pair = 0; pair < 40 && !HasFailure(); ++pair) {
            const Segment trip{draw_on(random, floor), draw_on(random, floor)};
            expect_on_every_tiling(meshes, trip.from, trip.to, graph.shortest(trip.from, trip.to));
        }
    });
}

/// Vertices, middles of edges and centres of cells, wherever they belong to just one piece of floor.
std::vector<Vec2> half_lattice(const Floor& floor, const VisibilityGraph& graph, int side) {
    const std::vector<Segment> walls = walls_of(floor);
    std::vector<Vec2> points;
    for (int x = 0; x <= 2 * side; ++x) {
        for (int z = 0; z <= 2 * side; ++z) {
            const Vec2 point{x / 2.0, z / 2.0};
            if ((distance_to(walls, point) < 1e-9 || on_floor(floor, point)) && !graph.is_pinched(point)) {
                points.push_back(point);
            }
        }
    }
    return points;
}

TEST(PathReference, LatticeFloorsWithEndsOnVerticesAndEdges) {
    for_each_seed(25, [](Random& random) {
        const int side = 12;
        const Floor floor = random_lattice_floor(random, side);
        const VisibilityGraph graph{walls_of(floor)};
        const std::vector<Vec2> ends = half_lattice(floor, graph, side);
        // Tiles of 12 cells put their borders along walls, and tiles of 9 through the middles of holes.
        const auto meshes = tilings_of(floor, 0, draw_from(random, std::array{8U, 9U, 12U}));
        for (int pair = 0; pair < 80 && !HasFailure(); ++pair) {
            const Segment trip{draw_from(random, ends), draw_from(random, ends)};
            expect_on_every_tiling(meshes, trip.from, trip.to, graph.shortest(trip.from, trip.to));
        }
    });
}

TEST(PathReference, PathsAreShortestOnTheMeshForAnyRadiusAndTiling) {
    for_each_seed(20, [](Random& random) {
        const Floor floor = random_floor(random);
        const double radius = draw(random, 0.05, 1);
        const NavMesh untiled = exact_mesh(floor, radius, {.tile_cells = 1024});
        const PlainMesh plain{untiled};
        const VisibilityGraph graph{plain.walls()};
        const auto meshes = tilings_of(floor, radius, 8 + static_cast<std::uint32_t>(draw_index(random, 12)));
        for (int pair = 0; pair < 30 && !HasFailure(); ++pair) {
            const Segment trip{plan(plain.draw_point(random)), plan(plain.draw_point(random))};
            expect_on_every_tiling(meshes, trip.from, trip.to, graph.shortest(trip.from, trip.to));
        }
    });
}

TEST(PathReference, PathsKeepTheRadiusFromTheInputPolygons) {
    for_each_seed(25, [](Random& random) {
        const Floor floor = random_floor(random);
        const std::vector<Segment> walls = walls_of(floor);
        const double radius = draw(random, 0.05, 1.2);
        const NavMesh mesh = exact_mesh(floor, radius, {.tile_cells = draw_from(random, std::array{8U, 40U, 128U})});
        const PlainMesh plain{mesh};
        for (int pair = 0; pair < 30; ++pair) {
            const std::array ends{plain.draw_point(random), plain.draw_point(random)};
            ASSERT_TRUE(on_floor(floor, plan(ends[0]))) << ends[0];
            ASSERT_GE(clearance_of(must(mesh.find_path(ends[0], ends[1])), walls), radius - (default_cell / 4))
                << ends[0] << " to " << ends[1];
        }
    });
}

/// A mitred box is a larger box, so the boxes grown a little more than the radius bound every path from above.
TEST(PathReference, PathsAreNoLongerThanRoundSlightlyLargerBoxes) {
    for_each_seed(20, [](Random& random) {
        const std::vector<Block> blocks = random_blocks(random, 20);
        const NavMesh mesh = exact_mesh(floor_round(blocks), draw(random, 0.1, 1), {.tile_cells = 40});
        const Floor shrunk = floor_round(blocks, mesh.info().radius + (default_cell / 4));
        const VisibilityGraph graph{walls_of(shrunk)};
        for (int pair = 0; pair < 30; ++pair) {
            const Segment trip{draw_on(random, shrunk), draw_on(random, shrunk)};
            if (const auto bound = graph.shortest(trip.from, trip.to)) {
                ASSERT_TRUE(walks(mesh, lift(trip.from), lift(trip.to)));
                ASSERT_LE(must(mesh.find_path(lift(trip.from), lift(trip.to))).plan_length,
                          bound->length + (4 * default_pitch))
                    << trip.from << " to " << trip.to;
            }
        }
    });
}

} // namespace
} // namespace wend::test

// Levels that put many storeys, triangles or walls into one place get the same floor as plain ones would.
#include "checks.hpp"
#include "placement.hpp"
#include "support/dense_levels.hpp"
#include "support/mesh_faults.hpp"

#include <wend/world.hpp>

#include <algorithm>

namespace wend::test {
namespace {

Triangles in_random_order(Triangles level, Random& random) {
    level.areas.clear();
    for (std::size_t size = level.indices.size(); size > 1; --size) {
        std::swap(level.indices[size - 1], level.indices[draw_index(random, size)]);
    }
    return level;
}

Surface baked_unchecked(const Triangles& level, const Placement& place) {
    return must(bake(transformed(level, place), {.check_level = false}));
}

TEST(DenseLevels, EveryStoreyOfATowerHasItsFloor) {
    for_each_seed(8, [](Random& random) {
        const Tower tower{.floors = 24,
                          .side = 14,
                          .has_slabs = one_in(random, 2),
                          .has_walls = one_in(random, 2),
                          .has_pillars = one_in(random, 2),
                          .has_stairs = one_in(random, 2)};
        const Placement place{random};
        const Triangles level = one_in(random, 2) ? level_of(tower) : in_random_order(level_of(tower), random);
        const NavMesh mesh = must(cut(baked_unchecked(level, place), 0.5));
        EXPECT_EQ(mesh_faults(mesh), "");
        for (int floor = 0; floor < tower.floors; ++floor) {
            SCOPED_TRACE(describe("floor", floor));
            const double height = floor * Tower::storey;
            EXPECT_TRUE(place.goes_straight(mesh, {1, height, 3.8}, {13, height, 3.8}));
            EXPECT_TRUE(walks(mesh, place({1, height, 3.8}), place({1, height, 13})));
            EXPECT_EQ(must(mesh.connected(place({1, 0, 13}), place({1, height, 13}))), tower.has_stairs || floor == 0);
        }
    });
}

TEST(DenseLevels, AWallOfManyStoreysIsMeasuredToItsTop) {
    for_each_seed(4, [](Random& random) {
        const Tower tower{.floors = 20, .side = 8, .has_walls = true};
        const Placement place{random};
        const double top = place({0, tower.floors * Tower::storey, 0}).y;
        int walls = 0;
        for (const OutlineEdge& edge : baked_unchecked(level_of(tower), place).outline()) {
            if (edge.cause == EdgeCause::wall && plan_distance(edge.from, edge.to) > 1) {
                EXPECT_NEAR(edge.top, top, 0.01);
                ++walls;
            }
        }
        EXPECT_GE(walls, 4 * tower.floors);
    });
}

TEST(DenseLevels, AStatueTakesTheFloorThatHasNoHeadroom) {
    for_each_seed(6, [](Random& random) {
        const Statue statue{.triangles = 30'000,
                            .bumps = draw_from(random, std::array{0.0, 0.1}),
                            .roughness = draw_from(random, std::array{0.0, 0.01})};
        const Placement place{random};
        const NavMesh mesh =
            place.mesh_of(one_in(random, 2) ? level_of(statue) : in_random_order(level_of(statue), random));
        EXPECT_EQ(mesh_faults(mesh), "");
        const Vec2 middle{Statue::ground_side / 2, Statue::ground_side / 2};
        const double free_from = Statue::radius + 0.5;
        for (int turn = 0; turn < 24; ++turn) {
            const auto stands_at = [&](double out) {
                return stands_on(mesh, place(lift(middle + heading(15 * turn) * out)), 0.001);
            };
            const double mitres = statue.bumps + statue.roughness > 0 ? 0.3 : 0;
            EXPECT_TRUE(stands_at(free_from + statue.bumps + statue.roughness + mitres + half_cell));
            EXPECT_FALSE(stands_at(free_from - statue.bumps - statue.roughness - half_cell));
        }
    });
}

// Small tiles have too few walls each for any to be buried.
TEST(DenseLevels, AThicketLeavesTheSameFloorHoweverItIsTiled) {
    for_each_seed(4, [](Random& random) {
        const Placement place{random};
        const double radius = draw(random, 0.25, 0.6);
        Floor floor;
        const auto placed = [&](Outline outline) {
            for (Vec2& corner : outline) {
                corner = plan(place(lift(corner)));
            }
            return outline;
        };
        floor.outlines.push_back(placed(rectangle({0, 0}, {14, 14})));
        for (int blade = 0; blade < 700; ++blade) {
            floor.holes.push_back(placed(outline_of({draw_point(random, 2, 12), {0.1, 0.01}, draw(random, 0, 360)})));
        }
        const NavMesh whole = exact_mesh(floor, radius, {.tile_cells = 512});
        const NavMesh tiled = exact_mesh(floor, radius, {.tile_cells = 8});
        EXPECT_EQ(mesh_faults(whole), "");
        EXPECT_NEAR(whole.info().floor_area, tiled.info().floor_area, 0.01);
    });
}

TEST(DenseLevels, CarvingAmongBladesKeepsClearOfThemAndIsUndone) {
    for_each_seed(4, [](Random& random) {
        const Blades blades{.count = 1200,
                            .length = draw_from(random, std::array{0.05, 0.4}),
                            .are_turned = !one_in(random, 3),
                            .lean = draw_from(random, std::array{0.0, 0.2})};
        const Placement place{random};
        const Triangles level = level_of(blades);
        World world(place.baked(level));
        const NavMesh mesh = must(world.mesh(0.5));
        const MeshInfo before = mesh.info();
        const Vec3 at = place({1.3, 0, draw(random, 3, 17)});
        const ObstacleId crate = must(world.add_obstacle({BoxShape{{1, 1, 1}}, {at, draw(random, 0, 90)}}));
        must(world.step(0));
        EXPECT_EQ(mesh_faults(mesh), "");
        EXPECT_FALSE(stands_on(mesh, at));
        EXPECT_LT(mesh.info().floor_area, before.floor_area);
        for (const Vec3 vertex : level.vertices) {
            EXPECT_TRUE(vertex.y == 0 || !stands_on(mesh, place(lift(plan(vertex))), 0.5 - half_cell)) << vertex;
        }
        must(world.remove_obstacle(crate));
        must(world.step(0));
        EXPECT_EQ(mesh.info().floor_area, before.floor_area);
        EXPECT_EQ(mesh.info().polygons, before.polygons);
    });
}

} // namespace
} // namespace wend::test

// World::line_of_sight in scenes whose answers are plain.
#include "checks.hpp"
#include "support/level_parts.hpp"

namespace wend::test {
namespace {

// Where a scene, which is written Y-up in metres, is put.
struct SightSetting {
    const char* name = "";
    Vec3 offset{};
    bool has_storey_below = false;
    Up up = Up::y;
    double unit = 1;
    std::uint32_t tile_cells = 128;
    bool keeps_triangles = true;

    friend std::ostream& operator<<(std::ostream& out, const SightSetting& setting) { return out << setting.name; }
};

class SightLines : public testing::TestWithParam<SightSetting> {
protected:
    static Vec3 placed(Vec3 point) {
        const Vec3 moved = (point + GetParam().offset) * (1 / GetParam().unit);
        return GetParam().up == Up::z ? to_z_up(moved) : moved;
    }
    static double scaled(double metres) { return metres / GetParam().unit; }
    static BakeSettings settings() {
        return {.up = GetParam().up,
                .unit = GetParam().unit,
                .tile_cells = GetParam().tile_cells,
                .sight = GetParam().keeps_triangles};
    }
    static Surface baked(Triangles level) {
        if (GetParam().has_storey_below) {
            add_ground(level, {0, 0}, {20, 20}, -8);
            add_box(level, block_between({9, 0}, {9.5, 20}), -8, -4);
        }
        return must(bake(transformed(std::move(level), placed), settings()));
    }
    static Triangles yard() {
        Triangles level;
        add_ground(level, {0, 0}, {20, 20});
        return level;
    }
    static void expect_hit(World& world, Vec3 from, Vec3 to, Vec3 position, Vec3 normal, ObstacleId obstacle = {}) {
        SCOPED_TRACE(describe(from, to));
        const RayHit hit = must(world.cast_ray(placed(from), placed(to)));
        EXPECT_TRUE(hit.hit);
        EXPECT_LT(distance(hit.position, placed(position)), scaled(0.01)) << hit.position;
        EXPECT_NEAR(hit.distance, scaled(distance(from, position)), scaled(0.01));
        EXPECT_LT(distance(hit.normal, GetParam().up == Up::z ? to_z_up(normal) : normal), 0.01) << hit.normal;
        EXPECT_EQ(hit.obstacle, obstacle);
    }
    static bool sees(World& world, Vec3 from, Vec3 to) {
        const bool is_clear = must(world.line_of_sight(placed(from), placed(to)));
        EXPECT_EQ(must(world.line_of_sight(placed(to), placed(from))), is_clear) << from << to;
        EXPECT_NE(must(world.cast_ray(placed(from), placed(to))).hit, is_clear) << from << to;
        return is_clear;
    }
};

std::vector<SightSetting> sight_settings(bool keeps_triangles) {
    std::vector settings{SightSetting{"plain"}, SightSetting{"far", {40000, 900, -70000}},
                         SightSetting{"upstairs", {0, 8, 0}, true},
                         SightSetting{.name = "z_up_in_cm", .up = Up::z, .unit = 0.01},
                         SightSetting{.name = "small_tiles", .tile_cells = 8}};
    for (SightSetting& setting : settings) {
        setting.keeps_triangles = keeps_triangles;
    }
    return settings;
}

INSTANTIATE_TEST_SUITE_P(ByTriangles, SightLines, testing::ValuesIn(sight_settings(true)),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(ByOutlines, SightLines, testing::ValuesIn(sight_settings(false)),
                         testing::PrintToStringParamName());

TEST_P(SightLines, WallsBlockUpToTheirTops) {
    Triangles level = yard();
    add_box(level, block_between({9, 1}, {10, 5}), 0, 3);
    add_box(level, block_between({9, 7}, {9.3, 11}), 0, 1);
    add_thin_wall(level, {{9, 13}, {9.5, 18}}, 0, 2.5);
    World world{baked(level)};
    EXPECT_FALSE(sees(world, {4, 1.6, 3}, {15, 1.6, 3}));
    EXPECT_TRUE(sees(world, {4, 3.3, 3}, {15, 3.3, 3}));
    EXPECT_TRUE(sees(world, {4, 1.6, 6}, {15, 1.6, 6}));
    EXPECT_TRUE(sees(world, {4, 1.6, 9}, {15, 1.6, 9}));
    EXPECT_FALSE(sees(world, {4, 1.6, 9}, {10, 0.3, 9}));
    EXPECT_FALSE(sees(world, {4, 1.6, 15}, {15, 1.6, 15}));
    EXPECT_TRUE(sees(world, {4, 1.6, 15}, {15, 4.5, 15}));
    EXPECT_TRUE(sees(world, {4, 1.6, 15}, {7, 0, 2}));
    EXPECT_TRUE(sees(world, {4, 1.6, 15}, {4, 1.6, 15}));
}

TEST_P(SightLines, PitsAndGapsDoNotBlock) {
    Triangles level;
    add_box(level, block_between({0, 0}, {7, 20}), -3, 0);
    add_box(level, block_between({13, 0}, {20, 20}), -3, 0);
    add_ground(level, {7, 0}, {13, 10}, -3);
    World world{baked(level)};
    EXPECT_TRUE(sees(world, {3, 1.6, 5}, {17, 1.6, 5}));
    EXPECT_TRUE(sees(world, {3, 1.6, 15}, {17, 1.6, 15}));
    EXPECT_TRUE(sees(world, {10, 1.6, 15}, {-30, 1.6, 40}));
    EXPECT_TRUE(sees(world, {6, 1.6, 5}, {11, -1.4, 5}));
    EXPECT_FALSE(sees(world, {1, 1.6, 5}, {8, -1.4, 5}));
}

TEST_P(SightLines, OneSeesDownFromABalconyButNotThroughIt) {
    Triangles level = yard();
    add_box(level, block_between({0, 0}, {8, 20}), 3.8, 4);
    add_box(level, block_between({7.8, 10}, {8, 20}), 4, 5);
    add_box(level, block_between({4, 1}, {4.3, 4}), 0, 3.8);
    World world{baked(level)};
    EXPECT_TRUE(sees(world, {7, 5.6, 7}, {14, 1.6, 7}));
    EXPECT_FALSE(sees(world, {2, 5.6, 7}, {10, 1.6, 7}));
    EXPECT_FALSE(sees(world, {2, 5.6, 7}, {2, 1.6, 7}));
    EXPECT_TRUE(sees(world, {7.5, 5.6, 15}, {16, 1.6, 15}));
    EXPECT_FALSE(sees(world, {6, 5.6, 15}, {14, 1.6, 15}));
    EXPECT_TRUE(sees(world, {2, 1.6, 15}, {16, 1.6, 15}));
    EXPECT_FALSE(sees(world, {2, 1.6, 2}, {7, 1.6, 2}));
    EXPECT_TRUE(sees(world, {2, 5.6, 2}, {7, 5.6, 2}));
}

TEST_P(SightLines, OneSeesOverAndUnderATableButNotThroughTheFloorBeneathIt) {
    Triangles level = yard();
    add_box(level, block_between({8, 4}, {9.5, 12}), 0.8, 1.1);
    World world{baked(level)};
    EXPECT_TRUE(sees(world, {4, 1.6, 8}, {14, 1.6, 8}));
    EXPECT_TRUE(sees(world, {4, 0.4, 8}, {14, 0.4, 8}));
    EXPECT_FALSE(sees(world, {4, 0.95, 8}, {14, 0.95, 8}));
    EXPECT_FALSE(sees(world, {4.75, 1.6, 8}, {12.75, -1.8, 8}));
}

TEST_P(SightLines, CrestsAndStairsBlock) {
    Triangles level;
    add_terrain(level, 20, 1, [](Vec2 at) { return std::max(0.0, 2.5 - (0.5 * distance(at, {10, 6}))); });
    add_stairs(level, {.foot = {6, 0, 16}}, 15);
    World world{baked(level)};
    EXPECT_FALSE(sees(world, {2, 1.6, 6}, {18, 1.6, 6}));
    EXPECT_TRUE(sees(world, {2, 1.6, 6}, {10, 4.1, 6}));
    EXPECT_TRUE(sees(world, {2, 1.6, 9}, {18, 1.6, 9}));
    EXPECT_FALSE(sees(world, {2, 1.6, 16}, {18, 1.6, 16}));
    EXPECT_TRUE(sees(world, {2, 1.6, 16}, {11.8, 4.6, 16}));
    EXPECT_TRUE(sees(world, {7, 1.6, 13}, {7, 1.6, 19}));
    EXPECT_FALSE(sees(world, {11, 1.6, 13}, {11, 1.6, 19}));
}

TEST_P(SightLines, GroundThatIsTooSteepBlocksWhereItRises) {
    const auto ridge = [](double height) {
        Triangles level;
        add_terrain(level, 20, 0.5, [=](Vec2 at) { return height * std::max(0.0, 1 - (std::abs(at.x - 10) / 2)); });
        return baked(level);
    };
    World hill{ridge(3)};
    EXPECT_FALSE(sees(hill, {3, 1.6, 9}, {17, 1.6, 11}));
    EXPECT_TRUE(sees(hill, {3, 3.5, 9}, {17, 3.5, 11}));
    EXPECT_TRUE(sees(hill, {3, 1.6, 2}, {7, 1.6, 18}));
    // A bank at the foot of a cliff hides that from the lower floor.
    Triangles level = yard();
    add_ramp(level, {.foot = {7.5, 0, 10}, .width = 20, .run = 0.5, .rise = 0.8});
    add_ramp(level, {.foot = {12.5, 0, 10}, .yaw = 180, .width = 20, .run = 0.5, .rise = 0.8});
    add_box(level, block_between({8, 0}, {12, 20}), 0, 5);
    World cliff{baked(level)};
    EXPECT_FALSE(sees(cliff, {3, 1.6, 9}, {17, 1.6, 11}));
    World ditch{ridge(-3)};
    EXPECT_TRUE(sees(ditch, {3, 1.6, 9}, {17, 0.3, 11}));
}

TEST_P(SightLines, ObstaclesThatCarveBlockByTheirShapesAlsoWhileTheyMove) {
    World world{baked(yard())};
    const double side = scaled(2);
    const ObstacleId crate = must(world.add_obstacle({BoxShape{{side, side, side}}, {placed({10, 0, 3}), 45}}));
    must(world.add_obstacle({CylinderShape{scaled(1), scaled(1)}, {placed({10, 0, 8})}}));
    must(world.add_obstacle({CapsuleShape{scaled(1), scaled(6)}, {placed({10, 0, 12})}}));
    must(world.add_obstacle({CylinderShape{scaled(1), scaled(3)}, {placed({10, 0, 17})}, false}));
    must(world.add_obstacle({CylinderShape{scaled(1), scaled(3)}, {placed({10, 0, 90})}}));
    const auto sees_along = [&](double height, double z) { return sees(world, {2, height, z}, {18, height, z}); };
    EXPECT_FALSE(sees_along(1.95, 4.35));
    EXPECT_TRUE(sees_along(1.95, 4.45));
    EXPECT_TRUE(sees_along(2.05, 3));
    EXPECT_FALSE(sees_along(0.95, 8.95));
    EXPECT_TRUE(sees_along(0.95, 9.05));
    EXPECT_TRUE(sees_along(1.05, 8));
    EXPECT_FALSE(sees_along(1.6, 12.75));
    EXPECT_TRUE(sees_along(1.6, 12.85));
    EXPECT_FALSE(sees(world, {10, 1.95, 10}, {10, 1.95, 14}));
    EXPECT_TRUE(sees_along(1.6, 17));
    EXPECT_FALSE(sees_along(1.6, 90));
    EXPECT_TRUE(sees(world, {2, -2, 3}, {18, -2, 3}));

    const std::vector<std::byte> saved = world.snapshot();
    must(world.move_obstacle(crate, {placed({11, 0, 3})}));
    EXPECT_FALSE(sees_along(1.6, 3));
    EXPECT_TRUE(sees_along(1.6, 4.2));
    must(world.step(1));
    EXPECT_FALSE(sees_along(1.6, 3));
    must(world.remove_obstacle(crate));
    EXPECT_TRUE(sees_along(1.6, 3));
    must(world.restore(saved));
    EXPECT_FALSE(sees_along(1.6, 3));
}

TEST_P(SightLines, ARayGivesTheFirstWallFloorOrObstacle) {
    Triangles level = yard();
    add_box(level, block_between({9, 1}, {10, 19}), 0, 3);
    World world{baked(level)};
    const auto add = [&](const Shape& shape, Vec3 base) {
        return must(world.add_obstacle({.shape = shape, .pose = {placed(base)}}));
    };
    const ObstacleId box = add(BoxShape{Vec3{2, 2, 2} * scaled(1)}, {5, 0, 4});
    const ObstacleId post = add(CylinderShape{scaled(1), scaled(2)}, {5, 0, 14});
    add(CylinderShape{scaled(1), scaled(2)}, {14, 0, 9});
    expect_hit(world, {1, 1, 9}, {19, 1, 9}, {9, 1, 9}, {-1, 0, 0});
    expect_hit(world, {12, 1, 4}, {1, 1, 4}, {10, 1, 4}, {1, 0, 0});
    expect_hit(world, {1, 2, 9}, {5, -2, 9}, {3, 0, 9}, {0, 1, 0});
    expect_hit(world, {1, 1, 4}, {19, 1, 4}, {4, 1, 4}, {-1, 0, 0}, box);
    expect_hit(world, {5, 6, 4.5}, {5, -1, 4.5}, {5, 2, 4.5}, {0, 1, 0}, box);
    expect_hit(world, {1, 1, 14.6}, {8, 1, 14.6}, {4.2, 1, 14.6}, {-0.8, 0, 0.6}, post);
    must(world.move_obstacle(box, {placed({5.05, 0, 4})}));
    expect_hit(world, {1, 1, 4}, {19, 1, 4}, {4.05, 1, 4}, {-1, 0, 0}, box);
    const RayHit graze = must(world.cast_ray(placed({1, 1, 14.6}), placed({8, 1, 14.6})));
    EXPECT_TRUE(must(world.line_of_sight(placed({1, 1, 14.6}), graze.position)));
    EXPECT_FALSE(must(world.cast_ray(graze.position, graze.position + graze.normal * scaled(1))).hit);
    const RayHit miss = must(world.cast_ray(placed({1, 1, 9}), placed({4, 5, 9})));
    EXPECT_FALSE(miss.hit);
    EXPECT_NEAR(miss.distance, scaled(5), 1e-6);
}

TEST_P(SightLines, FollowsTilesThatComeAndGo) {
    Triangles walled = yard();
    add_box(walled, block_between({9, 1}, {10, 19}), 0, 3);
    const Surface before = baked(walled);
    World world{before};
    EXPECT_FALSE(sees(world, {4, 1.6, 9}, {15, 1.6, 9}));
    must(world.remove_tiles({{-infinity, -infinity}, {infinity, infinity}}));
    EXPECT_TRUE(sees(world, {4, 1.6, 9}, {15, 1.6, 9}));
    must(world.install(before));
    EXPECT_FALSE(sees(world, {4, 1.6, 9}, {15, 1.6, 9}));
}

TEST_P(SightLines, WallsOfADrawnNavmeshFillTheirOwnStorey) {
    Triangles level;
    add_ground(level, {0, 0}, {8, 20});
    add_ground(level, {12, 0}, {20, 20});
    add_ground(level, {0, 0}, {20, 20}, 4);
    World world{must(surface_from_navmesh(transformed(level, placed), settings()))};
    EXPECT_FALSE(sees(world, {4, 3.5, 9}, {15, 3.5, 9}));
    EXPECT_TRUE(sees(world, {4, 5.6, 9}, {15, 5.6, 9}));
    EXPECT_TRUE(sees(world, {1, 1.6, 1}, {7, 1.6, 19}));
    EXPECT_FALSE(sees(world, {4, 1.6, 9}, {5, 5.6, 9}));
}

TEST(SightLine, WallsOfExactFloorsHaveNoTop) {
    // Walls on the borders of tiles and off them.
    for (const double x : {8.0, 8.7}) {
        World world{must(
            surface_from_floor({{rectangle({0, 0}, {20, 20})}, {rectangle({x, 4}, {x + 4, 12})}}, {.tile_cells = 24}))};
        EXPECT_FALSE(must(world.line_of_sight({2, 500, 8}, {18, 500, 8})));
        EXPECT_FALSE(must(world.line_of_sight({2, 0, 8}, {x + 1, 0, 8})));
        EXPECT_TRUE(must(world.line_of_sight({2, 0, 8}, {x, 0, 8})));
        EXPECT_TRUE(must(world.line_of_sight({0, 0, 16}, {20, 0, 16})));
    }
}

TEST(SightLine, FollowsAGridsEditsAndNeverPassesBetweenDiagonalCells) {
    World world{must(Grid::filled({.columns = 80, .rows = 80}))};
    const auto sees = [&](Cell from, Cell to) {
        return must(world.line_of_sight(world.grid()->centre(from), world.grid()->centre(to)));
    };
    for (std::int32_t i = 2; i < 70; ++i) {
        EXPECT_TRUE(sees({i - 2, i - 2}, {i + 4, i + 4}));
        must(world.set_cell({i + 1, i}, {.open = false}));
        must(world.set_cell({i, i + 1}, {.open = false}));
        EXPECT_FALSE(sees({i - 2, i - 2}, {i + 4, i + 4})) << i;
        EXPECT_FALSE(sees({0, i}, {79, i})) << i;
        must(world.fill_cells({i, i}, {i + 1, i + 1}, {}));
    }
}

TEST(SightLine, TakesTheLongestLinesAndRefusesWhatIsNotANumber) {
    Triangles level;
    add_ground(level, {0, 0}, {20, 20});
    add_box(level, block_between({9, 4}, {10, 16}), 0, 3);
    World world{must(bake(level))};
    EXPECT_FALSE(must(world.line_of_sight({-1e15, 1.6, 10}, {1e15, 1.6, 10})));
    EXPECT_FALSE(must(world.line_of_sight({1e15, 1.6, 1e14}, {8.9, 1.6, 10})));
    EXPECT_TRUE(must(world.line_of_sight({-1e15, 1.6, 1e15}, {8.9, 1.6, 10})));
    EXPECT_TRUE(must(world.line_of_sight({4, 1.6, 4}, {4, 1e15, 4})));
    EXPECT_FALSE(must(world.line_of_sight({4, -1e15, 4}, {4, 1e15, 4})));
    EXPECT_TRUE(fails_with(world.line_of_sight({not_a_number, 0, 0}, {}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(world.line_of_sight({}, {0, infinity, 0}), ErrorCode::invalid_argument));
}

} // namespace
} // namespace wend::test

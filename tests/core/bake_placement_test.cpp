// Things that artists build get the same floor however they are turned and shifted.
#include "explain/situation.hpp"
#include "placement.hpp"

#include <algorithm>

namespace wend::test {
namespace {

constexpr Vec3 west{-3, 0, 0};
constexpr Vec3 east{9, 0, 0};

/// With a gorge from x = 0 to 6.
Triangles banks() {
    Triangles level;
    add_box(level, block_between({-5, -3}, {0, 3}), -1, 0);
    add_box(level, block_between({6, -3}, {11, 3}), -1, 0);
    return level;
}

void add_planks(Triangles& level, double width, double gap, bool run_across) {
    const double span = run_across ? 6 : 2.5;
    for (int plank = 0; plank * (width + gap) < span; ++plank) {
        const double start = plank * (width + gap);
        const double end = std::min(start + width, span);
        add_box(level,
                run_across ? block_between({start, -1.25}, {end, 1.25})
                           : block_between({0, start - 1.25}, {6, end - 1.25}),
                -0.05, 0);
    }
}

/// What `explain` says is true, and its advice opens the way.
void expect_explained(const Triangles& level, const Placement& place, Vec3 to, Reason reason, double measure,
                      double tolerance) {
    const Situation situation{.level = transformed(level, place), .from = place(west), .to = place(to)};
    const std::vector<Barrier> barriers = situation.barriers_on_way();
    SCOPED_TRACE(messages_of(barriers));
    ASSERT_FALSE(barriers.empty());
    for (const Barrier& barrier : barriers) {
        EXPECT_EQ(barrier.reason, reason);
        EXPECT_NEAR(barrier.measure, measure, tolerance);
    }
    EXPECT_TRUE(situation.mended(barriers).has_way());
}

TEST(BakePlacement, DecksAndGratingsAreWholeToTheirEdges) {
    for_each_seed(40, [](Random& random) {
        const double width = draw_from(random, std::array{0.01, 0.04, default_cell / 2 - 0.04, 0.14, 0.3});
        const double gap = draw_from(random, std::array{0.01, 0.04, 0.1, 0.15});
        const int kind = draw_between(random, 0, 2);
        SCOPED_TRACE(describe("width", width, "gap", gap, "kind", kind));
        Triangles level = banks();
        add_planks(level, width, gap, kind != 0);
        if (kind == 2) {
            add_planks(level, width, gap, false);
        }
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_TRUE(place.goes_straight(mesh, west, east));
        for (const double x : {1.0, 2.3, 3.6, 4.9}) {
            EXPECT_NEAR(found(mesh.nearest_wall(place({x, 0, -0.3}), 2)).distance, 0.45, 0.6 * default_cell);
            EXPECT_NEAR(found(mesh.nearest(place({x, 0, 0}))).position.y, place({}).y, 0.01);
        }
    });
}

TEST(BakePlacement, AGapOfOverACellStaysAGap) {
    for_each_seed(20, [](Random& random) {
        Triangles level = banks();
        const double gap = draw(random, 1.05, 1.5) * default_cell;
        for (int strip = 0; strip < 25; ++strip) {
            const double z = -1.25 + (0.1 * strip);
            add_ground(level, {0, z}, {3, z + 0.1});
            add_ground(level, {3 + gap, z}, {6, z + 0.1});
        }
        const Placement place{random};
        EXPECT_FALSE(must(place.mesh_of(level).connected(place(west), place(east))));
        expect_explained(level, place, east, Reason::gap, gap, 0.25 * default_cell);
    });
}

TEST(BakePlacement, AMissingPlankIsExplainedByItsWidth) {
    for_each_seed(10, [](Random& random) {
        const double width = draw(random, 0.2, 0.4);
        const double gap = draw(random, 0.01, 0.12);
        Triangles level = banks();
        for (int plank = 0; plank * (width + gap) < 6; ++plank) {
            const double start = plank * (width + gap);
            if (plank != 7) {
                add_box(level, block_between({start, -1.25}, {std::min(start + width, 6.0), 1.25}), -0.05, 0);
            }
        }
        expect_explained(level, Placement{random}, east, Reason::gap, width + (2 * gap), 0.25 * default_cell);
    });
}

TEST(BakePlacement, PlanksThatAreAllTooFarApartAreExplainedByTheirGap) {
    for_each_seed(8, [](Random& random) {
        const double gap = draw(random, 0.2, 0.35);
        Triangles level = banks();
        add_planks(level, draw(random, 0.25, 0.35), gap, true);
        expect_explained(level, Placement{random}, east, Reason::gap, gap, 0.4 * default_cell);
    });
}

TEST(BakePlacement, ALedgeEndsAtItsEdgeThoughTheSlopeBelowRisesToItsHeight) {
    for_each_seed(20, [](Random& random) {
        Triangles level;
        add_ground(level, {0, -3}, {8, 3});
        level = transformed(level, [](Vec3 point) { return point + Vec3{0, 0.3 * point.x, 0}; });
        add_box(level, block_between({-5, -3}, {0, 3}), -1, 2);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        for (const double z : {-1.0, 0.1, 1.2}) {
            EXPECT_NEAR(found(mesh.nearest_wall(place({-1, 2, z}), 2)).distance, 0.5, 0.25 * default_cell);
        }
    });
}

TEST(BakePlacement, FlightsThatTouchSideBySideKeepTheirOwnHeights) {
    for_each_seed(15, [](Random& random) {
        constexpr double tread = default_cell;
        Triangles level;
        add_ground(level, {-5, -3}, {0, 3});
        for (int step = 0; step < 18; ++step) {
            add_box(level, block_between({step * tread, -2}, {(step + 1) * tread, 0}), step * 0.15, (step + 1) * 0.15);
            add_box(level, block_between({step * tread, 0}, {(step + 1) * tread, 2}), (36 - step) * 0.15,
                    (37 - step) * 0.15);
        }
        add_box(level, block_between({3, -2}, {5, 2}), 2.5, 2.85);
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_TRUE(place.goes_straight(mesh, {-3, 0, -0.6}, {4, 2.85, -0.6}));
        for (const double x : {0.8, 1.3, 1.8}) {
            EXPECT_NEAR(found(mesh.nearest_wall(place({x, 0.9 * x, -0.8}), 2)).distance, 0.3, 0.25 * default_cell);
        }
    });
}

TEST(BakePlacement, ADeckJustOverWaterHasItsOwnHeightAndArea) {
    for_each_seed(15, [](Random& random) {
        Triangles level = banks();
        add_ground(level, {0, -3}, {6, 3}, -draw(random, 0.06, 0.35), 3);
        add_planks(level, draw(random, 0.03, 0.3), draw(random, 0.005, 0.15), one_in(random, 2));
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_TRUE(place.goes_straight(mesh, west, east, {.excluded = {3}}));
        EXPECT_NEAR(found(mesh.nearest(place({3, 0, 0}))).position.y, place({}).y, half_cell);
        EXPECT_EQ(found(mesh.nearest(place({3, 0, 2}))).area, 3);
    });
}

TEST(BakePlacement, OpenStairsAreClimbedUnlessTheirRiseIsTooHigh) {
    for_each_seed(32, [](Random& random) {
        const double rise = one_in(random, 4) ? draw(random, 0.42, 0.5) : draw(random, 0.15, 0.3);
        const double run = draw(random, 0.25, 0.32);
        const double tread = run + draw(random, -0.12, 0.03);
        SCOPED_TRACE(describe("rise", rise, "run", run, "tread", tread));
        Triangles level;
        add_ground(level, {-5, -4}, {10, 4});
        for (int step = 0; step < 12; ++step) {
            add_box(level, block_between({step * run, -0.8}, {(step * run) + tread, 0.8}), ((step + 1) * rise) - 0.04,
                    (step + 1) * rise);
        }
        add_box(level, block_between({12 * run, -2}, {9, 2}), (13 * rise) - 0.1, 13 * rise);
        const Placement place{random};
        EXPECT_EQ(place.goes_straight(place.mesh_of(level), west, {7, 13 * rise, 0}), rise < 0.4);
        if (rise > 0.4) {
            expect_explained(level, place, {7, 13 * rise, 0}, Reason::step, rise, 0.02);
        }
    });
}

/// A strip 4 wide, whose section is given as points of x and height.
Triangles strip_along(std::span<const Vec2> section) {
    Triangles level;
    for (std::uint32_t i = 0; i < section.size(); ++i) {
        level.vertices.push_back({section[i].x, section[i].y, -2});
        level.vertices.push_back({section[i].x, section[i].y, 2});
        if (i > 0) {
            level.indices.push_back({(2 * i) - 2, (2 * i) - 1, (2 * i) + 1});
            level.indices.push_back({(2 * i) - 2, (2 * i) + 1, 2 * i});
        }
    }
    return level;
}

TEST(BakePlacement, ABevelledStepCountsAsItsRiser) {
    for_each_seed(25, [](Random& random) {
        const bool is_low = !one_in(random, 3);
        const double rise = is_low ? draw(random, 0.3, 0.39) : draw(random, 0.42, 0.5);
        const double bevel = draw(random, 0.03, 0.15);
        SCOPED_TRACE(describe("rise", rise, "bevel", bevel));
        std::vector<Vec2> section{{-5, 0}};
        for (int step = 0; step < 6; ++step) {
            const Vec2 foot{0.5 * step, (rise + bevel) * step};
            section.insert(section.end(), {foot, foot + Vec2{0, rise}, foot + Vec2{bevel, rise + bevel}});
        }
        section.push_back({10, section.back().y});
        const Placement place{random};
        EXPECT_EQ(place.goes_straight(place.mesh_of(strip_along(section)), west, {7, section.back().y, 0}), is_low);
        if (!is_low) {
            expect_explained(strip_along(section), place, {7, section.back().y, 0}, Reason::step, rise + (bevel / 2),
                             (bevel / 2) + 0.02);
        }
    });
}

TEST(BakePlacement, AThinLedgeOrABuriedTopIsNoStep) {
    for_each_seed(10, [](Random& random) {
        Triangles level;
        add_ground(level, {-5, -2}, {10, 2});
        add_box(level, block_between({-draw(random, 0, 0.04), -2}, {10, 2}), 0, 0.26);
        add_box(level, block_between({0, -2}, {10, 2}), 0.26, 0.52);
        const Placement place{random};
        EXPECT_FALSE(must(place.mesh_of(level).connected(place(west), place({7, 0.52, 0}))));
    });
}

TEST(BakePlacement, ARampUnderACeilingNeedsOnlyTheHeadroom) {
    for_each_seed(20, [](Random& random) {
        const double run = draw(random, 3.2, 8);
        const double headroom = draw_from(random, std::array{1.95, 2.02, 2.05});
        SCOPED_TRACE(describe("run", run, "headroom", headroom));
        Triangles level = strip_along(std::array<Vec2, 4>{{{-5, 0}, {0, 0}, {run, 3}, {run + 5, 3}}});
        Triangles ceiling;
        for (int panel = 0; panel < 8; ++panel) {
            add_box(ceiling, block_between({run * panel / 8, -3}, {run * (panel + 1) / 8, 3}), headroom,
                    headroom + 0.2);
        }
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        for (const Vec3 vertex : ceiling.vertices) {
            level.vertices.push_back(vertex + Vec3{0, 3 * vertex.x / run, 0});
        }
        for (const auto [a, b, c] : ceiling.indices) {
            level.indices.push_back({first + a, first + b, first + c});
        }
        const Placement place{random};
        EXPECT_EQ(place.goes_straight(place.mesh_of(level), west + Vec3{0, 0, 1.4}, {run + 3, 3, 1.4}), headroom > 2);
        if (headroom < 2) {
            expect_explained(level, place, {run + 3, 3, 0}, Reason::headroom, headroom, 0.25 * default_cell);
        }
    });
}

TEST(BakePlacement, ASlabThatIsInsideOutIsFloorAndIsNamed) {
    for_each_seed(10, [](Random& random) {
        const double depth = draw_from(random, std::array{0.05, 0.3, 1.0, 4.0});
        Triangles level;
        add_box(level, block_between({-5, -2}, {2, 2}), -depth, 0);
        add_room(level, block_between({2, -2}, {4, 2}), -depth, 0);
        add_box(level, block_between({4, -2}, {11, 2}), -depth, 0);
        const Placement place{random};
        const Surface surface = place.baked(level);
        EXPECT_TRUE(place.goes_straight(must(cut(surface, 0.5)), west, east));
        ASSERT_EQ(surface.warnings().size(), 1);
        EXPECT_NE(surface.warnings()[0].message.find("a closed piece at"), std::string::npos);
    });
}

void drop_faces_at(Triangles& level, std::size_t first, double height) {
    const auto is_there = [&](const auto& corners) {
        return std::ranges::all_of(corners, [&](std::uint32_t vertex) { return level.vertices[vertex].y == height; });
    };
    level.indices.erase(
        std::remove_if(level.indices.begin() + static_cast<std::ptrdiff_t>(first), level.indices.end(), is_there),
        level.indices.end());
    level.areas.clear();
}

TEST(BakePlacement, ABoxWithNoBottomHasNoFloorInsideButMayHaveSomeBeneath) {
    for_each_seed(20, [](Random& random) {
        const double bottom = draw_from(random, std::array{0.0, 0.03, -0.01, -1.5, 2.1});
        const double tilt = draw_from(random, std::array{0.0, 0.2});
        SCOPED_TRACE(describe("bottom", bottom, "tilt", tilt));
        Triangles level;
        add_ground(level, {-20, -20}, {20, 20});
        const std::size_t first = level.indices.size();
        add_box(level, {{}, {draw(random, 3, 25), draw(random, 3, 25)}}, bottom, 6);
        drop_faces_at(level, first, bottom);
        const Placement place{random};
        const NavMesh mesh =
            place.mesh_of(transformed(level, [&](Vec3 point) { return point + Vec3{0, tilt * point.x, 0}; }));
        EXPECT_EQ(stands_on(mesh, place({})), bottom > 2);
        EXPECT_TRUE(stands_on(mesh, place({0, 6, 0})));
    });
}

TEST(BakePlacement, OneInsideOutSlabLeavesTheGroundAlone) {
    for_each_seed(4, [](Random& random) {
        Triangles level;
        add_box(level, block_between({0, 3}, {6, 9}), 2.8, 3);
        level = flipped(level);
        add_ground(level, {-20, -20}, {20, 20});
        const Placement place{random};
        const NavMesh mesh = place.mesh_of(level);
        EXPECT_TRUE(place.goes_straight(mesh, west, east));
        EXPECT_TRUE(place.goes_straight(mesh, {1, 3, 4}, {5, 3, 8}));
    });
}

TEST(BakePlacement, AShellOverAStairwellKeepsItsFloor) {
    for_each_seed(6, [](Random& random) {
        Triangles level;
        add_box(level, block_between({-1, -4}, {12, 4}), 3, 6);
        std::erase_if(level.indices, [&](const auto& corners) {
            return std::ranges::all_of(corners, [&](auto corner) { return level.vertices[corner].y == 3; });
        });
        level.areas.resize(std::min(level.areas.size(), level.indices.size()));
        add_ground(level, {-6, -6}, {14, 6});
        for (int step = 0; step < 15; ++step) {
            add_box(level, block_between({0.4 * step, -1}, {0.4 * step + 0.4, 1}), 0, 0.2 * step + 0.2);
        }
        add_box(level, block_between({6, -4.2}, {12.2, 4.2}), 2.8, 3);
        const Placement place{random};
        EXPECT_TRUE(place.goes_straight(place.mesh_of(level), west, {9, 3, 0}));
    });
}

TEST(BakePlacement, ARoomBesideATerraceKeepsItsFloor) {
    for_each_seed(4, [](Random& random) {
        Triangles level;
        add_room(level, block_between({-5, -3}, {11, 3}), 0, 3);
        add_box(level, block_between({-5, 3}, {11, 9}), 0, 3);
        add_ground(level, {-30, -30}, {30, 30}, -1);
        const Placement place{random};
        EXPECT_TRUE(place.goes_straight(place.mesh_of(level), west, east));
    });
}

TEST(BakePlacement, AShellWithADoorKeepsItsUpperStorey) {
    Triangles level;
    add_ground(level, {-20, -20}, {20, 20});
    add_box(level, {{}, {6, 6}}, 2.8, 3);
    add_sheet(level, rectangle({-4, -4}, {4, 4}), 6);
    for (const Segment& wall : edges_of(rectangle({-4, -4}, {4, 4}))) {
        add_thin_wall(level, wall, 2.2, 6);
        if (wall.from.x < 0 || wall.to.x < 0) {
            add_thin_wall(level, wall, 0, 2.2);
        }
    }
    const NavMesh mesh = baked_mesh(level, 0.5);
    EXPECT_TRUE(walks(mesh, {10, 0, 0}, {}));
    EXPECT_TRUE(stands_on(mesh, {0, 3, 0}));
}

} // namespace
} // namespace wend::test

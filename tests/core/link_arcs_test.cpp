// The way that a body takes over the links that the bake makes, and how little that depends on the tiles.
#include "placement.hpp"
#include "support/crossings.hpp"
#include "support/plain_rays.hpp"
#include "support/random_levels.hpp"

#include <algorithm>

namespace wend::test {
namespace {

constexpr BakeSettings agile{.drop_height = 4, .jump_distance = 2.5, .jump_height = 1.2, .climb_height = 2.6};

std::optional<std::vector<LinkKind>> kinds_between(const NavMesh& mesh, Vec3 from, Vec3 to) {
    const Path path = must(mesh.find_path(from, to));
    std::vector<LinkKind> kinds(path.links.size());
    std::ranges::transform(path.links, kinds.begin(), [](const PathLink& link) { return link.tag.kind; });
    return path.status == PathStatus::complete ? std::optional{kinds} : std::nullopt;
}

TEST(LinkArcs, ABodyMovesSidewaysOnlyAboveItsHigherEnd) {
    for_each_seed(200, [](Random& random) {
        const Vec3 high = lift(draw_point(random, -3, 3), draw(random, 0, 5));
        const Vec3 low =
            lift(one_in(random, 5) ? plan(high) : draw_point(random, -3, 3), one_in(random, 5) ? high.y : 0);
        const double rise = one_in(random, 4) ? 0 : draw(random, 0, 1);
        Vec3 last = point_on_link(high, low, rise, 0);
        EXPECT_EQ(last, high);
        double top = high.y;
        for (int part = 1; part <= 1000; ++part) {
            const Vec3 point = point_on_link(high, low, rise, part / 1000.0);
            ASSERT_TRUE(point.y >= high.y || (plan_distance(point, low) < 1e-9 && point.y <= last.y)) << point;
            ASSERT_LT(distance(point, last), 0.1);
            ASSERT_LT(distance(point, point_on_link(low, high, rise, 1 - (part / 1000.0))), 1e-6);
            ASSERT_LT(distance(to_z_up(point), point_on_link(to_z_up(high), to_z_up(low), rise, part / 1000.0, Up::z)),
                      1e-6);
            top = std::max(top, point.y);
            last = point;
        }
        EXPECT_EQ(last, low);
        EXPECT_NEAR(top, high.y + rise, 0.001);
        EXPECT_LT(distance(point_on_link(high, low, {}, 0.25), between(high, low, 0.25)), 1e-9);
    });
}

TEST(LinkArcs, LedgesAreJumpedOrClimbedUpToTheirLimits) {
    using enum LinkKind;
    using Kinds = std::optional<std::vector<LinkKind>>;
    for_each_seed(4, [](Random& random) {
        for (const auto& [top, gap, up] : {std::tuple{1.1, 0.0, Kinds{{jump_up}}},
                                           {2.5, 0.0, Kinds{{climb}}},
                                           {2.7, 0.0, Kinds{}},
                                           {1.1, 2.0, Kinds{{jump_up}}},
                                           {1.3, 2.0, Kinds{}}}) {
            SCOPED_TRACE(describe("top", top, "gap", gap));
            const Placement place{random};
            Triangles level;
            add_box(level, block_between({-6, 0}, {0, 6}), -9, 0);
            add_box(level, block_between({gap, 0}, {8, 6}), -9, top);
            level = transformed(level, place);
            const NavMesh mesh = baked_mesh(level, 0.5, agile);
            EXPECT_EQ(kinds_between(mesh, place({-3, 0, 3}), place({5, top, 3})), up);
            EXPECT_EQ(kinds_between(mesh, place({5, top, 3}), place({-3, 0, 3})), Kinds{{drop}});
            const NavMesh only_up = baked_mesh(level, 0.5, {.climb_height = 2.6});
            EXPECT_EQ(kinds_between(only_up, place({-3, 0, 3}), place({5, top, 3})),
                      gap == 0 && up ? Kinds{{climb}} : Kinds{});
            EXPECT_EQ(kinds_between(only_up, place({5, top, 3}), place({-3, 0, 3})), Kinds{});
        }
    });
}

/// Balconies, kerbs, roofs and posts, over ground that goes on under them.
Triangles random_terraces(Random& random) {
    Triangles level = ground(24);
    for (int i = 0; i < 10; ++i) {
        const Block block{draw_point(random, 3, 21), draw_point(random, 2.5, 6), draw(random, 0, 360)};
        const double top = draw_from(random, std::array{1.0, 2.4, 2.5, 3.5});
        add_box(level, block, one_in(random, 2) ? -1 : top - 0.2, top);
        if (one_in(random, 2)) {
            const double roof = top + draw(random, 2.02, 2.6);
            add_box(level, {block.centre + draw_point(random, -2, 2), block.size, block.yaw}, roof, roof + 0.1);
        }
        add_box(level,
                {block.centre + heading(block.yaw) * ((block.size.x / 2) - 0.15), {0.3, block.size.y}, block.yaw},
                top - 0.1, top + 0.25);
        add_box(level, {draw_point(random, 0, 24), {0.1, 0.1}}, 0, 6);
    }
    return level;
}

TEST(LinkArcs, TheBodyClearsTheLevelOnEveryCrossing) {
    for_each_seed(6, [](Random& random) {
        const Triangles level = random_terraces(random);
        const std::vector<Triangle> triangles = triangles_of(level);
        const Surface surface = must(bake(level, agile));
        const double radius = draw_from(random, std::array{0.25, 0.5, 0.75});
        const std::vector<Crossing> crossings = draw_crossings(must(cut(surface, radius)), random);
        EXPECT_GT(crossings.size(), 20U);
        SurfaceInfo body = surface.info();
        body.height -= default_cell / 4;
        for (const Crossing& crossing : crossings) {
            ASSERT_GE(room_along(points_of(crossing), triangles, surface.info(), radius), radius - default_cell)
                << crossing.from << crossing.to;
            ASSERT_GE(room_along(points_of(crossing), triangles, body, radius), radius - (default_cell / 4))
                << crossing.from << crossing.to;
        }
    });
}

TEST(LinkArcs, AgentsFollowTheArcThatTheyReportAlsoAfterARestore) {
    for_each_seed(4, [](Random& random) {
        const Placement place{random};
        Triangles level = ground(20);
        add_box(level, block_between({0, 0}, {10, 20}), 2.3, 2.5);
        level = transformed(level, place);
        World world{must(bake(level, agile))};
        const AgentId agent = must(world.add_agent({.position = place({5, 2.5, 10})}));
        for (const Vec3 goal : {place({3, 0, 10}), place({5, 2.5, 10})}) {
            must(world.set_destination(agent, goal));
            std::vector<Vec3> feet;
            for (int step = 0; step < 400; ++step) {
                must(world.step(1.0 / 30));
                const AgentStatus status = must(world.agent(agent));
                if (status.crossing) {
                    const auto miss = [&](Vec3 point) { return distance(point, status.position); };
                    EXPECT_LT(miss(std::ranges::min(points_of(*status.crossing, 1000), {}, miss)), 0.02);
                    feet.push_back(status.position);
                    world = feet.size() == 5 ? must(World::from_snapshot(world.snapshot())) : std::move(world);
                }
            }
            EXPECT_LT(distance(must(world.agent(agent)).position, goal), 0.1);
            ASSERT_GT(feet.size(), 10U);
            EXPECT_GT(std::ranges::max(feet, {}, &Vec3::y).y, place({0, 2.7, 0}).y);
            EXPECT_GE(room_along(feet, triangles_of(level), world.surface().info(), 0.5), 0.5 - half_cell);
        }
    });
}

TEST(LinkArcs, AnAgentOnItsWayJumpsClearOfANewObstacle) {
    for_each_seed(20, [](Random& random) {
        Triangles level;
        add_box(level, block_between({-6, -4}, {0, 4}), -8, 0);
        add_box(level, block_between({2, -4}, {8, 4}), -8, 0);
        World world{must(bake(level, agile))};
        const Vec3 post{1, 0, draw(random, -2, 2)};
        const AgentId agent = must(world.add_agent({.position = {-4, 0, post.z}, .radius = 0.3}));
        must(world.set_destination(agent, {5, 0, post.z}));
        must(world.step(0.3));
        const double radius = draw(random, 0.05, 0.4);
        must(world.add_obstacle({CylinderShape{radius, 1.5}, {post}}));
        for (int step = 0; step < 200; ++step) {
            must(world.step(1.0 / 30));
            ASSERT_GT(plan_distance(must(world.agent(agent)).position, post), radius + 0.2);
        }
        EXPECT_EQ(must(world.agent(agent)).state, AgentState::arrived);
    });
}

TEST(LinkArcs, AgentsTakeTurnsOnASteppingStone) {
    for_each_seed(6, [](Random& random) {
        const double side = draw(random, 1.5, 2.2);
        Triangles level;
        add_box(level, block_between({-14, -6}, {0, 6}), -1, 0);
        add_box(level, block_between({1.75, -side / 2}, {1.75 + side, side / 2}), -1, 0);
        add_box(level, block_between({3.5 + side, -6}, {18, 6}), -1, 0);
        World world{must(bake(level, {.jump_distance = 2.5}))};
        for (int agent = draw_between(random, 2, 6); agent-- > 0;) {
            const std::array<Vec3, 2> ends{{{draw(random, -6, -4), 0, (1.5 * agent) - 4}, {11, 0, (1.5 * agent) - 4}}};
            must(world.set_destination(must(world.add_agent({.position = ends.at(agent % 2)})),
                                       ends.at(1 - (agent % 2))));
        }
        std::vector<AgentTransform> before;
        std::vector<AgentTransform> after;
        world.read_transforms(after);
        for (int step = 0; step < 1500; ++step) {
            must(world.step(1.0 / 30));
            std::swap(before, after);
            world.read_transforms(after);
            for (std::size_t i = 0; i < after.size(); ++i) {
                ASSERT_LT(distance(before[i].position, after[i].position), 0.4) << before[i].position;
            }
        }
        EXPECT_EQ(std::ranges::count(after, AgentState::arrived, &AgentTransform::state), std::ssize(after));
    });
}

TEST(LinkArcs, ACrateClosesADropWhereItLandsButNotWhereItIsPassedOver) {
    Triangles level;
    add_box(level, block_between({2, 2}, {8, 4}), -1, 2);
    add_box(level, block_between({10, 2}, {16, 4}), -1, 0);
    for (const auto& [base, is_open] : {std::pair{Vec3{8.8, 0, 3}, true}, {{10.5, 0, 3}, false}, {{9, 3, 3}, false}}) {
        World world{must(bake(level, agile))};
        must(world.add_obstacle({.shape = BoxShape{{0.6, 1, 3}}, .pose = {base}}));
        EXPECT_EQ(kinds_between(must(world.mesh(0.5)), {4, 2, 3}, {14, 0, 3}).has_value(), is_open) << base;
    }
}

TEST(LinkTiling, ADoorwayHasItsWholeWidthWhereverTheTilesEnd) {
    for_each_seed(24, [](Random& random) {
        const double half = draw(random, 0.55, 1.2);
        const double yaw = one_in(random, 2) ? 0 : draw(random, 0, 360);
        const Vec2 shift = draw_point(random, -half, half); // Tiles of every size meet near the origin.
        const auto place = [&](Vec3 point) { return lift(turned(plan(point), yaw) + shift, point.y); };
        Triangles level;
        add_ground(level, {-6, -6}, {6, 6});
        add_box(level, block_between({-6, -6}, {0, 6}), -1, 2);
        const double wall = draw_from(random, std::array{-0.3, 0.05});
        add_box(level, block_between({wall, -6}, {wall + 0.3, -half}), 0, 9);
        add_box(level, block_between({wall, half}, {wall + 0.3, 6}), 0, 9);
        for (const std::uint32_t tile_cells : {8U, 50U, 128U}) {
            SCOPED_TRACE(describe("tiles of", tile_cells, "yaw", yaw, "wall", wall));
            const Surface surface = must(bake(transformed(level, place), {.tile_cells = tile_cells, .drop_height = 3}));
            double widest = 0;
            for (const Link& link : surface.links()) {
                widest = std::max(widest, link.max_radius);
            }
            EXPECT_NEAR(widest, half, 0.02);
            EXPECT_TRUE(kinds_between(must(cut(surface, half - 0.08)), place({-3, 2, 0}), place({3, 0, 0})));
        }
    });
}

TEST(LinkTiling, StraightLedgesGetTheSameLinksOnAnyTiles) {
    for_each_seed(6, [](Random& random) {
        const Placement place{random};
        Triangles level = ground(40);
        add_box(level, block_between({5, 5}, {35, 15}), -1, 2);
        add_box(level, block_between({10, 17}, {13, 30}), -1, 2);
        level = transformed(level, place);
        BakeSettings settings = agile;
        const std::vector<Link> usual = must(bake(level, settings)).links();
        settings.tile_cells = draw_from(random, std::array{24U, 50U, 300U});
        const std::vector<Link> links = must(bake(level, settings)).links();
        EXPECT_EQ(links.size(), usual.size());
        for (const Link& link : links) {
            EXPECT_TRUE(std::ranges::any_of(usual,
                                            [&](const Link& other) {
                                                return distance(link.from, other.from) + distance(link.to, other.to) <
                                                           0.4 &&
                                                       std::abs(link.width - other.width) < 0.4;
                                            }))
                << link.from << link.to << link.width;
        }
    });
}

TEST(LinkTiling, NarrowFloorUnderAWideLinkIsAttached) {
    for_each_seed(24, [](Random& random) {
        const Placement place{random};
        const double side = draw(random, 1, 9);
        Triangles level;
        add_ground(level, {-6, 0}, {0, 10});
        add_ground(level, {3, side}, {12, side + draw(random, 0.1, 0.5)});
        World world{must(surface_from_navmesh(transformed(level, place)))};
        must(world.add_link({.from = place({-1, 0, 5}), .to = place({4, 0, 5}), .width = 10}));
        EXPECT_TRUE(kinds_between(must(world.mesh(0)), place({-3, 0, 5}), place({10, 0, side + 0.05})));
    });
}

} // namespace
} // namespace wend::test

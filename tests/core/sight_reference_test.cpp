// World::line_of_sight against rays that are cast at the level's own triangles.

#include "placement.hpp"
#include "support/plain_rays.hpp"
#include "support/random_levels.hpp"
#include "temporary_folder.hpp"

namespace wend::test {
namespace {

// Whether the triangles give that answer for the ray, or for one that is moved by up to a cell along each axis.
bool holds_nearby(std::span<const Triangle> level, Vec3 from, Vec3 to, bool is_clear) {
    const std::array shifts{0.0, -half_cell, half_cell, -default_cell, default_cell};
    for (std::size_t i = 0; i < 125; ++i) {
        const Vec3 shift{shifts[i % 5], shifts[i / 5 % 5], shifts[i / 25]};
        if (first_hit(level, from + shift, to + shift).has_value() != is_clear) {
            return true;
        }
    }
    return false;
}

// The share of rays between eyes that the triangles contradict, on a surface that keeps none.
double share_of_wrong_rays(const Triangles& level, Random& random) {
    constexpr int rays = 400;
    World world{must(bake(level, {.tile_cells = draw_from(random, std::array{16U, 50U, 128U}), .sight = false}))};
    const std::vector<Triangle> triangles = triangles_of(level);
    const NavMesh mesh = must(world.mesh(0.3));
    const auto draw_eyes = [&] {
        const Vec3 anywhere{draw(random, 0, 30), draw(random, -2, 7), draw(random, 0, 30)};
        const Vec3 foot = found(mesh.nearest(anywhere, 30)).position;
        return foot + Vec3{0, draw(random, 0.3, 1.8), 0};
    };
    int wrong = 0;
    int clear = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec3 from = draw_eyes();
        const Vec3 to = draw_eyes();
        const bool is_clear = must(world.line_of_sight(from, to));
        EXPECT_EQ(must(world.line_of_sight(to, from)), is_clear) << from << to;
        wrong += holds_nearby(triangles, from, to, is_clear) ? 0 : 1;
        clear += is_clear ? 1 : 0;
    }
    EXPECT_GT(clear, 0);
    EXPECT_LT(clear, rays);
    return static_cast<double>(wrong) / rays;
}

// Two plateaus with a pit between them, a ramp out of that, a deck, and boxes and thin walls that stand apart.
Triangles random_quarry(Random& random) {
    Triangles level;
    const double depth = draw(random, 1, 4);
    add_box(level, block_between({0, 0}, {12, 30}), -5, 0);
    add_box(level, block_between({18, 0}, {30, 30}), -5, 0);
    add_box(level, block_between({12, 0}, {18, 30}), -5, -depth);
    add_ramp(level, {.foot = {15, -depth, draw(random, 3, 15)}, .yaw = 90, .rise = depth});
    const double deck = draw(random, 3.5, 5);
    add_box(level, block_between({0, 10}, {draw(random, 8, 25), 20}), deck - 0.05, deck);
    for (const double x : {3, 9, 21, 27}) {
        for (const double z : {3, 9, 15, 21, 27}) {
            const Block block{{x, z}, draw_point(random, 0.2, 3), draw(random, 0, 180)};
            const double top = draw(random, 0.6, 3);
            if (random.fraction() < 0.7) {
                add_box(level, block, 0, top);
            } else {
                add_thin_wall(level, {block.centre, block.centre + heading(block.yaw) * 2.5}, 0, top);
            }
        }
    }
    return level;
}

TEST(SightReference, OutlinesAgreeOnBoxesPitsRampsAndStoreys) {
    for_each_seed(6, [](Random& random) { EXPECT_EQ(share_of_wrong_rays(random_quarry(random), random), 0); });
}

// Here things overlap, so one may hide another from the floor, and decks have a thickness that no edge records.
TEST(SightReference, OutlinesSeldomDifferAmongClutterAndHills) {
    for_each_seed(3, [](Random& random) {
        EXPECT_LE(share_of_wrong_rays(random_yard(random), random), 0.02);
        EXPECT_LE(share_of_wrong_rays(random_bridged_hills(random), random), 0.02);
    });
}

// A line may differ only if it passes an edge within the lattice's rounding, which about one in 20,000 does.
void expect_true_rays(World& world, const Triangles& level, Random& random, int rays = 500) {
    const std::vector<Triangle> triangles = triangles_of(level);
    int hits = 0;
    int wrong = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const auto draw_end = [&] { return lift(draw_point(random, -5, 35), draw(random, -2, 9)); };
        const Vec3 from = draw_end();
        const Vec3 to = one_in(random, 8) ? lift(plan(from), -9) : draw_end();
        const std::optional<PlainHit> plain = first_hit(triangles, from, to);
        const RayHit hit = must(world.cast_ray(from, to));
        EXPECT_NE(must(world.line_of_sight(from, to)), hit.hit) << from << to;
        const bool is_right = plain ? hit.hit && std::abs(dot(hit.position - plain->position, plain->normal)) < 0.001 &&
                                          distance(hit.normal, plain->normal) < 0.02
                                    : !hit.hit;
        wrong += is_right ? 0 : 1;
        hits += plain ? 1 : 0;
    }
    EXPECT_LE(wrong, 1);
    EXPECT_GT(hits, rays / 10);
    EXPECT_LT(hits, rays);
}

// Crowds its tiles with many small triangles, most of them where there is no floor.
void add_leaves(Triangles& level, Random& random, std::uint32_t leaves) {
    for (std::uint32_t leaf = 0; leaf < leaves; ++leaf) {
        const Vec3 stalk = lift(draw_point(random, -4, 12), draw(random, 6, 9));
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        const Vec3 side = lift(heading(draw(random, 0, 360)) * 0.2);
        level.vertices.insert(level.vertices.end(), {stalk, stalk + side, stalk + Vec3{0, 0.2, 0}});
        level.indices.push_back({first, first + 1, first + 2});
    }
    level.areas.clear();
}

TEST(SightReference, RaysHitWhatTheTrianglesSayAlsoAfterSaving) {
    for_each_seed(6, [](Random& random) {
        Triangles level = draw_from(random, std::array{+[](Random& from) { return random_yard(from); },
                                                       +[](Random& from) { return random_bridged_hills(from); },
                                                       random_quarry})(random);
        add_leaves(level, random, one_in(random, 2) ? 12000 : 100);
        const Surface surface = must(bake(level, {.tile_cells = draw_from(random, std::array{16U, 50U, 128U})}));
        EXPECT_TRUE(surface.info().sight);
        const Surface loaded = must(Surface::from_bytes(surface.to_bytes()));
        EXPECT_TRUE(loaded.to_bytes() == surface.to_bytes());
        World world{one_in(random, 2) ? surface : loaded};
        expect_true_rays(world, level, random, 300);
    });
}

TEST(SightReference, OneSeesThroughASlitOnlyAtItsHeight) {
    for_each_seed(12, [](Random& random) {
        const Placement place{random};
        const double sill = draw(random, 0.8, 1.3);
        const Block wall = block_between({10, 0}, {10 + draw(random, 0.02, 1), 20});
        Triangles level = ground(20);
        add_box(level, wall, 0, sill);
        add_box(level, wall, sill + 0.2, 5);
        World world{place.baked(level)};
        for (const double height : {0.5, sill - 0.01, sill + 0.01, sill + 0.19, sill + 0.21, 1.7, 4.99, 5.01}) {
            EXPECT_EQ(must(world.line_of_sight(place({4, height, 6}), place({16, height, 13}))),
                      (height > sill && height < sill + 0.2) || height > 5)
                << height;
        }
    });
}

TEST(SightReference, NoRaySlipsThroughASeamOrACorner) {
    Triangles level;
    for (int cell = 0; cell < 64; ++cell) {
        const Vec2 corner = Vec2{static_cast<double>(cell % 8), std::floor(cell / 8.0)} * 2;
        add_ground(level, corner, corner + Vec2{2, 2});
    }
    World world{must(bake(level, {.tile_cells = 12}))};
    for_each_seed(400, [&](Random& random) {
        const Vec3 seam{1.0 * draw_between(random, 1, 15), 0, 1.0 * draw_between(random, 1, 15)};
        const Vec3 way{1.0 * draw_between(random, -2, 2), 1, 1.0 * draw_between(random, -2, 2)};
        EXPECT_FALSE(must(world.line_of_sight(seam + way, seam - way))) << seam << way;
        EXPECT_TRUE(must(world.line_of_sight(seam + way, seam))) << seam << way;
    });
}

TEST(SightReference, NoRaySlipsThroughATJunction) {
    for_each_seed(10, [](Random& random) {
        const Placement place{random};
        Triangles level = ground(20);
        add_thin_wall(level, {{10, 0}, {10, 20}}, 0, 1.5);
        add_thin_wall(level, {{10, 0}, {10, 7}}, 1.5, 3);
        add_thin_wall(level, {{10, 7}, {10, 20}}, 1.5, 3);
        World world{place.baked(level)};
        for (int ray = 0; ray < 300; ++ray) {
            const Vec3 seam{10, 1.5, draw(random, 1, 19)};
            const Vec3 way{3, draw(random, -1, 1), draw(random, -2, 2)};
            ASSERT_FALSE(must(world.line_of_sight(place(seam - way), place(seam + way)))) << seam << way;
        }
    });
}

using StreamedSight = TemporaryFolder;

TEST_F(StreamedSight, FollowsTilesAndRebakes) {
    for_each_seed(3, [this](Random& random) {
        Triangles level = random_quarry(random);
        add_thin_wall(level, {{-4, -4}, {-4, 34}}, -3, 10); // In tiles with no floor.
        const Surface surface = must(bake(level, {.tile_cells = 16}));
        must(surface.save(folder() / "quarry.wend"));
        const SurfaceFile file = must(SurfaceFile::open(folder() / "quarry.wend"));
        World world{must(file.part({{20, 20}, {22, 22}}))};
        const auto stream = [&](double distance) {
            must(stream_tiles(world, file, std::array{Vec3{21, 0, 21}}, distance, 0));
        };
        const auto sees_out = [&] { return must(world.line_of_sight({-2, 9, 15}, {-8, 9, 15})); };
        for (const double distance : {5.0, 100.0, 5.0, 100.0}) {
            stream(distance);
            EXPECT_EQ(sees_out(), distance < 10);
        }
        expect_true_rays(world, level, random);

        add_thin_wall(level, {{33, 5}, {34, 25}}, -3, 10);
        add_box(level, block_between({25, 5}, {32, 25}), 7, 8);
        must(world.install(must(rebake(world.surface(), level, {{25, 5}, {34, 25}}))));
        expect_true_rays(world, level, random);
        World restored = must(World::from_snapshot(world.snapshot()));
        expect_true_rays(restored, level, random);
    });
}

} // namespace
} // namespace wend::test

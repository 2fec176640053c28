// Paths that keep off the walls, and round their corners.
#include "agents/stage.hpp"
#include "support/floor_walls.hpp"

namespace wend::test {
namespace {

double sharpest_turn(const Path& path) {
    double sharpest = 0;
    for (std::size_t i = 2; i < path.points.size(); ++i) {
        const Vec2 in = plan(path.points[i - 1] - path.points[i - 2]);
        const Vec2 out = plan(path.points[i] - path.points[i - 1]);
        sharpest = std::max(sharpest, std::abs(std::atan2(cross(in, out), dot(in, out))));
    }
    return sharpest;
}

Floor corner() {
    Floor floor = open_floor({40, 40});
    floor.holes = {rectangle({-1, 15}, {25, 41})};
    return floor;
}

TEST(ShapedPaths, NeverLoseTrueClearanceOrTheirEnds) {
    for_each_seed(60, [](Random& random) {
        const Floor floor = one_in(random, 3) ? random_maze(random, 6) : cluttered_floor(random, 14);
        const std::vector<Segment> walls = walls_of(floor);
        const double radius = draw_from(random, std::array{0.25, 0.5, 1.0});
        const NavMesh mesh = exact_mesh(floor, radius);
        for (int trip = 0; trip < 10; ++trip) {
            const PathEnds ends{lift(draw_on(random, floor)), lift(draw_on(random, floor))};
            const PathOptions options{.clearance = one_in(random, 4) ? 0 : draw(random, 0, 3),
                                      .corner_radius = one_in(random, 4) ? 0 : draw(random, 0, 5)};
            const Path plain = must(mesh.find_path(ends.from, ends.to));
            const Path shaped = must(mesh.find_path(ends.from, ends.to, options));
            ASSERT_EQ(shaped.status, plain.status);
            if (!plain.points.empty()) {
                EXPECT_TRUE(shaped.points.front() == plain.points.front() &&
                            shaped.points.back() == plain.points.back());
                EXPECT_GT(clearance_of(shaped, walls), radius - 1e-3);
                EXPECT_GE(shaped.length, plain.length - 1e-2);
            }
        }
    });
}

TEST(ShapedPaths, KeepTheirClearanceWhereThereIsRoom) {
    const Path path = must(exact_mesh(corner(), 0.5).find_path({5, 0, 8}, {32, 0, 35}, {.clearance = 2}));
    EXPECT_NEAR(clearance_of(path, walls_of(corner())), 2.5, 0.25);
}

TEST(ShapedPaths, PassANarrowDoorInTheMiddle) {
    const Floor floor = rooms_with_doors({10});
    const Path path = must(exact_mesh(floor, 0.25).find_path({5, 0, 4}, {25, 0, 4}, {.clearance = 2}));
    EXPECT_EQ(path.status, PathStatus::complete);
    EXPECT_GT(clearance_of(path, walls_of(floor)), 0.85);
}

TEST(ShapedPaths, RoundACorner) {
    const NavMesh mesh = exact_mesh(corner(), 0.5);
    const PathEnds ends{{2, 0, 13}, {27, 0, 38}};
    EXPECT_GT(sharpest_turn(must(mesh.find_path(ends.from, ends.to))), radians(30));
    EXPECT_LT(sharpest_turn(must(mesh.find_path(ends.from, ends.to, {.corner_radius = 4}))), radians(20));
}

TEST(ShapedPaths, KeepTheirLinks) {
    Stage stage{two_islands()};
    must(stage.add_link({.from = {19, 0, 2}, .to = {25, 0, 2}}));
    const Path path =
        must(must(stage.mesh(0.5)).find_path({5, 0, 15}, {40, 0, 15}, {.clearance = 2, .corner_radius = 3}));
    ASSERT_EQ(path.links.size(), 1U);
    EXPECT_LT(distance(path.points[path.links[0].point], {19, 0, 2}), 1e-3);
    EXPECT_LT(distance(path.points[path.links[0].point + 1], {25, 0, 2}), 1e-3);
}

TEST(ShapedPaths, AreWhatAnAgentWalks) {
    Stage stage{corner()};
    const AgentId id = stage.send({.position = {5, 0, 8}, .clearance = 2, .corner_radius = 3}, {32, 0, 35});
    Path walked;
    stage.play(15, [&] { walked.points.push_back(stage.position(id)); });
    EXPECT_EQ(stage.history(id), Kinds{EventKind::arrived});
    EXPECT_GT(clearance_of(walked, walls_of(corner())), 2.2);
}

} // namespace
} // namespace wend::test

// Point queries on one storey, with and without excluded ground, against trying every polygon and wall.
#include "checks.hpp"
#include "support/random_areas.hpp"
#include "support/random_floors.hpp"

#include <algorithm>
#include <thread>

namespace wend::test {
namespace {

constexpr double rounding = 3 * default_pitch;

using Trial = std::function<void(const NavMesh&, const PlainMesh&, Random&)>;

void on_random_meshes(const Trial& trial, bool with_exclusions) {
    for_each_seed(8, [&](Random& random) {
        Floor floor = random_floor(random);
        floor.areas = random_patches(random, with_exclusions ? 8 : 0);
        const double radius = draw_from(random, std::array{0.0, 0.3, 0.8});
        const NavMesh mesh = exact_mesh(floor, radius, {.tile_cells = draw_from(random, std::array{11U, 40U, 128U})});
        const PlainMesh plain{mesh, with_exclusions ? random_exclusions(random) : Filter{}};
        for (int i = 0; i < 150 && !testing::Test::HasFailure(); ++i) {
            trial(mesh, plain, random);
        }
    });
}

void on_random_meshes(const Trial& trial) {
    on_random_meshes(trial, false);
    SCOPED_TRACE("with exclusions");
    on_random_meshes(trial, true);
}

/// How far the ray goes before it first crosses a wall that it doesn't merely graze.
double free_length(const PlainMesh& plain, const Segment& ray) {
    double least = distance(ray.from, ray.to);
    for (const Segment& wall : plain.walls()) {
        if (const auto point = crossing(wall, ray, rounding)) {
            least = std::min(least, distance(ray.from, *point));
        }
    }
    return least;
}

bool is_normal_of_a_wall(const PlainMesh& plain, const WallHit& hit) {
    return hit.normal.y == 0 && std::ranges::any_of(plain.walls(), [&](const Segment& wall) {
               return distance_to(wall, plan(hit.position)) < rounding &&
                      distance(left_of(unit(wall.to - wall.from)), plan(hit.normal)) < 1e-3;
           });
}

/// Whether the point stands on the bare floor, with a wall of that between it and the nearest of the mesh.
bool stands_behind_a_wall(const NavMesh& mesh, const PlainMesh& plain, Vec3 point) {
    const double apart = plain.distance_to(plan(point));
    if (apart == 0 || point.y < -0.25) {
        return false;
    }
    const std::vector<OutlineEdge> outline = mesh.surface().outline();
    const auto nearest = std::ranges::min_element(plain.polygons(), {}, [&](const PlainPolygon& polygon) {
        return distance(polygon.nearest(plan(point)), plan(point));
    });
    const Segment line{plan(point), nearest->nearest(plan(point))};
    double first = std::numeric_limits<double>::infinity();
    bool leaves_floor = false;
    for (const OutlineEdge& edge : outline) {
        const Segment wall{plan(edge.from), plan(edge.to)};
        if (const auto at = crossing(wall, line, 0); at && distance(*at, line.from) < first) {
            first = distance(*at, line.from);
            leaves_floor = dot(left_of(wall.to - wall.from), line.to - line.from) < 0;
        }
    }
    return leaves_floor;
}

TEST(QueryReference, Nearest) {
    on_random_meshes([](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const Vec3 point{draw(random, -10, 40), draw(random, -2, 2), draw(random, -10, 40)};
        const double limit = draw(random, 0, 12);
        SCOPED_TRACE(describe(point, "within", limit));
        const double expected = std::hypot(plain.distance_to(plan(point)), point.y);
        const auto nearest = must(mesh.nearest(point, limit, plain.filter()));
        if (stands_behind_a_wall(mesh, plain, point)) {
            EXPECT_TRUE(!nearest || (nearest->distance > expected - rounding && nearest->distance < limit + rounding));
            return;
        }
        if (!nearest) {
            EXPECT_GT(expected, limit - rounding);
            return;
        }
        EXPECT_LE(nearest->distance, limit + rounding);
        EXPECT_NEAR(nearest->distance, expected, rounding);
        EXPECT_NEAR(distance(nearest->position, point), expected, rounding);
        EXPECT_LT(plain.distance_to(plan(nearest->position)), default_pitch);
        EXPECT_LT(distance(nearest->normal, {0, 1, 0}), 1e-9);
    });
}

TEST(QueryReference, HeightNeverLooksSideways) {
    const Trial trial = [](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const Vec3 point{draw(random, 0, 30), draw(random, -1.5, 1.5), draw(random, 0, 30)};
        if (distance_to(plain.walls(), plan(point)) > rounding) {
            const bool over_mesh = plain.distance_to(plan(point)) < default_pitch;
            EXPECT_EQ(must(mesh.height(point)), over_mesh ? std::optional{0.0} : std::nullopt) << point;
            EXPECT_FALSE(must(mesh.height(point, std::abs(point.y) / 2))) << point;
        }
    };
    on_random_meshes(trial, false);
}

TEST(QueryReference, RaycastStopsAtTheFirstWall) {
    on_random_meshes([](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const Vec3 from = plain.draw_point(random);
        const Vec3 to = from + lift(draw_point(random, -8, 8), 100);
        SCOPED_TRACE(describe(from, "to", to));
        const WallHit hit = found(mesh.raycast(from, to, plain.filter()));
        const Vec2 end = plan(hit.position);
        EXPECT_NEAR(hit.distance, distance(plan(from), end), rounding);
        EXPECT_LT(distance_to(Segment{plan(from), plan(to)}, end), rounding);
        EXPECT_EQ(free_length(plain, {plan(from), end}), distance(plan(from), end));
        EXPECT_LT(plain.distance_to(end), default_pitch);
        EXPECT_TRUE(hit.hit ? is_normal_of_a_wall(plain, hit) && dot(hit.normal, to - from) < 0
                            : hit.normal == Vec3{} && distance(end, plan(to)) < rounding);
    });
}

/// Whether a short move along a wall that the point is on would bring it nearer to the goal.
bool could_slide_on(const PlainMesh& plain, Vec2 point, Vec2 goal) {
    return std::ranges::any_of(plain.walls(), [&](const Segment& wall) {
        return distance_to(wall, point) < default_pitch &&
               distance_to(wall, goal) < distance(point, goal) - (10 * default_pitch);
    });
}

TEST(QueryReference, SlideGoesOnWhileItGains) {
    on_random_meshes([](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const Vec3 from = plain.draw_point(random);
        const Vec3 to = from + lift(draw_point(random, -4, 4));
        SCOPED_TRACE(describe(from, "to", to));
        const WallHit ray = found(mesh.raycast(from, to, plain.filter()));
        const WallHit slid = found(mesh.slide(from, to, plain.filter()));
        EXPECT_EQ(slid.hit, ray.hit);
        EXPECT_LE(distance(slid.position, to), distance(ray.position, to) + rounding);
        EXPECT_LT(plain.distance_to(plan(slid.position), plain.island_at(plan(from))), default_pitch);
        EXPECT_FALSE(could_slide_on(plain, plan(slid.position), plan(to))) << "it stopped at " << slid.position;
    });
}

TEST(QueryReference, NearestWall) {
    on_random_meshes([](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const Vec3 point = plain.draw_point(random);
        const double limit = draw(random, 0, 3);
        SCOPED_TRACE(describe(point, "within", limit));
        const double expected = distance_to(plain.walls(), plan(point));
        const WallHit wall = found(mesh.nearest_wall(point, limit, plain.filter()));
        if (std::abs(expected - limit) > rounding) {
            EXPECT_EQ(wall.hit, expected < limit);
        }
        EXPECT_NEAR(wall.distance, wall.hit ? expected : 0, rounding);
        EXPECT_NEAR(distance(wall.position, point), wall.distance, rounding);
        EXPECT_NEAR(length(wall.normal), wall.hit ? 1 : 0, 1e-9);
        EXPECT_GE(dot(wall.normal, point - wall.position), -rounding);
    });
}

TEST(QueryReference, Connected) {
    on_random_meshes([](const NavMesh& mesh, const PlainMesh& plain, Random& random) {
        const std::array ends{plain.draw_point(random), plain.draw_point(random)};
        const bool expected = plain.island_at(plan(ends[0])) == plain.island_at(plan(ends[1]));
        EXPECT_EQ(must(mesh.connected(ends[0], ends[1], plain.filter())), expected) << ends[0] << " and " << ends[1];
        EXPECT_FALSE(must(mesh.connected(ends[0], ends[0] + Vec3{0, 10, 0})));
    });
}

std::vector<Vec3> answers_from(const NavMesh& mesh) {
    Random random{7};
    std::vector<Vec3> answers;
    for (int i = 0; i < 200; ++i) {
        const Vec3 from = found(mesh.nearest(lift(draw_point(random, 0, floor_size)), 100)).position;
        const Vec3 to = found(mesh.random_point(from, 0, 30, random)).position;
        const Path path = must(mesh.find_path(from, to));
        answers.insert(answers.end(), path.points.begin(), path.points.end());
        answers.push_back(found(mesh.slide(from, to)).position);
        answers.push_back(found(mesh.nearest_wall(from, 5)).position);
    }
    return answers;
}

TEST(QueryReference, ThreadsGetTheSameAnswersAsOne) {
    Random random{1};
    const Floor floor = floor_round(random_blocks(random, 30));
    const NavMesh mesh = exact_mesh(floor, 0.3, {.tile_cells = 32});
    std::array<std::vector<Vec3>, 4> answers;
    {
        std::vector<std::jthread> threads;
        threads.reserve(answers.size());
        for (std::vector<Vec3>& answer : answers) {
            threads.emplace_back([&] { answer = answers_from(mesh); });
        }
    }
    EXPECT_EQ(std::ranges::count(answers, answers_from(exact_mesh(floor, 0.3, {.tile_cells = 32}))), 4);
}

} // namespace
} // namespace wend::test

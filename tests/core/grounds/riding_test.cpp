#include "grounds/ground_parts.hpp"
#include "support/level_parts.hpp"

namespace wend::test {
namespace {

constexpr Pose harbour{{100, 0, 100}, 30};

// At 20 m/s, turning by 25° a second, and heaving.
Pose under_way(double time) {
    return {harbour.position + lift(heading(time * 11.46) - Vec2{1, 0}, std::sin(time) / 100) * 100,
            harbour.yaw + (25 * time)};
}

Surface ship() {
    return must(surface_from_floor({{rectangle({-12, -4}, {12, 4})}, {rectangle({-2, -2.5}, {2, 2.5})}}));
}

struct Voyage {
    explicit Voyage(bool sails = true) : id(must(stage.add_platform(ship(), {.pose = harbour}))) {
        if (sails) {
            stage.before_step = [ship_id = id](World& world) {
                must(world.move_platform(ship_id, under_way(world.time())));
            };
        }
    }

    [[nodiscard]] Vec3 at(Vec3 aboard) const { return placed(aboard, must(stage.platform(id)).pose); }
    [[nodiscard]] Vec3 aboard(AgentId agent) const {
        return unplaced(stage.position(agent), must(stage.platform(id)).pose);
    }

    Stage stage{open_floor({10, 10})};
    PlatformId id;
};

TEST(Riding, AWalkIsTheSameOnAMovingDeck) {
    std::vector<std::pair<double, Vec3>> endings;
    for (const bool sails : {false, true}) {
        Voyage voyage{sails};
        const AgentId walker = voyage.stage.send({.position = voyage.at({-10, 0, 1})}, voyage.at({10, 0, -1}));
        const AgentId other = voyage.stage.send({.position = voyage.at({10, 0, 3})}, voyage.at({-10, 0, -3}));
        const double seconds = voyage.stage.play_until(walker, AgentState::arrived);
        endings.emplace_back(seconds, voyage.aboard(walker));
        voyage.stage.play_until(other, AgentState::arrived);
        EXPECT_EQ(voyage.stage.status(walker).platform, voyage.id);
    }
    EXPECT_EQ(endings[0].first, endings[1].first);
    EXPECT_LT(distance(endings[0].second, endings[1].second), 1e-6);
    EXPECT_LT(distance(endings[1].second, {10, 0, -1}), 1e-3);
}

TEST(Riding, AnIdleRiderDoesNotDriftInAnHour) {
    Voyage voyage;
    const AgentId rider = voyage.stage.add({.position = voyage.at({8, 0, 2})});
    const Vec3 first = voyage.aboard(rider);
    const Vec3 facing = voyage.stage.status(rider).facing;
    voyage.stage.play(3600);
    const AgentStatus status = voyage.stage.status(rider);
    EXPECT_LT(distance(voyage.aboard(rider), first), 1e-6);
    EXPECT_EQ(status.walked, 0);
    const double turn = must(voyage.stage.platform(voyage.id)).pose.yaw - harbour.yaw;
    EXPECT_LT(distance(plan(status.facing), turned(plan(facing), turn)), 1e-6);
    EXPECT_TRUE(voyage.stage.history().empty());
}

TEST(Riding, QueriesTakeAndGiveTheWorldsPoints) {
    Voyage voyage;
    const NavMesh mesh = must(voyage.stage.mesh(0.5));
    const Path still = must(must(cut(ship(), 0.5)).find_path({-10, 0, 1}, {10, 0, 0}));
    voyage.stage.play(3);
    const Path path = must(mesh.find_path(voyage.at({-10, 0, 1}), voyage.at({10, 0, 0})));
    EXPECT_NEAR(path.length, still.length, 1e-2);
    EXPECT_LT(distance(path.points.back(), voyage.at({10, 0, 0})), 1e-3);
    EXPECT_LT(distance(found(mesh.nearest(voyage.at({5, 0, 4}))).position, voyage.at({5, 0, 3.5})), 1e-2);
    EXPECT_LT(
        distance(found(mesh.raycast(voyage.at({-9, 0, 0}), voyage.at({9, 0, 0}))).position, voyage.at({-2.5, 0, 0})),
        1e-2);
    EXPECT_FALSE(must(mesh.connected(voyage.at({5, 0, 0}), {5, 0, 5})));
    EXPECT_FALSE(must(mesh.nearest(placed({5, 0, 0}, harbour))).has_value());

    const PlatformPoint pin = must(voyage.stage.pin(voyage.at({7, 0, 1})));
    voyage.stage.play(1);
    EXPECT_LT(distance(pin.point, {7, 0, 1}), 1e-3);
    EXPECT_LT(distance(must(voyage.stage.position_of(pin)), voyage.at({7, 0, 1})), 1e-3);
    EXPECT_EQ(mesh.info().tiles_cut, must(voyage.stage.mesh(0.5)).info().tiles_cut);
}

TEST(Riding, ObstaclesAndLinksMoveWithTheDeck) {
    Voyage voyage;
    voyage.stage.play(1);
    const double yaw = must(voyage.stage.platform(voyage.id)).pose.yaw;
    const ObstacleId wall = must(voyage.stage.add_obstacle({BoxShape{{1, 2, 9}}, {voyage.at({5, 0, 0}), yaw}}));
    const AgentId id = voyage.stage.send({.position = voyage.at({-10, 0, 0})}, voyage.at({10, 0, 0}));
    voyage.stage.play_until(id, AgentState::stopped_short);
    EXPECT_NEAR(voyage.aboard(id).x, 4, 0.1);
    EXPECT_LT(distance(must(voyage.stage.obstacle(wall)).pose.position, voyage.at({5, 0, 0})), 1e-3);

    const LinkId link = must(voyage.stage.add_link({.from = voyage.at({3.5, 0, 2}), .to = voyage.at({6.5, 0, 2})}));
    voyage.stage.play_until(id, AgentState::arrived);
    EXPECT_LT(distance(voyage.aboard(id), {10, 0, 0}), 1e-3);
    EXPECT_LT(distance(must(voyage.stage.link(link)).to, voyage.at({6.5, 0, 2})), 1e-3);
}

TEST(Riding, PatrolsAndEnemiesWorkAboard) {
    Voyage voyage;
    Stage& stage = voyage.stage;
    const AgentId guard = stage.add({.position = voyage.at({-10, 0, 3})});
    must(start_patrol(stage, guard, {{{voyage.at({-10, 0, -3}), 0.5}, {voyage.at({-4, 0, 3}), 0.5}}}));
    const AgentId prey = stage.add({.position = voyage.at({10, 0, -3})});
    const AgentId hunter = stage.add({.position = voyage.at({4, 0, 3})});
    must(start_enemy(stage, hunter, {.target = prey, .senses = {.field_of_view = 360}}));
    stage.play(20, [&] { must(think(stage)); });
    EXPECT_GE(std::ranges::count(stage.history(guard), EventKind::waypoint), 5);
    EXPECT_EQ(std::ranges::count(stage.history(guard), EventKind::waypoint_skipped), 0);
    EXPECT_GE(std::ranges::count(stage.history(hunter), EventKind::attack), 10);
}

TEST(Riding, APlatformsTrianglesBlockSightWhereItIsNow) {
    Triangles raft;
    add_ground(raft, {-3, -3}, {3, 3});
    add_box(raft, block_between({-0.2, -3}, {0.2, 3}), 0, 3);
    World world{must(bake(ground(10), {.sight = true}))};
    const PlatformId id = must(world.add_platform(must(bake(raft, {.sight = true})), {.pose = {{20, 0, 5}}}));
    EXPECT_FALSE(must(world.line_of_sight({5, 1, 6}, {30, 1, 6})));
    must(world.move_platform(id, {{20, 0, 5}, 90}));
    EXPECT_TRUE(must(world.line_of_sight({5, 1, 6}, {30, 1, 6})));
    EXPECT_FALSE(must(world.line_of_sight({20, 1, 3}, {20, 1, 7})));
}

TEST(Riding, RemovingAPlatformLeavesItsRidersWhereTheyAre) {
    Stage stage;
    const PlatformId low = must(stage.add_platform(deck_of(4, 4), {.pose = {{10, 0.1, 10}}}));
    const PlatformId far = must(stage.add_platform(deck_of(4, 4), {.pose = {{90, 0, 10}}}));
    const AgentId lucky = stage.add({.position = {10, 0.1, 10}});
    const AgentId lost = stage.add({.position = {90, 0, 10}});
    must(stage.remove_platform(low));
    must(stage.remove_platform(far));
    stage.play(0.5);
    EXPECT_TRUE(stage.is_at(lucky, {10, 0, 10}));
    EXPECT_EQ(stage.state(lost), AgentState::off_mesh);
    EXPECT_TRUE(stage.is_at(lost, {90, 0, 10}));
    EXPECT_TRUE(fails_with(stage.move_platform(low, {}), ErrorCode::stale_id));
}

TEST(Riding, BadInputChangesNothing) {
    Voyage voyage;
    Stage& stage = voyage.stage;
    const std::uint64_t before = stage.hash();
    const Pose bad{{0, not_a_number, 0}};
    EXPECT_TRUE(fails_with(stage.move_platform(voyage.id, bad), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.set_stops(voyage.id, std::array{harbour, bad}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.add_platform(ship(), {.gap = -1}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.add_platform(ship().blank()), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(stage.add_platform(deck_of(500, 2)), ErrorCode::limit_exceeded));
    EXPECT_EQ(stage.hash(), before);
}

} // namespace
} // namespace wend::test

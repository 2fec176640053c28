// Agents with a turning circle.
#include "stage.hpp"
#include "support/driving_faults.hpp"
#include "support/floor_walls.hpp"

namespace wend::test {
namespace {

/// Plays until none is on a trip, and fails at the first move that a vehicle can't make.
void drive_out(Stage& stage, std::span<const AgentId> ids, const std::function<void()>& check = {}) {
    std::vector<AgentTransform> before;
    std::ranges::transform(ids, std::back_inserter(before), [&](AgentId id) { return must(stage.transform(id)); });
    stage.play_until(
        [&] {
            bool have_ended = true;
            for (AgentTransform& last : before) {
                const AgentTransform now = must(stage.transform(last.id));
                if (const std::string fault =
                        driving_fault(last, now, must(stage.agent_settings(now.id)).min_turn_radius);
                    !fault.empty()) {
                    abandon(describe("at", stage.time(), "a vehicle at", now.position, fault));
                }
                have_ended = have_ended && now.state != AgentState::moving && now.state != AgentState::planning;
                last = now;
            }
            check ? check() : void();
            return have_ended;
        },
        150);
}

TEST(Vehicles, NeverTurnTooTightlySlideOrTouchAWall) {
    int arrivals = 0;
    int trips = 0;
    for_each_seed(25, [&](Random& random) {
        const Floor floor = cluttered_floor(random, 5);
        const std::vector<Segment> walls = walls_of(floor);
        Stage stage{floor};
        const NavMesh mesh = must(stage.mesh(0.8));
        const Vec3 start = found(mesh.nearest(lift(draw_on(random, floor)), 10)).position;
        const AgentId id = stage.add({.position = start,
                                      .radius = 0.8,
                                      .speed = draw(random, 2, 10),
                                      .yaw = draw(random, 0, 360),
                                      .min_turn_radius = draw(random, 1, 5)});
        for (int order = 0; order < 2; ++order, ++trips) {
            const Vec3 goal = found(mesh.random_point(start, 0, 50, random)).position;
            must(stage.set_destination(id, goal));
            drive_out(stage, std::array{id}, [&] {
                EXPECT_GT(clearance_of({.points = {stage.position(id), stage.position(id)}}, walls), 0.8 - 1e-3);
            });
            const bool has_arrived = stage.state(id) == AgentState::arrived;
            EXPECT_TRUE(has_arrived ? plan_distance(stage.position(id), goal) < 0.2
                                    : stage.status(id).wait.reason == WaitReason::no_room_to_turn);
            arrivals += has_arrived ? 1 : 0;
        }
    });
    EXPECT_GE(arrivals, 0.9 * trips);
}

TEST(Vehicles, PassEachOtherAndWalkers) {
    for_each_seed(8, [](Random& random) {
        Stage stage{open_floor({60, 60})};
        std::vector<AgentId> vehicles;
        for (int i = 0; i < 5; ++i) {
            const double yaw = 72 * i + draw(random, 0, 30);
            const Vec2 out = heading(yaw) * 22;
            vehicles.push_back(
                stage.send({.position = lift(Vec2{30, 30} - out), .radius = 1, .yaw = yaw, .min_turn_radius = 4},
                           lift(Vec2{30, 30} + out)));
            stage.add({.position = lift(Vec2{30, 30} + out * 0.3)});
        }
        drive_out(stage, vehicles, [&] { EXPECT_GT(stage.apart(vehicles[0], vehicles[2]), 1.9); });
        EXPECT_TRUE(stage.have_had(vehicles, {EventKind::arrived}));
    });
}

TEST(Vehicles, KeepRightInAStreet) {
    Stage stage{open_floor({80, 8})};
    const auto tank = [&](double from, double to) {
        return stage.send({.position = {from, 0, 4},
                           .radius = 1.5,
                           .speed = 6,
                           .yaw = from < to ? 0.0 : 180,
                           .min_turn_radius = 5,
                           .reverse_speed = 0},
                          {to, 0, 4});
    };
    const std::array ids{tank(5, 75), tank(75, 5)};
    drive_out(stage, ids);
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
}

TEST(Vehicles, BackOutOfALaneOnlyIfTheyMay) {
    for (const double reverse_speed : {0, 2}) {
        Stage stage{open_floor({40, 3})};
        const AgentId id =
            stage.send({.position = {20, 0, 1.5}, .radius = 1, .min_turn_radius = 4, .reverse_speed = reverse_speed},
                       {10, 0, 1.5});
        drive_out(stage, std::array{id},
                  [&] { ASSERT_GE(dot(stage.status(id).velocity, stage.status(id).facing), -reverse_speed - 0.01); });
        EXPECT_EQ(stage.history(id), Kinds{reverse_speed > 0 ? EventKind::arrived : EventKind::blocked});
        EXPECT_EQ(stage.status(id).wait.reason, reverse_speed > 0 ? WaitReason::none : WaitReason::no_room_to_turn);
    }
}

TEST(Vehicles, SlowForBends) {
    Stage stage{open_floor({80, 80})};
    const AgentId id =
        stage.send({.position = {40, 0, 10}, .speed = 12, .acceleration = 4, .min_turn_radius = 4, .reverse_speed = 0},
                   {10, 0, 70});
    Vec3 facing = stage.status(id).facing;
    double fastest = 0;
    drive_out(stage, std::array{id}, [&] {
        const double turn_rate =
            distance(std::exchange(facing, stage.status(id).facing), stage.status(id).facing) / tick;
        EXPECT_LT(turn_rate * stage.speed(id), 4.4);
        fastest = std::max(fastest, stage.speed(id));
    });
    EXPECT_GT(fastest, 10);
}

} // namespace
} // namespace wend::test

// An enemy that chases and strikes.
#include "scenario.hpp"

namespace wend::test {
namespace {

using Attacks = InEveryVenue;

TEST_P(Attacks, RunUpStopAndStrikeOncePerIntervalAtAnyRate) {
    for (const double rate : {20.0, 30.0, 144.0}) {
        SCOPED_TRACE(describe(rate, "Hz"));
        Scenario s{GetParam()};
        s.step_time = 1 / rate;
        const AgentId player = s.put(s.at(29, 20));
        const AgentId enemy = s.put_enemy(s.at(20, 20), {.target = player, .attack_interval = 0.73, .damage = 7});
        s.await(enemy, EventKind::attack, 1, 3);
        EXPECT_LE(s.gap(enemy, player), 2);
        s.await(enemy, EventKind::attack, 11);
        const std::vector<Event> strikes = s.all(enemy, EventKind::attack);
        EXPECT_NEAR(strikes.back().time - strikes.front().time, 7.3, 1.01 / rate);
        EXPECT_EQ(std::tuple(strikes[0].other, strikes[0].amount), std::tuple(player, 7.0));
        EXPECT_LT(distance(strikes[0].position, s.at(29, 20)), s.metres(0.01));
        EXPECT_EQ(s.pace(enemy), 0);
        EXPECT_GT(s.gap(enemy, player), 1.05);
        EXPECT_LT(s.gap(player, s.at(29, 20)), 0.01);
        EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
    }
}

TEST_P(Attacks, TurnUntilTheTargetIsInView) {
    for (const double view : {120.0, 10.0}) {
        Scenario s{GetParam()};
        const AgentId player = s.put(s.at(18.5, 20));
        const AgentId enemy = s.put_enemy(s.at(20, 20), {.target = player, .senses = {.field_of_view = view}});
        EXPECT_GT(s.await(enemy, EventKind::attack, 1, 2), 0.95);
        EXPECT_LE(s.bearing(enemy, player), view / 2);
        EXPECT_LT(s.gap(enemy, s.at(20, 20)), 0.01);
    }
}

TEST_P(Attacks, FollowATargetThatWalksOff) {
    Scenario s{GetParam()};
    const AgentId player = s.send({.position = s.at(12, 20), .speed = s.metres(2)}, s.at(55, 20));
    const AgentId enemy = s.put_enemy(s.at(5, 20), {.target = player});
    s.await(enemy, EventKind::attack, 1, 8);
    s.play(12, [&] {
        ASSERT_LT(s.gap(enemy, player), 4);
        if (s.all(enemy, EventKind::attack).back().time == s.time()) {
            ASSERT_LT(s.gap(enemy, player), 2.15);
        }
    });
    EXPECT_GE(s.count(enemy, EventKind::attack), 7);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, FollowAPointThatTheGameMoves) {
    Scenario s{GetParam()};
    const AgentId enemy = s.put_enemy(s.at(5, 20), {});
    s.play(10, [&] { must(set_target(s, enemy, s.at(12 + s.time(), 20))); });
    EXPECT_GE(s.count(enemy, EventKind::attack), 5);
    EXPECT_LE(s.count(enemy, EventKind::attack), 9);
    EXPECT_EQ(s.all(enemy, EventKind::attack).at(0).other, AgentId{});
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, ComeNoFasterForATargetThatDodgesInAndOut) {
    Scenario s{GetParam()};
    const AgentId enemy = s.put_sentry(s.at(20, 20), {.attack_interval = 2, .give_up_time = 0});
    int steps = 0;
    s.play(9, [&] { must(set_target(s, enemy, s.at(++steps % 20 < 10 ? 21.5 : 55, 20))); });
    const std::vector<Event> strikes = s.all(enemy, EventKind::attack);
    EXPECT_GE(strikes.size(), 3);
    for (std::size_t i = 1; i < strikes.size(); ++i) {
        EXPECT_GT(strikes[i].time - strikes[i - 1].time, 2 - (1.01 * tick));
    }
}

TEST_P(Attacks, GoRoundAThinWallInsteadOfThroughIt) {
    Scenario s{GetParam(), meadow_with_wall(20)};
    const AgentId player = s.put(s.at(30.7, 15));
    const AgentId enemy = s.put_enemy(s.at(29.3, 15), {.target = player});
    s.await(enemy, EventKind::attack, 1, 8);
    EXPECT_GT(s.where(enemy).x, 30);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, KeepOnAlongADetourThatLeadsOutOfRange) {
    Scenario s{GetParam(), meadow_with_wall(30)};
    const AgentId enemy = s.put_enemy(s.at(28, 18), {.target = s.put(s.at(32, 18))});
    s.await(enemy, EventKind::attack, 1, 12);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, GoToWhereTheTargetWasLastNoticedHoweverLongTheWay) {
    Scenario s{GetParam(), meadow_with_wall(37)};
    const AgentId enemy = s.put_enemy(s.at(28, 3), {.target = s.put(s.at(32, 3)), .give_up_time = 1});
    s.await(enemy, EventKind::attack, 1, 30);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, NeverPassADoorThatDoesNotCarve) {
    Scenario s{GetParam()};
    const AgentId player = s.put(s.at(21.7, 20));
    const Vec3 size = s.at(0.2, 6, 3) - s.at(0, 0);
    must(s.add_obstacle({BoxShape{{std::abs(size.x), std::abs(size.y), std::abs(size.z)}}, {s.at(21, 20)}, false}));
    const AgentId enemy = s.put_enemy(s.at(20.2, 20), {.target = player});
    s.await(enemy, EventKind::attack, 1, 15);
    EXPECT_GT(s.where(enemy).x, 21);
}

TEST_P(Attacks, NeverPassAWallOrAFloorAndDoNotFlicker) {
    for (const bool is_overhead : {false, true}) {
        SCOPED_TRACE(is_overhead ? "overhead" : "behind a wall");
        Scenario s{GetParam(), is_overhead ? meadow_with_deck(2.4) : meadow_with_wall(40)};
        const AgentId player = s.put(is_overhead ? s.at(29.3, 20, 2.4) : s.at(30.7, 20));
        const AgentId enemy = s.put_enemy(s.at(29.3, 20), {.target = player, .attack_distance = s.metres(3)});
        s.play(40);
        EXPECT_EQ(s.count(enemy, EventKind::attack), 0);
        EXPECT_LE(s.count(enemy, EventKind::attacking), 1);
        EXPECT_LT(s.history(enemy).size(), 60);
    }
}

TEST_P(Attacks, NeverPassACrateThatIsPutBetween) {
    Scenario s{GetParam()};
    const AgentId player = s.put(s.at(23, 20));
    const AgentId enemy =
        s.put_enemy(s.at(20, 20), {.target = player, .attack_distance = s.metres(4), .attack_interval = 0.1});
    s.await(enemy, EventKind::attack);
    s.put_crate(s.at(21.5, 20), 1.5);
    s.await(enemy, EventKind::attack, 2, 5);
    EXPECT_GT(std::abs(s.where(enemy).z - 20), 0.75);
}

TEST_P(Attacks, ReachOverANarrowPitAndOntoALowLedge) {
    Triangles level = meadow_with_pit(1);
    add_box(level, block_between({10, 10}, {16, 16}), 0, 0.9);
    Scenario s{GetParam(), level};
    for (const auto& [start, place] :
         {std::pair{s.at(24, 12), s.at(31.6, 15)}, std::pair{s.at(4, 11), s.at(10.7, 13, 0.9)}}) {
        const AgentId enemy = s.put_enemy(start, {.target = s.put(place), .attack_distance = s.metres(2.4)});
        s.await(enemy, EventKind::attack, 4, 8);
        EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
    }
}

TEST_P(Attacks, CrossALinkToTheTarget) {
    Scenario s{GetParam(), meadow_with_pit(4)};
    must(s.add_link({.from = s.at(29, 15), .to = s.at(35, 15)}));
    const AgentId enemy = s.put_enemy(s.at(28, 13), {.target = s.put(s.at(36, 11))});
    s.await(enemy, EventKind::attack, 1, 8);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, LandBetweenBodiesWiderThanTheAttackDistance) {
    Scenario s{GetParam()};
    const AgentId giant = s.add({.position = s.at(28, 20), .radius = s.metres(2)});
    const AgentId enemy = s.add({.position = s.at(20, 20), .radius = s.metres(1.5)});
    must(start_enemy(s, enemy, {.target = giant}));
    s.await(enemy, EventKind::attack, 4, 8);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
    EXPECT_LT(s.gap(giant, s.at(28, 20)), 0.3);
}

TEST_P(Attacks, LandOnAWiderTargetThatIsGivenInTheMiddleOfAFight) {
    Scenario s{GetParam()};
    const AgentId enemy = s.put_enemy(s.at(20, 20), {.target = s.put(s.at(21.5, 20))});
    s.await(enemy, EventKind::attack);
    const AgentId giant = s.add({.position = s.at(20, 27), .radius = s.metres(2.5), .priority = 1});
    must(set_target(s, enemy, giant));
    s.await(enemy, EventKind::attack, 3, 6);
    EXPECT_EQ(s.all(enemy, EventKind::attack).back().other, giant);
}

TEST_P(Attacks, ComeFromFurtherOffIfTheNearestPlaceHasNoLine) {
    Scenario s{GetParam(), meadow_with_deck(3)};
    const AgentId enemy = s.put_enemy(s.at(29, 20), {.target = s.put(s.at(27, 20, 3)), .attack_distance = s.metres(8)});
    s.await(enemy, EventKind::attack, 3, 8);
    EXPECT_EQ(s.moods(enemy), Kinds{EventKind::attacking});
}

TEST_P(Attacks, OfAFastEnemyEndBeforeTheTarget) {
    Scenario s{GetParam()};
    const AgentId player = s.put(s.at(35, 20));
    const AgentId enemy =
        s.put_enemy(s.at(10, 20), {.target = player, .senses = {s.metres(30)}, .run_speed = s.metres(9)});
    s.await(enemy, EventKind::attack, 3, 8);
    EXPECT_LT(s.gap(player, s.at(35, 20)), 0.05);
    EXPECT_LT(s.where(enemy).x, 34.2);
}

TEST_P(Attacks, EndWhenTheTargetHasBeenLostForAWhile) {
    Scenario s{GetParam()};
    const AgentId player = s.put(s.at(19, 20));
    const AgentId enemy = s.put_enemy(s.at(10, 20), {.target = player, .give_up_time = 4});
    s.play(0.5);
    must(s.warp(player, s.at(10, 38)));
    s.play(1);
    must(s.warp(player, s.at(19, 20)));
    s.play(0.3);
    must(s.warp(player, s.at(55, 5)));
    EXPECT_NEAR(s.play_until([&] { return s.mind(enemy).state != EnemyState::attacking; }), 4, 0.3);
    EXPECT_LT(s.gap(enemy, s.at(19, 20)), 2.1);
    s.play(10);
    EXPECT_EQ(s.count(enemy, EventKind::attack), 0);
    EXPECT_EQ(s.count(enemy, EventKind::fleeing), 0);
    EXPECT_GE(s.count(enemy, EventKind::wandering), 1);
}

TEST_P(Attacks, EndWhenTheTargetIsRemovedOrTakenAway) {
    for (const bool is_removed : {true, false}) {
        Scenario s{GetParam()};
        const AgentId player = s.put(s.at(24, 20));
        const AgentId enemy = s.put_enemy(s.at(20, 20), {.target = player});
        s.await(enemy, EventKind::attack);
        must(is_removed ? s.remove_agent(player) : set_target(s, enemy, {}));
        s.put(s.at(23, 21.5));
        s.await(enemy, EnemyState::wandering, 8);
        s.play(1.6);
        EXPECT_EQ(s.count(enemy, EventKind::attack), 1);
        const AgentStatus status = s.status(enemy);
        EXPECT_GE(dot(status.facing, status.velocity), 0.9 * length(status.velocity));
    }
}

TEST_P(Attacks, OfAPackKeepComingWithoutAnyTakingFlight) {
    Scenario s{GetParam()};
    const AgentId player = s.put(s.at(30, 20));
    for (int i = 0; i < 30; ++i) {
        const Vec2 place = Vec2{30, 20} + (heading(12.0 * i) * 8);
        s.put_enemy(s.at(place.x, place.y), {.target = player});
    }
    s.play(15);
    const auto total = [&](EventKind kind) { return std::ranges::count(s.history(), kind, &Event::kind); };
    EXPECT_EQ(total(EventKind::attacking), 30);
    EXPECT_EQ(total(EventKind::fleeing), 0);
    EXPECT_GT(total(EventKind::attack), 50);
    EXPECT_LT(s.history().size(), 30 * 30);
    EXPECT_LT(s.gap(player, s.at(30, 20)), 1);
}

INSTANTIATE_TEST_SUITE_P(, Attacks, testing::ValuesIn(every_venue), testing::PrintToStringParamName());

} // namespace
} // namespace wend::test

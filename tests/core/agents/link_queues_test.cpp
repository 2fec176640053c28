// Traffic at links: their pace and capacity, opposing queues, and the choice between two.
#include "stage.hpp"

namespace wend::test {
namespace {

using enum EventKind;

constexpr Vec3 near_bank{19, 0, 10};
constexpr Vec3 far_bank{25, 0, 10};

std::ptrdiff_t count_on_links(const Stage& stage, std::span<const AgentId> agents) {
    return std::ranges::count(agents, AgentState::on_link, [&](AgentId id) { return stage.state(id); });
}

std::vector<AgentId> send_over(Stage& stage, int count, bool crosses_links = true) {
    std::vector<AgentId> agents;
    for (int i = 0; i < count; ++i) {
        const int rank = i / 10;
        const Vec3 start{8 - (1.5 * rank), 0, 3 + (1.5 * (i % 10))};
        agents.push_back(stage.send({.position = start, .crosses_links = crosses_links}, start + Vec3{32, 0, 0}));
    }
    return agents;
}

TEST(LinkQueues, OpposingTrafficInACorridorAllGetsThrough) {
    for (const auto& [width, count, is_single] : {std::tuple{1.5, 10, false}, {3.0, 60, true}}) {
        Stage stage{Floor{{rectangle({-20, -10}, {0, 20}), rectangle({0, 0}, {30, width}),
                           rectangle({35, 0}, {65, width}), rectangle({65, -10}, {85, 20})}}};
        must(stage.add_link({.from = {29.5, 0, width / 2}, .to = {35.5, 0, width / 2}, .one_at_a_time = is_single}));
        std::vector<AgentId> agents;
        for (int i = 0; i < count; ++i) {
            const int rank = i / 8;
            const Vec3 west{-2 - (1.5 * (i % 8)), 0, (1.5 * rank) - 5};
            const Vec3 east{65 - west.x, 0, west.z};
            agents.push_back(i % 2 == 0 ? stage.send({.position = west}, east) : stage.send({.position = east}, west));
        }
        stage.play(20 + (8 * count));
        EXPECT_TRUE(stage.have_had(agents, {arrived}));
    }
}

TEST(LinkQueues, ACrossingTakesTheLinksSpeedOrDuration) {
    for (const auto& [link, seconds] :
         {std::pair{Link{.speed = 1.5}, 4.0}, {Link{.speed = 1.5, .duration = 0.5}, 0.5}}) {
        Stage stage{two_islands()};
        Link placed = link;
        placed.from = near_bank;
        placed.to = far_bank;
        must(stage.add_link(placed));
        const AgentId id = stage.send({.position = {5, 0, 10}}, {40, 0, 10});
        stage.play_until(id, AgentState::on_link);
        EXPECT_NEAR(stage.play_until(id, AgentState::moving), seconds, 0.1);
    }
}

TEST(LinkQueues, NoMoreAreOnOneThanItsCapacityAndTheRestWaitApart) {
    Stage stage{two_islands()};
    must(stage.add_link({.from = near_bank, .to = far_bank, .capacity = 3, .speed = 1}));
    const std::vector<AgentId> agents = send_over(stage, 12);
    std::ptrdiff_t most = 0;
    stage.play(50, [&] {
        most = std::max(most, count_on_links(stage, agents));
        ASSERT_LE(stage.deepest_overlap(agents), 0.15);
    });
    EXPECT_EQ(most, 3);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
}

TEST(LinkQueues, ThoseWhoWaitForTheGameStandApartAndCanBeCalledOff) {
    Stage stage{two_islands()};
    const LinkId link = must(stage.add_link({.from = near_bank, .to = far_bank}));
    std::vector<AgentId> agents = send_over(stage, 4, false);
    stage.play(8);
    EXPECT_EQ(count_on_links(stage, agents), 1);
    EXPECT_LE(stage.deepest_overlap(agents), 0.05);
    std::ranges::partition(agents, [&](AgentId id) { return stage.state(id) == AgentState::on_link; });
    must(stage.set_destination(agents[1], {3, 0, 3}));
    stage.play(8);
    EXPECT_EQ(stage.history(agents[1]), Kinds{arrived});
    must(stage.enable_link(link, false));
    must(stage.abort_link(agents[0]));
    EXPECT_TRUE(fails_with(stage.abort_link(agents[0]), ErrorCode::wrong_state));
    EXPECT_TRUE(stage.is_at(agents[0], near_bank, 0.1));
    stage.play(10);
    EXPECT_TRUE(stage.have_had(std::array{agents[0], agents[2], agents[3]}, {stopped_short}));
}

TEST(LinkQueues, TwoLaddersAreBothUsed) {
    Stage stage{two_islands()};
    const LinkId first = must(stage.add_link({.from = near_bank, .to = far_bank, .one_at_a_time = true}));
    must(stage.add_link({.from = {19, 0, 14}, .to = {25, 0, 14}, .one_at_a_time = true}));
    std::vector<AgentId> agents;
    for (int i = 0; i < 20; ++i) {
        const int rank = i / 5;
        const Vec3 start{8 - (1.5 * rank), 0, 2 + (1.5 * (i % 5))};
        agents.push_back(stage.send({.position = start}, start + Vec3{32, 0, 0}));
    }
    stage.play(45);
    EXPECT_TRUE(stage.have_had(agents, {arrived}));
    const auto took_first = [&](const Event& event) { return event.kind == entered_link && event.link.id == first; };
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(stage.history(), took_first)), 11, 3);
}

TEST(LinkQueues, OneWhoStandsAtTheFarEndMakesRoomBeforeAnotherLands) {
    for (const double duration : {0.0, 2.0}) {
        Stage stage{two_islands()};
        must(stage.add_link({.from = near_bank, .to = far_bank, .duration = duration}));
        const std::array pair{stage.add({.position = far_bank}), stage.send({.position = {5, 0, 10}}, {40, 0, 10})};
        stage.play(16, [&] { ASSERT_LE(stage.deepest_overlap(pair), 0.05); });
        EXPECT_TRUE(stage.have_had({&pair[1], 1}, {arrived}));
    }
}

TEST(LinkQueues, NobodyLeapsFromACrowdedLanding) {
    for_each_seed(16, [](Random& random) {
        Triangles level;
        add_ground(level, {-20, -10}, {0, 10});
        add_ground(level, {0.5, -1.5}, {11.5, 1.5});
        add_ground(level, {12, -10}, {32, 10});
        Stage stage{World{must(surface_from_navmesh(level))}};
        for (const double x : {0.25, 11.75}) {
            must(stage.add_link({.from = {x - 0.7, 0, 0}, .to = {x + 0.7, 0, 0}, .width = 3}));
        }
        std::vector<std::pair<AgentId, Vec3>> walkers;
        for (int i = 0; i < 32; ++i) {
            const double way = i % 2 == 0 ? 1 : -1;
            const Vec3 start{6 - (way * (i < 16 ? 14 : 12.5)), 0, -7.0 + ((i & 15) - (i & 1))};
            const AgentSettings settings{
                .position = start, .radius = draw(random, 0.3, 0.5), .speed = draw(random, 2, 4)};
            walkers.emplace_back(stage.send(settings, {start.x + (34 * way), 0, start.z}), start);
        }
        stage.play(20, [&] {
            for (auto& [id, last] : walkers) {
                EXPECT_LT(plan_distance(std::exchange(last, stage.position(id)), stage.position(id)), 0.5);
            }
        });
    });
}

TEST(LinkQueues, OneAtRestOnTheFarEndMakesWay) {
    Stage stage{two_islands()};
    must(stage.add_link({.from = near_bank, .to = far_bank}));
    stage.add({.position = far_bank + Vec3{0.5, 0, 0.3}});
    const AgentId id = stage.send({.position = {12, 0, 10}}, {35, 0, 10});
    stage.play_until(id, AgentState::arrived, 12);
}

} // namespace
} // namespace wend::test

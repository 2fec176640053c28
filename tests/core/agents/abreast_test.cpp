// Crowds that round a corner side by side.
#include "stage.hpp"

namespace wend::test {
namespace {

Floor field_with_wall(double thickness, double gap) {
    return {{rectangle({0, 0}, {200, 62 + gap})}, {rectangle({60, -1}, {60 + thickness, 62})}};
}

std::vector<AgentId> send_block(Stage& stage, Vec2 from, double way, int side) {
    std::vector<AgentId> ids;
    for (int row = 0; row < side; ++row) {
        for (int file = 0; file < side; ++file) {
            const Vec3 start{from.x + (1.5 * file), 0, from.y + (1.5 * row)};
            ids.push_back(stage.send({.position = start}, {start.x + way, 0, start.z}));
        }
    }
    return ids;
}

/// From the first arrival to the last.
double spread_of_arrivals(Stage& stage, std::span<const AgentId> ids) {
    const auto has_arrived = [&](AgentId id) { return stage.state(id) == AgentState::arrived; };
    stage.play_until([&] { return std::ranges::any_of(ids, has_arrived); }, 90);
    return stage.play_until([&] { return std::ranges::all_of(ids, has_arrived); }, 90);
}

TEST(Abreast, ABlockWheelsRoundACornerAndArrivesTogether) {
    for_each_seed(8, [](Random& random) {
        Stage stage{field_with_wall(draw(random, 0.5, 20), 58)};
        const double way = random.fraction() < 0.5 ? 160 : -160;
        const auto ids = send_block(stage, {way > 0 ? 10.0 : 170.0, draw(random, 15, 40)}, way, 10);
        EXPECT_LT(spread_of_arrivals(stage, ids), 10);
        EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
    });
}

TEST(Abreast, ItNarrowsForAnyGap) {
    for (const double gap : {1.5, 3.0, 6.0, 12.0}) {
        Stage stage{field_with_wall(5, gap)};
        const auto ids = send_block(stage, {10, 30}, 160, 7);
        EXPECT_LT(spread_of_arrivals(stage, ids), 5 + (60 / gap)) << gap;
        EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived})) << gap;
    }
}

TEST(Abreast, OneAloneTakesTheShortestWay) {
    Stage stage{field_with_wall(10, 58)};
    const AgentId id = stage.send({.position = {10, 0, 30}}, {170, 0, 30});
    stage.play_until(id, AgentState::arrived);
    EXPECT_NEAR(stage.status(id).walked, must(must(stage.mesh(0.5)).find_path({10, 0, 30}, {170, 0, 30})).length, 0.1);
}

} // namespace
} // namespace wend::test

// The light yield to the heavy.
#include "stage.hpp"

namespace wend::test {
namespace {

TEST(Mass, RatsGoRoundARestingGiant) {
    for_each_seed(12, [](Random& random) {
        Stage stage;
        const AgentId giant = stage.add({.position = {20, 0, 20}, .radius = 1.5});
        std::vector<AgentId> rats;
        rats.reserve(12);
        for (int i = 0; i < 12; ++i) {
            const double z = draw(random, 19, 21);
            rats.push_back(stage.send({.position = {2.0 + i, 0, z}, .radius = 0.2}, {26.0 + i, 0, z}));
        }
        stage.play(15);
        EXPECT_TRUE(stage.have_had(rats, {EventKind::arrived}));
        EXPECT_LT(stage.status(giant).walked, 0.05);
    });
}

TEST(Mass, TheHeavierOfTwoWhoMeetHoldsItsCourse) {
    for (const bool is_first_heavy : {false, true}) {
        Stage stage;
        const AgentId first = stage.send({.position = {5, 0, 20}, .mass = is_first_heavy ? 800 : 8}, {35, 0, 20});
        const AgentId second = stage.send({.position = {35, 0, 20}}, {5, 0, 20});
        double swerve = 0;
        stage.play(
            12, [&] { swerve = std::max(swerve, std::abs(stage.position(is_first_heavy ? first : second).z - 20)); });
        EXPECT_LT(swerve, 0.1);
        EXPECT_TRUE(stage.have_had(std::array{first, second}, {EventKind::arrived}));
    }
}

TEST(Mass, AGiantStillClearsADoorwayForARat) {
    Stage stage{rooms_with_doors({10})};
    stage.add({.position = {15, 0, 10}, .radius = 0.9});
    const AgentId rat = stage.send({.position = {5, 0, 10}, .radius = 0.2}, {25, 0, 10});
    stage.play(15);
    EXPECT_EQ(stage.history(rat), Kinds{EventKind::arrived});
}

} // namespace
} // namespace wend::test

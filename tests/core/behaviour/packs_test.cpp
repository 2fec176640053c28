// Enemies who close on one target.
#include "scenario.hpp"

namespace wend::test {
namespace {

struct Siege {
    Siege(Venue venue, const Triangles& level, Vec2 target_at, Vec2 from) : s(venue, level) {
        target = s.add({.position = s.at(target_at.x, target_at.y), .radius = s.metres(1.5)});
        const EnemySettings settings{
            .target = target, .senses = {.detect_distance = s.metres(100)}, .attack_distance = s.metres(2.4)};
        for (int row = 0; row < 6; ++row) {
            for (int file = 0; file < 5; ++file) {
                pack.push_back(s.put_enemy(s.at(from.x + (1.3 * file), from.y + (1.3 * row)), settings));
            }
        }
    }

    [[nodiscard]] bool is_in_reach(AgentId id) const { return s.gap(id, target) <= 2.4; }
    [[nodiscard]] std::ptrdiff_t strikers() const {
        return std::ranges::count_if(pack,
                                     [&](AgentId id) { return is_in_reach(id) && s.count(id, EventKind::attack) > 0; });
    }

    Scenario s;
    AgentId target;
    std::vector<AgentId> pack;
};

using Packs = InEveryVenue;

TEST_P(Packs, FillTheRingAndTheRestWaitAtRest) {
    for_each_seed(6, [](Random& random) {
        Siege siege{GetParam(), meadow(), {40, 20}, {draw(random, 10, 20), draw(random, 8, 26)}};
        siege.s.play(15);
        EXPECT_GE(siege.strikers(), 12);
        siege.s.play(10);
        EXPECT_LE(std::ranges::count_if(siege.pack, [&](AgentId id) { return siege.s.pace(id) > 0.1; }), 2);
        EXPECT_LT(siege.s.gap(siege.target, siege.s.at(40, 20)), 0.5);
    });
}

TEST_P(Packs, ThoseWhoWaitTakeThePlacesOfTheFallen) {
    Siege siege{GetParam(), meadow(), {40, 20}, {20, 16}};
    siege.s.play(15);
    std::erase_if(siege.pack, [&](AgentId id) { return siege.is_in_reach(id) && siege.s.remove_agent(id).ok(); });
    siege.s.play(10);
    EXPECT_GE(siege.strikers(), 12);
}

TEST_P(Packs, FillWhatAWallLeavesOfTheRing) {
    Siege siege{GetParam(), meadow_with_wall(30), {31.8, 20}, {14, 16}};
    siege.s.play(30);
    EXPECT_GE(siege.strikers(), 7);
}

INSTANTIATE_TEST_SUITE_P(, Packs, testing::ValuesIn(every_venue), testing::PrintToStringParamName());

} // namespace
} // namespace wend::test

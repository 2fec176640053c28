#include "io/expectations.hpp"
#include "io/scratch.hpp"

#include <wend/io/scene.hpp>

namespace wend::test {
namespace {

/// The agents begin on line 2.
Result<io::Scene> cast_of(const std::string& agents, const std::string& keys = "") {
    const std::string text = "{\"level\": \"a.obj\", \"agents\": [\n" + agents + "]," + keys + "}";
    return io::attempt([&] { return io::read_scene(Scratch{}.write("scene.json", text)); });
}

TEST(SceneBehaviours, ReadsAPatrolAndTheSpellingsOfItsMode) {
    for (const auto& [word, mode] : {std::pair{"once", PatrolMode::once},
                                     {"Loop", PatrolMode::loop},
                                     {"back_and_forth", PatrolMode::back_and_forth},
                                     {"back-and-forth", PatrolMode::back_and_forth},
                                     {"pingPong", PatrolMode::back_and_forth}}) {
        const auto read = cast_of(std::string{R"({"patrol": {"wait": 2, "points": [[1,2,3],
            {"position": [4,5,6], "wait": 0}, {"position": [7,8,9]}], "mode": ")"} +
                                  word + "\"}}");
        ASSERT_TRUE(accepted(read));
        const PatrolSettings patrol = read->agents.at(0).patrol.value_or(PatrolSettings{});
        ASSERT_EQ(patrol.points.size(), 3U);
        EXPECT_EQ(patrol.mode, mode);
        EXPECT_EQ(patrol.points[1].position, (Vec3{4, 5, 6}));
        EXPECT_TRUE(patrol.points[0].wait == 2 && patrol.points[1].wait == 0 && patrol.points[2].wait == 2);
    }
}

TEST(SceneBehaviours, ReadsEveryKeyOfAnEnemy) {
    const auto read = cast_of(R"({"enemy": {"target": "later", "detect_distance": 1, "needs_sight": true,
        "field_of_view": 2, "eye_height": 3, "walk_speed": 4, "run_speed": 5, "min_wait": 6, "max_wait": 7,
        "min_wander_distance": 8, "max_wander_distance": 9, "attack_distance": 10, "attack_interval": 11, "damage": 12,
        "give_up_time": 13, "safe_distance": 14, "timid": true, "health": 16, "flee_health": 15, "drops": ["a", "b"],
        "seed": 17}}, {"name": "later"})");
    ASSERT_TRUE(accepted(read));
    const io::SceneEnemy enemy = read->agents.at(0).enemy.value_or(io::SceneEnemy{});
    const EnemySettings& set = enemy.settings;
    const std::vector<std::optional<double>> numbers{set.senses.detect_distance,
                                                     set.senses.field_of_view,
                                                     set.senses.eye_height,
                                                     set.walk_speed,
                                                     set.run_speed,
                                                     set.min_wait,
                                                     set.max_wait,
                                                     set.min_wander_distance,
                                                     set.max_wander_distance,
                                                     set.attack_distance,
                                                     set.attack_interval,
                                                     set.damage,
                                                     set.give_up_time,
                                                     set.safe_distance,
                                                     set.flee_health,
                                                     set.health};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        EXPECT_EQ(numbers[i], static_cast<double>(i + 1));
    }
    EXPECT_TRUE(set.senses.needs_sight && set.timid && set.seed == 17U && enemy.target.agent == 1U);
    EXPECT_EQ(enemy.drops.at(set.drops.at(1)), "b");
}

TEST(SceneBehaviours, MistakesNameTheirLineAndField) {
    for (const auto& [agent, words] : std::vector<Refusal>{
             {R"({"enemy": {"walk_speed": 0}})", "line 2: agents[0].enemy.walk_speed must be a finite number above 0"},
             {R"({"enemy": {"field_of_view": 400}})", "enemy.field_of_view must be a number above 0 and at most 360"},
             {R"({"enemy": {"damge": 1}})", R"(did you mean "damage")"},
             {R"({"enemy": true})", "agents[0].enemy must be an object"},
             {R"({"enemy": {"target": "nobody"}})", R"(enemy.target names "nobody", but there is no such agent)"},
             {R"({"enemy": {"target": "agent0"}})", "enemy.target must name another agent"},
             {R"({"enemy": {"target": 3}})", "enemy.target must be an agent's name, or a point"},
             {R"({"enemy": {"drops": [3]}})", "enemy.drops[0] must be some text"},
             {R"({"patrol": {"points": [[1,2]]}})", "patrol.points[0] must be three numbers"},
             {R"({"patrol": {"points": [{"wait": 1}]}})", R"(patrol.points[0] needs the key "position")"},
             {R"({"patrol": {"mode": "twice"}})", R"(patrol.mode must be "once", "loop" or "back_and_forth")"},
             {R"({"patrol": {}, "destination": [1,2,3]})", R"(destination can't stand beside "patrol")"}}) {
        EXPECT_TRUE(refused(cast_of(agent), words));
    }
    for (const auto& [order, words] :
         std::vector<Refusal>{{R"("hurt": "agent1", "damage": 1)", R"(hurt names "agent1", which has no "enemy")"},
                              {R"("hurt": "agent0")", R"(needs the key "damage")"},
                              {R"("retarget": "nobody")", "no such agent"},
                              {R"("send": "agent0", "destination": [1,2,3])", R"("retarget" it instead)"}}) {
        EXPECT_TRUE(refused(cast_of(R"({"enemy": {}}, {})", R"("timeline": [{"at": 1, )" + order + "}]"), words));
    }
}

} // namespace
} // namespace wend::test

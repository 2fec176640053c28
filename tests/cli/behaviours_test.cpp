#include "cli/program.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace wend::test {
namespace {

class Behaviours : public Program {
protected:
    using Json = nlohmann::json;

    void write(const std::string& agents, const std::string& keys) const {
        folder.write("scene.json", R"({"floor": {"outline": [[0,0],[80,0],[80,20],[0,20]]}, "agents": [)"
                                   "\n" +
                                       agents + "]," + keys + "}");
    }

    void play(const std::string& arguments) { played = Json::parse(output("wend run --json " + arguments)); }

    void play(const std::string& agents, const std::string& keys) {
        write(agents, keys);
        play("scene.json --trace trace.csv");
    }

    [[nodiscard]] Json agent(const std::string& name) const {
        const Json& agents = played.at("agents");
        return *std::ranges::find_if(agents, [&](const Json& agent) { return agent.at("name") == name; });
    }

    /// One key of each such event.
    [[nodiscard]] Json told(const std::string& name, const std::string& kind, const std::string& key = "time") const {
        Json values = Json::array();
        for (const Json& event : played.at("events")) {
            if (event.at("agent") == name && event.at("event") == kind) {
                values.push_back(event.at(key));
            }
        }
        return values;
    }

    Json played;
};

TEST_F(Behaviours, APatrolReportsItsPointsAndIsSetAsideByAnOrder) {
    const std::string guard = R"({"name": "guard", "position": [2,0,2],
        "patrol": {"points": [[8,0,2], [8,0,500], [8,0,8]], "mode": "once"}})";
    const std::string sent = R"("seconds": 15, "timeline": [{"at": 3, "send": "guard", "destination": [2,0,2]})";
    play(guard, sent + "]");
    EXPECT_EQ(told("guard", "waypoint", "point"), Json::array({0}));
    EXPECT_EQ(agent("guard").at("behaviour"), "paused");
    EXPECT_NEAR(agent("guard").at("position").at(0), 2, 0.1);

    play(guard, sent + R"(, {"at": 8, "resume": "guard"}])");
    EXPECT_EQ(told("guard", "waypoint", "point"), Json({0, 2}));
    EXPECT_EQ(told("guard", "waypoint_skipped", "point"), Json::array({1}));
    EXPECT_EQ(agent("guard").at("behaviour"), "finished");
    EXPECT_FALSE(agent("guard").contains("health"));
}

TEST_F(Behaviours, AnEnemyStrikesItsTargetAndThenAnother) {
    play(R"({"name": "bear", "position": [10,0,10], "enemy": {"target": "scout", "damage": 7}},
            {"name": "scout", "position": [14,0,10]})",
         R"("seconds": 10, "timeline": [{"at": 4, "retarget": "bear", "target": [10,0,15]}])");
    ASSERT_GE(told("bear", "attack").size(), 5U);
    EXPECT_EQ(told("bear", "attack", "target").front(), "scout");
    EXPECT_EQ(told("bear", "attack", "target").back(), nullptr);
    EXPECT_EQ(told("bear", "attack", "position").back(), Json({10, 0, 15}));
    EXPECT_EQ(told("bear", "attack", "damage").back(), 7);
    EXPECT_EQ(agent("bear").at("behaviour"), "attacking");
    EXPECT_EQ(agent("bear").at("health"), 100);
    EXPECT_FALSE(agent("scout").contains("behaviour"));
}

TEST_F(Behaviours, TheDeadKeepTheirLastPlaceAndIgnoreOrders) {
    play(R"({"name": "rat", "position": [10,0,10], "enemy": {"max_wait": 0, "drops": ["tail", "key"]}},
            {"name": "cook", "position": [20,0,10]}, {"name": "cat", "position": [70,0,10], "enemy": {}})",
         R"("seconds": 12, "timeline": [{"at": 1, "hurt": "rat", "damage": 40},
            {"at": 2, "hurt": "rat", "damage": 60, "source": "cook"}, {"at": 2, "hurt": "rat", "damage": 1},
            {"at": 3, "pause": "rat"}, {"at": 3, "retarget": "cat", "target": "rat"},
            {"at": 3, "send": "cook", "follow": "rat"}])");
    EXPECT_EQ(told("rat", "damaged", "damage"), Json({40, 60}));
    EXPECT_EQ(told("rat", "died", "source"), Json::array({"cook"}));
    EXPECT_EQ(told("rat", "died", "drops").at(0), Json::array({"tail", "key"}));
    EXPECT_EQ(told("rat", "dropped", "item"), Json::array({"tail", "key"}));
    const Json rat = agent("rat");
    EXPECT_TRUE(rat.at("behaviour") == "dead" && rat.at("health") == 0 && rat.at("walked") > 1) << rat;
    EXPECT_EQ(rat.at("position"), told("rat", "died", "position").at(0));
    EXPECT_NEAR(agent("cook").at("position").at(0), rat.at("position").at(0), 0.1);
    EXPECT_EQ(output("grep -c ,rat, trace.csv"), "61\n");
    EXPECT_TRUE(says(output("wend run scene.json --picture run.svg"), "dies and drops tail, key at 2.03 s"));
}

TEST_F(Behaviours, ACharactersChoicesFollowFromTheSeedAndItsNameAlone) {
    const auto end_of_deer = [&](const std::string& others, const std::string& seed) {
        play(others + R"({"name": "deer", "position": [10,0,10], "enemy": {}})", R"("seconds": 12, "seed": )" + seed);
        return agent("deer").at("position");
    };
    const Json alone = end_of_deer("", "1");
    EXPECT_NE(end_of_deer("", "2"), alone);
    EXPECT_EQ(end_of_deer(R"({"name": "elk", "position": [70,0,10], "enemy": {}},)", "1"), alone);
    EXPECT_NE(told("elk", "wandering"), told("deer", "wandering"));
}

TEST_F(Behaviours, ContradictorySettingsNameTheLineAndTheField) {
    write(R"({"name": "bear", "position": [10,0,10], "enemy": {"min_wait": 3, "max_wait": 2}})", "");
    const Reply reply = run("wend run scene.json");
    EXPECT_EQ(reply.status, 2);
    EXPECT_TRUE(says(reply.err, R"(line 2: agent "bear")"));
    EXPECT_TRUE(says(reply.err, "min_wait"));
}

TEST_F(Behaviours, AnObstacleThatGlidesIsMetOnItsWay) {
    // It starts clear of the scout and ends clear of it, so only the glide can push it.
    const auto walked = [&](const std::string& seconds) {
        play(R"({"name": "scout", "position": [20,0,10]})",
             R"("seconds": 8, "obstacles": [{"name": "cart", "position": [14,0,10.2], "box": [1,1,1], "carve": false}],
                "timeline": [{"at": 1, "move": "cart", "position": [26,0,10.2], "seconds": )" +
                 seconds + "}]");
        return agent("scout").at("walked").get<double>();
    };
    EXPECT_EQ(walked("0"), 0);
    EXPECT_GT(walked("6"), 0.5);
}

TEST_F(Behaviours, TheDemoTellsItsStory) {
    play(R"("$REPOSITORY/examples/keep.json")");
    EXPECT_EQ(agent("player").at("behaviour"), "finished");
    EXPECT_NEAR(agent("player").at("position").at(1), 6.4, 0.1);
    ASSERT_EQ(told("player", "entered_link", "link"), Json::array({"rope"}));
    const double escape = told("player", "entered_link").at(0);
    EXPECT_LT(told("bear", "attack").at(0), escape);
    EXPECT_GT(told("bear", "fleeing").at(0), escape);
    EXPECT_EQ(told("bear", "attacking").size(), 1U);
    EXPECT_GT(agent("bear").at("position").at(0), 12) << "on its own side of the moat";
    for (const std::string animal : {"deer", "hare"}) {
        EXPECT_FALSE(told(animal, "wandering").empty() || told(animal, "fleeing").empty()) << animal;
    }
    for (const std::string guard : {"guard", "sentry"}) {
        EXPECT_GE(told(guard, "waypoint").size(), 2U) << guard;
    }
    EXPECT_EQ(told("rat", "died", "source"), Json::array({"sentry"}));
    EXPECT_EQ(agent("rat").at("position"), told("rat", "died", "position").at(0));
    EXPECT_GT(agent("rat").at("position").at(0), -3.8) << "beyond the wall";
    EXPECT_LT(agent("rat").at("walked"), 12) << "through the vent";
    EXPECT_EQ(told("pedlar", "entered_link", "kind"), Json::array({"passage", "passage"}));
    EXPECT_EQ(agent("pedlar").at("state"), "arrived");

    const double round_the_barrel = agent("guard").at("walked");
    const auto play_before_moving = [&](const std::string& obstacle) {
        output(R"(cp "$REPOSITORY/examples/keep.obj" . && sed 's/"at": \(.*"move": ")" + obstacle +
               R"(\)/"at": 99\1/' "$REPOSITORY/examples/keep.json" >late.json)");
        play("late.json");
    };
    play_before_moving("gate");
    EXPECT_TRUE(told("player", "entered_link").empty()) << "it takes the bridge";
    play_before_moving("barrel");
    EXPECT_NE(agent("guard").at("walked"), round_the_barrel);
}

} // namespace
} // namespace wend::test

#include "cli/program.hpp"

#include <wend/bake.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace wend::test {
namespace {

/// An outline across the whole of the floor.
std::string strip(int from, int to) {
    const std::string left = std::to_string(from);
    const std::string right = std::to_string(to);
    return R"("outline": [[)" + left + ",-1],[" + right + ",-1],[" + right + ",21],[" + left + ",21]]";
}

class Scenery : public Program {
protected:
    using Json = nlohmann::json;

    void write_field(const std::string& keys) const {
        folder.write("scene.json",
                     R"({"floor": {"outline": [[0,0],[40,0],[40,20],[0,20]]}, "seconds": 25,)" + keys + "}");
    }

    /// The field, parted from x = 18 to 22. `keys` begin on line 2.
    void write_banks(const std::string& keys) const {
        folder.write("scene.json", R"({"floor": {"outline": [[0,0],[40,0],[40,20],[0,20]], )"
                                   R"("holes": [[[18,-1],[22,-1],[22,21],[18,21]]]}, "seconds": 25,)"
                                   "\n" +
                                       keys + "}");
    }

    void write_map(const std::string& keys) const {
        folder.write("lane.map", "type octile\nheight 1\nwidth 12\nmap\n............\n");
        folder.write("scene.json", R"({"level": "lane.map", "seconds": 20,)" + keys + "}");
    }

    [[nodiscard]] Json result(const std::string& command, int status = 0) const {
        return Json::parse(output("wend " + command + " --json", status));
    }

    [[nodiscard]] double cost(const std::string& command) const { return result(command).at("cost"); }

    /// Such as "entered_link rope, left_link rope, arrived".
    static std::string story(const Json& run, const std::string& agent) {
        std::string text;
        for (const Json& event : run.at("events")) {
            if (event.at("agent") == agent) {
                text += (text.empty() ? "" : ", ") + event.at("event").get<std::string>();
                text += event.contains("link") ? ' ' + event.at("link").get<std::string>() : "";
            }
        }
        return text;
    }

    const std::string across = "path scene.json --from 2,0,10 --to 38,0,10";
    const std::string mud_and_road = R"("areas": [{"name": "mud", "cost": 5, )" + strip(10, 20) +
                                     R"(}, {"name": "road", "cost": 0.5, )" + strip(15, 25) + "}]";
    const std::string rope = R"({"name": "rope", "from": [17,0,10], "to": [23,0,10])";
};

TEST_F(Scenery, LaterAreasPaintOverEarlierAndOptionsRepriceThem) {
    write_field(mud_and_road);
    EXPECT_NEAR(cost(across), 21 + 5 * 5 + 10 * 0.5, 0.01);
    EXPECT_NEAR(cost(across + " --area-cost mud=2 --area-cost 0=3"), 21 * 3 + 5 * 2 + 10 * 0.5, 0.01);
    const Json stopped = result(across + " --exclude-area road", 1);
    EXPECT_EQ(stopped.at("status"), "partial");
    EXPECT_NEAR(stopped.at("points").back().at(0), 15, 0.01);
}

TEST_F(Scenery, InfoAndExportNameTheAreas) {
    write_field(mud_and_road + R"(, "links": [)" + rope + "}]");
    const Json info = result("info scene.json");
    EXPECT_EQ(info.at("areas").at(0).at("names").at(0), "mud");
    EXPECT_NEAR(info.at("areas").at(0).at("floor_area"), 5 * 19, 0.1);
    EXPECT_EQ(info.at("links"), (Json{{"added", 1}, {"drops", 0}, {"jumps", 0}, {"climbs", 0}, {"attached", 1}}));
    EXPECT_TRUE(says(output("wend info scene.json"), "road: cost 0.5, area 190"));
    output("wend export scene.json -o mesh.obj");
    EXPECT_TRUE(says(folder.read("mesh.obj"), "\nusemtl road\nf "));
}

TEST_F(Scenery, AreasKeepClearOfTheLevelsOwnNumbers) {
    const Floor floor{.outlines = {{{0, 0}, {40, 0}, {40, 20}, {0, 20}}},
                      .areas = {{{{4, 0}, {6, 0}, {6, 20}, {4, 20}}, 1}, {{{30, 0}, {33, 0}, {33, 20}, {30, 20}}, 3}}};
    ASSERT_TRUE(accepted(surface_from_floor(floor)->save(folder / "level.wend")));
    folder.write("scene.json", R"({"level": "level.wend", "areas": [{"name": "ford", "number": 3, "cost": 2}, )"
                               R"({"name": "mud", "cost": 5, )" +
                                   strip(10, 20) + "}]}");
    EXPECT_NEAR(cost(across), 36 + 10 * 4 + 3, 0.01);
    EXPECT_NEAR(cost("path level.wend --from 2,0,10 --to 38,0,10 --area-cost 1=6"), 36 + 2 * 5, 0.01);
    EXPECT_TRUE(says(run("wend " + across + " --exclude-area 4").err, "the level has no area 4"));
}

TEST_F(Scenery, APathMarksTheLinksThatItTakes) {
    write_banks(R"("areas": [{"name": "climb", "cost": 3}], "links": [)" + rope +
                R"(, "two_way": false, "user_id": 7, "area": "climb"}])");
    const Json path = result(across);
    EXPECT_NEAR(path.at("cost"), 30 + 6 * 3, 0.01);
    const Json& link = path.at("links").at(0);
    EXPECT_TRUE(link.at("name") == "rope" && link.at("user_id") == 7 && link.at("kind") == "added") << link;
    EXPECT_NEAR(link.at("cost"), 18, 0.01);
    EXPECT_NEAR(path.at("points").at(link.at("point").get<std::size_t>()).at(0), 17, 0.01);
    EXPECT_NEAR(path.at("points").at(link.at("point").get<std::size_t>() + 1).at(0), 23, 0.01);
    EXPECT_TRUE(
        says(output("wend " + across + " --picture path.svg"), "  17,0,10\n    takes link \"rope\", cost 18\n"));
    EXPECT_TRUE(result("path scene.json --from 38,0,10 --to 2,0,10", 1).at("links").empty());
    EXPECT_EQ(result(across + " --exclude-area climb", 1).at("status"), "partial");
}

TEST_F(Scenery, ALinkThatAttachesNowhereIsNamed) {
    write_banks(R"("links": [{"name": "short", "from": [17,0,5], "to": [20.5,0,5]},
        {"name": "off", "from": [20,0,5], "to": [20,0,9], "enabled": false}, )" +
                rope + R"(, "max_radius": 0.6}],
        "agents": [{"position": [2,0,2]}, {"position": [5,0,5], "radius": 1}])");
    for (const std::string& command : {across, std::string{"info scene.json"}, std::string{"run scene.json"}}) {
        const Reply reply = run("wend " + command);
        EXPECT_EQ(reply.status, 0);
        EXPECT_TRUE(says(reply.err, R"(line 2: link "short" is not attached: its "to" is 2 from the nearest floor)"));
        EXPECT_EQ(std::ranges::count(reply.err, '\n'), 1) << reply.err;
    }
    EXPECT_TRUE(says(run("wend info scene.json --radius 1").err, R"(link "rope" is not attached: its "max_radius")"));
}

TEST_F(Scenery, AnAgentWaitsForALinkAndCrossesIt) {
    write_banks(R"("links": [)" + rope + R"(, "enabled": false}], "timeline": [{"at": 8, "enable": "rope"}],
        "agents": [{"name": "a", "position": [2,0,10], "destination": [38,0,10]}])");
    const Json played = result("run scene.json --trace walk.csv --picture walk.svg");
    EXPECT_EQ(story(played, "a"), "stopped_short, entered_link rope, left_link rope, arrived");
    EXPECT_GT(played.at("events").at(1).at("time"), 8);
    EXPECT_TRUE(says(folder.read("walk.csv"), ",on_link\n"));
    EXPECT_TRUE(says(output("wend run scene.json"), R"(takes link "rope" at 8.)"));
}

TEST_F(Scenery, TheTimelineAddsAndRemovesLinks) {
    write_banks(R"("timeline": [{"at": 1, "add": )" + rope + R"(}}, {"at": 9, "remove": "rope"}],
        "agents": [{"name": "quick", "position": [2,0,10], "destination": [38,0,10]},
                   {"name": "slow", "speed": 1, "position": [2,0,10], "destination": [38,0,10]}])");
    const Json played = result("run scene.json");
    EXPECT_EQ(story(played, "quick"), "entered_link rope, left_link rope, arrived");
    EXPECT_EQ(story(played, "slow"), "stopped_short");
}

TEST_F(Scenery, AgentsOverrideTheScenesPrices) {
    write_field(R"("areas": [{"name": "mud", "cost": 50, "outline": [[15,4],[25,4],[25,16],[15,16]]},
                             {"name": "moat", "excluded": true, )" +
                strip(30, 32) + R"(}],
        "timeline": [{"at": 15, "remove": "moat"}],
        "agents": [{"name": "man", "position": [2,0,10], "destination": [28,0,10], "avoids": false},
                   {"name": "otter", "position": [2,0,10], "destination": [38,0,10], "costs": {"mud": 1, "moat": 1},
                    "avoids": false},
                   {"name": "cat", "position": [28,0,10], "destination": [38,0,10]},
                   {"name": "lord", "position": [2,0,10], "destination": [20,0,10], "excluded": ["mud"]}])");
    const Json played = result("run scene.json");
    EXPECT_NEAR(played.at("agents").at(0).at("walked"), std::hypot(13, 6) + 10 + std::hypot(3, 6), 0.5);
    EXPECT_NEAR(played.at("agents").at(1).at("walked"), 36, 0.01);
    EXPECT_EQ(story(played, "otter") + "; " + story(played, "cat") + "; " + story(played, "lord"),
              "arrived; stopped_short, arrived; stopped_short");
}

TEST_F(Scenery, OnAGridAreasTakeCells) {
    write_map(R"("areas": [{"name": "mud", "cost": 5, )" + strip(2, 6) + R"(}, {"name": "road", "cost": 0.5, )" +
              strip(4, 8) + "}]");
    const std::string along = "path scene.json --from 0.5,0.5 --to 11.5,0.5";
    EXPECT_NEAR(cost(along + " --picture cells.svg"), 5 + 2 * 5 + 4 * 0.5, 1e-6);
    EXPECT_NEAR(cost(along + " --any-angle"), 5 + 2 * 5 + 4 * 0.5, 0.01);
    EXPECT_TRUE(
        says(output("wend path scene.json --from 2,0 --to 9,0 --exclude-area mud", 1), "is in an excluded area"));
    EXPECT_TRUE(says(run("wend bake scene.json -o scene.wend").err, "holds none of the scene's"));
    output("wend bake lane.map -o lane.wend");
    EXPECT_TRUE(folder.read("scene.wend") == folder.read("lane.wend"));
}

TEST_F(Scenery, OnAGridARemovedAreaUncoversWhatWasBeneath) {
    write_map(R"("areas": [{"name": "pit", "excluded": true, )" + strip(7, 8) + R"(}, {"name": "plank", )" +
              strip(5, 9) + R"(}],
        "timeline": [{"at": 4, "remove": "plank"}],
        "agents": [{"name": "quick", "cells": true, "position": [0.5,0.5,0], "destination": [11.5,0.5,0]},
                   {"name": "slow", "cells": true, "speed": 1, "position": [0.5,0.5,0], "destination": [11.5,0.5,0]}])");
    const Json played = result("run scene.json --picture walk.svg");
    EXPECT_EQ(story(played, "quick") + "; " + story(played, "slow"), "arrived; stopped_short");
    EXPECT_NEAR(played.at("agents").at(1).at("position").at(0), 6.5, 1e-6);
}

TEST_F(Scenery, WhatAGridCannotUseIsSaid) {
    write_map(
        R"("areas": [{"name": "speck", "outline": [[0,0],[0.2,0],[0,0.2]]}], "links": [{"from": [1,0.5,0], "to": [9,0.5,0]}])");
    const std::string warnings = run("wend path scene.json --from 0,0 --to 11,0").err;
    EXPECT_TRUE(says(warnings, R"(area "speck" changes nothing)"));
    EXPECT_TRUE(says(warnings, "cells know nothing of the scene's links"));
}

TEST_F(Scenery, TheBakeMakesLinksThatItsFileKeeps) {
    folder.write("decks.obj",
                 "v 0 2 0\nv 0 2 6\nv 6 2 6\nv 6 2 0\nf 1 2 3 4\nv 7 2 0\nv 7 2 6\nv 13 2 6\nv 13 2 0\nf 5 6 7 8\n"
                 "v 13 0 0\nv 13 0 6\nv 20 0 6\nv 20 0 0\nf 9 10 11 12\n");
    const std::string ends = " --from 3,2,3 --to 18,0,3";
    EXPECT_EQ(result("path decks.obj" + ends, 1).at("status"), "partial");
    EXPECT_GT(result("bake decks.obj -o decks.wend --drop-height 2.5 --jump-distance 1.5").at("links").at("drops"), 0);
    const Json links = result("path decks.wend" + ends).at("links");
    EXPECT_TRUE(links.size() == 2 && links[0].at("kind") == "jump" && links[1].at("kind") == "drop") << links;
    EXPECT_EQ(result("path decks.wend --exclude-area 2" + ends, 1).at("status"), "partial");
}

TEST_F(Scenery, TheTimelineSendsPausesAndCancels) {
    write_field(R"("agents": [{"name": "late", "position": [2,0,2], "yaw": 180},
            {"name": "held", "position": [2,0,10], "destination": [37,0,10]},
            {"name": "called off", "position": [2,0,18], "destination": [37,0,18]}],
        "timeline": [{"at": 10, "send": "late", "destination": [2,0,6]}, {"at": 2, "pause": "held"},
                     {"at": 12, "resume": "held"}, {"at": 2, "cancel": "called off"}])");
    const Json run = result("run scene.json");
    EXPECT_EQ(story(run, "called off") + ", " + story(run, "late") + ", " + story(run, "held"),
              "cancelled, arrived, arrived");
    EXPECT_NEAR(run.at("events").at(1).at("time"), 11.6, 0.3);
    EXPECT_NEAR(run.at("events").at(2).at("time"), 20.5, 0.5);
    EXPECT_NEAR(run.at("agents").at(0).at("facing").at(2), 1, 0.01);
    const std::string text = output("wend run scene.json");
    EXPECT_TRUE(says(text, "  cancelled at 2.03 s\n2 of 3 agents arrived within 25 s, 1 idle;"));
}

TEST_F(Scenery, AFollowerEndsBesideItsLeader) {
    write_field(R"("agents": [{"name": "dog", "position": [2,0,18], "follow": "boy"},
        {"name": "boy", "position": [2,0,2], "destination": [35,0,10]}])");
    const Json dog = result("run scene.json").at("agents").at(0);
    EXPECT_EQ(dog.at("state"), "arrived");
    const std::vector<double> at = dog.at("position");
    EXPECT_LT(std::hypot(at.at(0) - 35, at.at(2) - 10), 2.5);
}

TEST_F(Scenery, AnObstacleThatDoesNotCarveBlocksADoorUntilItGoes) {
    folder.write("scene.json", R"({"seconds": 30,
        "floor": {"outline": [[0,0],[20,0],[20,10],[0,10]],
                  "holes": [[[9,-1],[11,-1],[11,4],[9,4]], [[9,6],[11,6],[11,11],[9,11]]]},
        "obstacles": [{"name": "barrel", "position": [10,0,5], "cylinder": {"radius": 1, "height": 1}, "carve": false}],
        "timeline": [{"at": 20, "remove": "barrel"}],
        "agents": [{"name": "solid", "position": [2,0,5], "destination": [18,0,5]},
                   {"name": "ghost", "position": [2,0,5], "destination": [18,0,8], "avoids": false}]})");
    const Json run = result("run scene.json --trace trace.csv");
    EXPECT_EQ(story(run, "solid"), "blocked, arrived");
    EXPECT_EQ(story(run, "ghost"), "arrived");
    EXPECT_LT(run.at("events").at(1).at("time"), 20) << "the ghost doesn't wait for the barrel to go";
    EXPECT_TRUE(says(folder.read("trace.csv"), ",blocked\n"));
}

TEST_F(Scenery, AgentsTakeTurnsOnALinkForOne) {
    write_banks(R"("links": [{"from": [17,0,10], "to": [23,0,10], "width": 4, "one_at_a_time": true}],
        "agents": [{"position": [12,0,9], "destination": [35,0,5]}, {"position": [12,0,11], "destination": [35,0,15]}])");
    const Json run = result("run scene.json");
    std::string crossings;
    for (const Json& event : run.at("events")) {
        crossings += event.contains("link") ? event.at("event").get<std::string>() + ' ' : "";
    }
    EXPECT_EQ(crossings, "entered_link left_link entered_link left_link ");
}

TEST_F(Scenery, TheExampleCrowdArrives) {
    const Json run = result(R"(run "$REPOSITORY/examples/crowd.json" --picture crowd.svg)");
    ASSERT_GT(run.at("agents").size(), 30U);
    for (const Json& agent : run.at("agents")) {
        EXPECT_TRUE(agent.at("state") == "arrived" || agent.at("state") == "idle") << agent;
    }
}

} // namespace
} // namespace wend::test

// The viewer's server, without a browser. viewer/tests drives the page.
#include "cli/program.hpp"
#include "cli/viewer.hpp"

#include <set>

namespace wend::test {
namespace {

testing::AssertionResult is_among(int status, const std::set<int>& statuses) {
    return testing::AssertionResult{statuses.contains(status)} << "the status is " << status;
}

class View : public Program {
protected:
    static std::string status_across(const Viewer& viewer) {
        return viewer.call("path", R"({"from": [5,0,4], "to": [35,0,4], "radius": 0.5, "by_cells": false})")["status"];
    }
    static nlohmann::json play(const Viewer& viewer, int seconds) {
        nlohmann::json frame;
        for (int second = 0; second < seconds; ++second) {
            frame = viewer.call("frame", R"({"steps": 10, "known_agents": 0, "selected": 0, "overlays": ["views"]})");
        }
        return frame;
    }
    static httplib::Headers with_header(httplib::Headers headers, const std::string& name, const std::string& value) {
        headers.erase(name);
        if (!value.empty()) {
            headers.emplace(name, value);
        }
        return headers;
    }
};

TEST_F(View, TakesRequestsOnlyFromItsOwnPage) {
    const Viewer viewer{folder / "rooms.json"};
    const std::string before = folder.read("rooms.json");
    const std::string page = "/?token=" + viewer.token();
    const std::string other_host = "example.test:" + std::to_string(viewer.port());
    EXPECT_EQ(viewer.get(page), 200);
    EXPECT_EQ(viewer.get("/"), 403);
    EXPECT_EQ(viewer.get(page + "0"), 403);
    EXPECT_EQ(viewer.get(page, {{"Host", other_host}}), 403);
    EXPECT_EQ(viewer.get(page, {{"Origin", "null"}}), 403);
    EXPECT_EQ(viewer.post("site", viewer.headers()), 200);
    for (const auto& [name, value] :
         std::initializer_list<std::pair<std::string, std::string>>{{"X-Wend-Token", ""},
                                                                    {"X-Wend-Token", std::string(32, '0')},
                                                                    {"Origin", ""},
                                                                    {"Origin", "http://" + other_host},
                                                                    {"Origin", "http://127.0.0.1:1"},
                                                                    {"Host", other_host},
                                                                    {"Content-Encoding", "gzip"},
                                                                    {"Range", "bytes=9000000-"}}) {
        EXPECT_EQ(viewer.post("save", with_header(viewer.headers(), name, value)), 403) << name << value;
    }
    EXPECT_EQ(folder.read("rooms.json"), before);
    EXPECT_NE(Viewer{folder / "rooms.json"}.token(), viewer.token());
}

TEST_F(View, ServesNoFilesAndBoundsRequests) {
    const Viewer viewer{folder / "rooms.json"};
    for (const char* path : {"/rooms.json", "/floor.obj", "/../floor.obj", "/api/site"}) {
        EXPECT_TRUE(is_among(viewer.get(path + ("?token=" + viewer.token())), {400, 404})) << path;
    }
    EXPECT_TRUE(is_among(viewer.post("site", viewer.headers(), std::string(4'000'000, ' ') + "{}"), {0, 400, 413}));
    httplib::Headers many = viewer.headers();
    for (int i = 0; i < 400; ++i) {
        many.emplace("X-Padding", std::string(5000, 'x'));
    }
    EXPECT_TRUE(is_among(viewer.post("site", many), {0, 400}));
    EXPECT_EQ(viewer.call("site")["title"], "rooms.json");
}

TEST_F(View, ATakenPortIsAnError) {
    const Viewer viewer{folder / "floor.obj"};
    const Reply second = run("wend view floor.obj --no-open --port " + std::to_string(viewer.port()));
    EXPECT_EQ(second.status, 2);
    EXPECT_TRUE(says(second.err, "is taken"));
}

TEST_F(View, BadCallsAreRefusedAndChangeNothing) {
    const Viewer viewer{folder / "rooms.json"};
    for (const auto& [call, request] : std::initializer_list<std::pair<std::string, std::string>>{
             {"nothing", "{}"},
             {"frame", "{"},
             {"frame", "[]"},
             {"site", std::string(100'000, '[')},
             {"edit", R"({"kind": "send", "to": [1,0,1], "agents": )" + std::string(100'000, '[') +
                          std::string(100'000, ']') + "}"},
             {"path", R"({"from": [1], "to": "x"})"},
             {"ground", R"({"radius": -1, "colours": "area", "have": []})"},
             {"bake", R"({"climb": 50})"},
             {"view", R"({"radius": "wide"})"},
             {"undo", "{}"},
             {"edit", R"({"kind": "obstacle", "position": [20,0,4], "box": [-1,1,1]})"},
             {"edit", R"({"kind": "obstacle", "position": [1e300,0,4], "box": [1,1,1]})"},
             {"edit", R"({"kind": "remove_link", "name": "none"})"},
             {"edit", R"({"kind": "paint", "from": [1,0,1], "to": [2,0,2], "brush": 0, "open": false, "cost": 1})"},
             {"edit", R"({"kind": "spawn", "role": "walker", "at": [900,0,4], "count": 1e30, "radius": 0.5})"},
             {"edit", R"({"kind": "send", "agents": [77], "to": [1,0,1]})"}}) {
        EXPECT_TRUE(viewer.ask(call, request).contains("error")) << call << request.substr(0, 100);
    }
    EXPECT_EQ(viewer.call("view")["unsaved"], false);
    EXPECT_EQ(viewer.call("view")["can_undo"], false);
    const auto hash_of_run = [&] { return nlohmann::json::parse(output("wend run rooms.json --json"))["hash"]; };
    const nlohmann::json before = hash_of_run();
    viewer.call("save", R"({"answer": "overwrite"})");
    EXPECT_EQ(hash_of_run(), before);
}

TEST_F(View, AnObstacleCarvesAtOnceAndItsRemedyOpensTheWay) {
    const Viewer viewer{folder / "rooms.json"};
    EXPECT_EQ(viewer.call("edit", R"({"kind": "obstacle", "position": [10,0,15], "box": [3,1,3]})")["name"],
              "obstacle 1");
    EXPECT_EQ(status_across(viewer), "complete");
    viewer.call("edit", R"({"kind": "obstacle", "name": "obstacle 1", "position": [20,0,4]})");
    EXPECT_EQ(status_across(viewer), "partial");
    const auto barrier =
        viewer.call("explain", R"({"from": [5,0,4], "to": [35,0,4], "radius": 0.5, "by_cells": false})")["barriers"][0];
    EXPECT_EQ(barrier["reason"], "obstacle");
    viewer.call("edit", barrier["remedy"]["edit"].dump());
    EXPECT_EQ(status_across(viewer), "complete");
}

TEST_F(View, OnlyThePiecesThatChangedAreSentAgain) {
    const Viewer viewer{folder / "wall.map"};
    const auto before = viewer.call("ground", R"({"radius": 0.4, "colours": "area", "have": []})")["floor"];
    viewer.call("edit",
                R"({"kind": "paint", "from": [0.5,0.5,0], "to": [0.5,0.5,0], "brush": 0, "open": false, "cost": 1})");
    const auto after =
        viewer.call("ground", R"({"radius": 0.4, "colours": "area", "have": )" + before["keys"].dump() + "}")["floor"];
    EXPECT_GT(after["pieces"].size(), 0U);
    EXPECT_LT(after["pieces"].size(), after["keys"].size() / 2);
}

TEST_F(View, AThingThatTheUserTouchesLeavesTheTimeline) {
    folder.write("gate.json", R"({"level": "floor.obj", "rate": 10, // a comment
        "obstacles": [{"position": [0,0,0], "box": [1,1,1]}, {"position": [4,0,4], "box": [1,1,1]},],
        "timeline": [{"at": 1, "move": "obstacle0", "position": [0,0,5]}, {"at": 2, "remove": "obstacle1"}]})");
    const Viewer viewer{folder / "gate.json"};
    viewer.call("edit", R"({"kind": "obstacle", "name": "obstacle0", "position": [-5,0,0]})");
    for (const char* before : {"status", "restart"}) {
        viewer.call(before);
        play(viewer, 3);
        const auto standing = viewer.call("ground", R"({"radius": 0.5, "colours": "island", "have": []})")["obstacles"];
        ASSERT_EQ(standing.size(), 1U);
        EXPECT_EQ(standing[0]["position"], nlohmann::json({-5, 0, 0}));
    }
}

TEST_F(View, ASavedSceneHoldsTheEditsAndTheOptions) {
    std::filesystem::create_directory(folder / "out");
    const Viewer viewer{folder / "floor.obj", {"--climb", "0.3", "-o", (folder / "out/mine.json").string()}};
    viewer.call("bake", R"({"height": 1.5})");
    EXPECT_EQ(viewer.call("site")["bake"]["height"], 1.5);
    viewer.call("edit", R"({"kind": "link", "from": [-8,0,8], "to": [8,0,8]})");
    viewer.call("edit", R"({"kind": "spawn", "role": "walker", "at": [-6,0,0], "count": 12, "radius": 0.4})");
    viewer.call("edit", R"({"kind": "send", "to": [6,0,0]})");
    viewer.call("save");
    const auto saved = nlohmann::json::parse(folder.read("out/mine.json"));
    EXPECT_EQ(saved["level"], "../floor.obj");
    EXPECT_EQ(saved["bake"], nlohmann::json({{"climb", 0.3}, {"height", 1.5}}));
    EXPECT_EQ(saved["links"].size(), 1U);
    EXPECT_TRUE(says(output("wend run out/mine.json"), "12 of 12 agents arrived"));
}

TEST_F(View, PaintedCellsAreSavedAndOutlastAChangeToTheMap) {
    const Viewer viewer{folder / "wall.map"};
    const std::string across = R"({"from": [0.5,0.5,0], "to": [3.5,0.5,0], "radius": 0, "by_cells": true})";
    EXPECT_EQ(viewer.call("path", across)["status"], "complete");
    viewer.call("edit",
                R"({"kind": "paint", "from": [1.5,3.5,0], "to": [3.5,3.5,0], "brush": 0, "open": false, "cost": 1})");
    EXPECT_EQ(viewer.call("path", across)["status"], "partial");
    viewer.call("save");
    EXPECT_EQ(run("wend path wall-edited.json --from 0,0 --to 3,0").status, 1);

    EXPECT_EQ(viewer.call("status")["stale"], false);
    folder.write("wall.map", "type octile\nheight");
    viewer.call("status");
    EXPECT_EQ(viewer.call("status")["stale"], true);
    EXPECT_TRUE(says(viewer.call("reload")["problem"].dump(), "out of date"));
    EXPECT_EQ(viewer.call("status")["stale"], false);
    folder.write("wall.map", "type octile\nheight 4\nwidth 7\nmap\n..@....\n..@....\n..@....\n.......\n");
    EXPECT_EQ(viewer.call("reload")["problem"], "");
    EXPECT_EQ(viewer.call("site")["grid"]["columns"], 7);
    EXPECT_EQ(viewer.call("path", across)["status"], "partial");
}

TEST_F(View, AnAgentWhoseStartIsCoveredStartsBesideIt) {
    folder.write("one.json", R"({"level": "floor.obj", "agents": [{"name": "cook", "position": [0,0,0]}]})");
    const Viewer viewer{folder / "one.json"};
    viewer.call("edit", R"({"kind": "obstacle", "position": [0,0,0], "box": [9,2,9]})");
    viewer.call("save");
    EXPECT_TRUE(says(viewer.call("view")["notes"].dump(), "cook"));
    EXPECT_EQ(run("wend run one.json").status, 0);
    viewer.call("restart");
    const auto place = play(viewer, 1)["selected"]["position"];
    EXPECT_NEAR(std::max(std::abs(place[0].get<double>()), std::abs(place[2].get<double>())), 5, 0.1);
}

TEST_F(View, ARestartSaysWhoseStartHasMoved) {
    folder.write("one.json", R"({"level": "floor.obj", "agents": [{"name": "cook", "position": [0,0,0]}]})");
    const Viewer viewer{folder / "one.json"};
    viewer.call("edit", R"({"kind": "obstacle", "position": [0,0,0], "box": [9,2,9]})");
    EXPECT_TRUE(says(viewer.call("restart")["notes"].dump(), "cook"));
}

TEST_F(View, AChangeToTheSourceReplacesOnlyTheEditsToWhatChanged) {
    const auto scene_with = [](const std::string& first) {
        return R"({"level": "floor.obj", "obstacles": [{"position": )" + first +
               R"(, "box": [1,1,1]}, {"box": [1,1,1]}]})";
    };
    folder.write("two.json", scene_with("[3,0,3]"));
    const Viewer viewer{folder / "two.json"};
    const auto places = [&] {
        std::map<std::string, nlohmann::json> all;
        const auto ground = viewer.call("ground", R"({"radius": 0.5, "colours": "area", "have": []})");
        for (const auto& obstacle : ground["obstacles"]) {
            all[obstacle["name"]] = obstacle["position"];
        }
        return nlohmann::json(all).dump();
    };
    viewer.call("edit", R"({"kind": "obstacle", "name": "obstacle0", "position": [-3,0,3]})");
    viewer.call("edit", R"({"kind": "obstacle", "name": "obstacle1", "position": [-6,0,6]})");
    folder.write("two.json", scene_with("[4,0,4]"));
    EXPECT_TRUE(says(viewer.call("reload")["notes"].dump(), "obstacle0"));
    EXPECT_EQ(places(), R"({"obstacle0":[4.0,0.0,4.0],"obstacle1":[-6.0,0.0,6.0]})");
    viewer.call("discard");
    EXPECT_EQ(places(), R"({"obstacle0":[4.0,0.0,4.0],"obstacle1":[0.0,0.0,0.0]})");
}

TEST_F(View, PaintBeyondAMapThatHasShrunkIsLeftOutUntilItGrowsAgain) {
    const std::string whole = folder.read("wall.map");
    const Viewer viewer{folder / "wall.map"};
    viewer.call("edit",
                R"({"kind": "paint", "from": [1.5,3.5,0], "to": [3.5,0.5,0], "brush": 0, "open": false, "cost": 1})");
    folder.write("wall.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
    EXPECT_TRUE(says(viewer.call("reload")["notes"].dump(), "beyond the map"));
    EXPECT_EQ(viewer.call("site")["grid"]["columns"], 3);
    folder.write("wall.map", whole);
    viewer.call("reload");
    viewer.call("save");
    EXPECT_TRUE(says(folder.read("wall-edited.json"), "[1,3]"));
}

TEST_F(View, AnAgentThatIsSentLeavesItsPatrolAndTheTimeline) {
    folder.write("round.json", R"({"level": "floor.obj", "rate": 10, "seconds": 9,
        "agents": [{"name": "guard", "position": [0,0,0], "patrol": {"points": [[5,0,5], [-5,0,5]]}}],
        "timeline": [{"at": 1, "send": "guard", "destination": [8,0,8]}, {"at": 2, "resume": "guard"}]})");
    const Viewer viewer{folder / "round.json"};
    viewer.call("edit", R"({"kind": "send", "agents": [0], "to": [0,0,-6]})");
    EXPECT_NEAR(play(viewer, 9)["selected"]["position"][2], -6, 0.1);
    viewer.call("save");
    EXPECT_NEAR(nlohmann::json::parse(output("wend run round.json --json"))["agents"][0]["position"][2], -6, 0.1);
}

TEST_F(View, EnemiesHuntAPlayerWhoComesLater) {
    const Viewer viewer{folder / "floor.obj"};
    viewer.call("edit", R"({"kind": "spawn", "role": "enemy", "at": [0,0,0], "count": 1, "radius": 0.5})");
    viewer.call("edit", R"({"kind": "spawn", "role": "player", "at": [3,0,0], "count": 1, "radius": 0.5})");
    const auto frame = play(viewer, 9);
    EXPECT_TRUE(says(frame["selected"]["events"].dump(), R"(struck \"player\")"));
}

TEST_F(View, AReplayLeavesTheRunAsItIsAndHoldsNamesAsData) {
    folder.write("odd.json", R"({"level": "floor.obj", "seconds": 2,
        "obstacles": [{"name": "crate", "box": [1,1,1]}, {"position": [7,0,7], "box": [1,1,1]}],
        "timeline": [{"at": 1, "move": "crate", "position": [0,0,3]}],
        "agents": [{"name": "</script><b>", "position": [-5,0,0], "destination": [5,0,0]}]})");
    EXPECT_EQ(nlohmann::json::parse(output("wend run odd.json --json --html odd.html"))["hash"],
              nlohmann::json::parse(output("wend run odd.json --json"))["hash"]);
    EXPECT_FALSE(says(folder.read("odd.html"), "</script><b>"));
    const auto replay = nlohmann::json::parse(
        output(R"(grep -ao 'type="text/plain">[A-Za-z0-9+/=]*' odd.html | cut -d'>' -f2 | base64 -d | gzip -d)"));
    EXPECT_EQ(replay["names"][0], "</script><b>");
    EXPECT_EQ(replay["frames"].size(), 61U);
    const std::size_t last_state = replay["grounds"].back()["obstacles"][0];
    EXPECT_EQ(replay["things"][last_state]["position"], nlohmann::json({0, 0, 3}));
    EXPECT_EQ(replay["things"].size(), 3U) << "what stands still is stored once";
}

TEST_F(View, AScenesCellsMustFitItsGrid) {
    folder.write("beyond.json", R"({"level": "wall.map", "cells": [{"from": [1,1], "to": [9,1]}]})");
    folder.write("none.json", R"({"level": "floor.obj", "cells": [{"from": [1,1]}]})");
    EXPECT_TRUE(says(run("wend info beyond.json").err, R"("cells" on line 1)"));
    EXPECT_TRUE(says(run("wend info none.json").err, "no grid"));
}

} // namespace
} // namespace wend::test

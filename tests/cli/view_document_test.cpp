// What the viewer does to the user's files. viewer/tests/document.mjs tries the same from the page.
#include "cli/program.hpp"
#include "cli/viewer.hpp"

#include <random>

namespace wend::test {
namespace {

using nlohmann::json;

class ViewDocument : public Program {
protected:
    static void drop(const Viewer& viewer, int x, const std::string& gesture = "") {
        viewer.call(
            "edit",
            json{{"kind", "obstacle"}, {"position", {x, 0, 0}}, {"box", {1, 1, 1}}, {"gesture", gesture}}.dump());
    }
    static std::size_t obstacles(const Viewer& viewer) {
        return viewer.call("ground", R"({"radius": 0.5, "colours": "area", "have": []})")["obstacles"].size();
    }
    json saved(const std::string& name) { return json::parse(folder.read(name)); }
};

TEST_F(ViewDocument, ASecondProgramSetsAsideTheFirstOnesEdits) {
    const Viewer first{folder / "floor.obj"};
    const Viewer second{folder / "floor.obj"};
    drop(first, 1);
    drop(second, 2);
    EXPECT_TRUE(says(second.call("view")["notes"].dump(), "another `wend view`"));
    EXPECT_EQ(saved(".floor.obj.unsaved-old")["draft"]["obstacles"][0]["position"][0], 1);
    EXPECT_EQ(saved(".floor.obj.unsaved")["draft"]["obstacles"][0]["position"][0], 2);
}

TEST_F(ViewDocument, UndoAndRedoWalkThroughEveryStateInAnyOrder) {
    const Viewer viewer{folder / "floor.obj"};
    std::mt19937 random{7}; // NOLINT(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp)
    std::vector<std::size_t> states{0};
    std::size_t present = 0;
    for (int turn = 0; turn < 40; ++turn) {
        if (const auto choice = random() % 3; choice == 0) {
            viewer.call("edit",
                        json{{"kind", "obstacle"}, {"position", {turn / 4.0, 0, 0}}, {"box", {1, 1, 1}}}.dump());
            states.resize(present + 1);
            states.push_back(states[present++] + 1);
        } else if (choice == 1) {
            EXPECT_EQ(viewer.ask("undo").contains("error"), present == 0);
            present -= present > 0 ? 1 : 0;
        } else {
            EXPECT_EQ(viewer.ask("redo").contains("error"), present + 1 == states.size());
            present += present + 1 < states.size() ? 1 : 0;
        }
        ASSERT_EQ(obstacles(viewer), states[present]) << turn;
        ASSERT_EQ(viewer.call("view")["unsaved"], present > 0);
    }
}

TEST_F(ViewDocument, UndoTakesBackAGestureABakeAndADiscardButNotAChangeToTheFile) {
    folder.write("a.json", R"({"level": "floor.obj"})");
    const Viewer viewer{folder / "a.json"};
    drop(viewer, 1, "drag");
    drop(viewer, 3, "drag");
    viewer.call("bake", R"({"climb": 0.2})");
    viewer.call("discard");
    folder.write("a.json", R"({"level": "floor.obj", "obstacles": [{"name": "well", "box": [1,1,1]}]})");
    viewer.call("reload");
    viewer.call("undo");
    EXPECT_EQ(obstacles(viewer), 3U);
    EXPECT_EQ(viewer.call("site")["bake"]["climb"], 0.2);
    viewer.call("undo");
    EXPECT_NE(viewer.call("site")["bake"]["climb"], 0.2);
    EXPECT_EQ(viewer.call("undo")["unsaved"], false);
    EXPECT_EQ(obstacles(viewer), 1U);
}

TEST_F(ViewDocument, UnsavedEditsJoinWhatChangedInTheFileMeanwhile) {
    folder.write("a.json", R"({"level": "floor.obj"})");
    drop(Viewer{folder / "a.json"}, 3);
    folder.write("a.json", R"({"level": "floor.obj", "seed": 5, "obstacles": [{"name": "well", "box": [1,1,1]}]})");
    const Viewer viewer{folder / "a.json"};
    EXPECT_EQ(viewer.call("view")["recovered"], true);
    viewer.call("save");
    EXPECT_EQ(saved("a.json")["obstacles"].size(), 2U);
    EXPECT_EQ(saved("a.json")["seed"], 5);
    EXPECT_FALSE(std::filesystem::exists(folder / ".a.json.unsaved"));
}

TEST_F(ViewDocument, EditsAfterTheFirstSaveComeBackWithTheLevelOrWithTheScene) {
    {
        const Viewer viewer{folder / "floor.obj"};
        drop(viewer, 1);
        viewer.call("save");
        drop(viewer, 3);
    }
    EXPECT_EQ(obstacles(Viewer{folder / "floor.obj"}), 2U);
    const Viewer viewer{folder / "floor-edited.json"};
    EXPECT_EQ(obstacles(viewer), 2U);
    viewer.call("save");
    EXPECT_EQ(obstacles(Viewer{folder / "floor.obj"}), 0U);
}

TEST_F(ViewDocument, EditsComeBackWithTheSameOutputOption) {
    const std::vector<std::string> options{"-o", (folder / "out.json").string()};
    {
        const Viewer viewer{folder / "rooms.json", options};
        viewer.call("save");
        drop(viewer, 3);
    }
    const Viewer viewer{folder / "rooms.json", options};
    EXPECT_TRUE(viewer.call("save").contains("file"));
    EXPECT_EQ(saved("out.json")["obstacles"].size(), 1U);
}

TEST_F(ViewDocument, WhatIsPutOnAPlatformThatHasMovedStartsOnIt) {
    folder.write("a.json", R"({"level": "floor.obj", "rate": 10, "platforms": [{"position": [20,0,0],
        "floor": {"outline": [[-3,-3],[3,-3],[3,3],[-3,3]]}, "route": [{"at": 1, "position": [30,0,0], "yaw": 180}]}]})");
    const Viewer viewer{folder / "a.json"};
    viewer.call("frame", R"({"steps": 20, "known_agents": 0, "overlays": []})");
    viewer.call("edit", R"({"kind": "spawn", "role": "walker", "at": [31,0,0], "count": 1, "radius": 0.5})");
    drop(viewer, 28);
    viewer.call("save");
    EXPECT_NEAR(saved("a.json")["agents"][0]["position"][0], 19, 0.01);
    EXPECT_NEAR(saved("a.json")["obstacles"][0]["position"][0], 22, 0.01);
}

TEST_F(ViewDocument, AnEditNeverTakesANamesakeFromTheTimeline) {
    folder.write("a.json", R"({"level": "floor.obj", "obstacles": [{"name": "gate", "box": [1,1,1]}],
        "timeline": [{"at": 1, "remove": "gate"}, {"at": 2, "add": {"name": "gate", "box": [2,2,2]}}]})");
    const Viewer viewer{folder / "a.json"};
    EXPECT_TRUE(says(viewer.ask("edit", R"({"kind": "obstacle", "name": "gate", "turn": 5})").dump(), "several"));
}

TEST_F(ViewDocument, UnsavedEditsThatCantBeReadAreSetAside) {
    folder.write(".floor.obj.unsaved", R"({"file": "floor.o)");
    const Viewer viewer{folder / "floor.obj"};
    EXPECT_TRUE(says(viewer.call("view")["notes"].dump(), "set aside"));
    EXPECT_EQ(folder.read(".floor.obj.unsaved-old"), R"({"file": "floor.o)");
}

TEST_F(ViewDocument, SaveAsksBeforeItLosesCommentsOrAFileThatItCantRead) {
    for (const std::string text : {R"({"level": "floor.obj"} // mine)", R"({"level": )"}) {
        folder.write("a.json", R"({"level": "floor.obj"})");
        const Viewer viewer{folder / "a.json"};
        drop(viewer, 1);
        folder.write("a.json", text);
        EXPECT_TRUE(viewer.call("save").contains("question"));
        const std::string copy = viewer.call("save", R"({"answer": "copy"})")["file"];
        EXPECT_EQ(folder.read("a.json"), text);
        EXPECT_EQ(saved(copy)["obstacles"].size(), 1U);
    }
}

TEST_F(ViewDocument, APathsCommandFindsThatPathWithTheViewersOptions) {
    const Viewer viewer{folder / "wall.map", {"--unit", "cm"}};
    for (const auto& [by_cells, search] : {std::pair{true, "a_star"}, {true, "automatic"}, {false, "a_star"}}) {
        const json found = viewer.call("path", json{{"from", {0.5, 0.5, 0}},
                                                    {"to", {3.5, 0.5, 0}},
                                                    {"radius", 0.3},
                                                    {"by_cells", by_cells},
                                                    {"search", search}}
                                                   .dump());
        const std::string command = found["command"];
        EXPECT_TRUE(says(command, "--unit=cm"));
        EXPECT_NEAR(json::parse(output(command + " --json"))["length"], found["length"], 1e-9) << command;
    }
}

TEST_F(ViewDocument, AnEnemyOutlivesAPlayerThatTheFileTakesAway) {
    folder.write("a.json", R"({"level": "floor.obj", "agents": [{"name": "player", "position": [0,0,0]}]})");
    const Viewer viewer{folder / "a.json"};
    viewer.call("edit", R"({"kind": "spawn", "role": "enemy", "at": [5,0,0], "count": 1, "radius": 0.5})");
    folder.write("a.json", R"({"level": "floor.obj"})");
    EXPECT_EQ(viewer.call("reload")["problem"], "");
    viewer.call("save");
    EXPECT_EQ(run("wend run a.json").status, 0);
}

} // namespace
} // namespace wend::test

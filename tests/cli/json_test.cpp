#include "cli/program.hpp"

#include "support/outside_data.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>
#include <sstream>

namespace wend::test {
namespace {

using Json = nlohmann::ordered_json;

class JsonOutput : public Program {
protected:
    [[nodiscard]] Json json(const std::string& command, int status = 0) const {
        return Json::parse(output(command + " --json", status));
    }

    [[nodiscard]] std::vector<Json> lines(const std::string& command) const {
        std::vector<Json> objects;
        std::istringstream stream{output(command + " --json")};
        for (std::string line; std::getline(stream, line);) {
            objects.push_back(Json::parse(line));
        }
        return objects;
    }
};

std::string keys(const Json& object) {
    std::string names;
    for (const auto& item : object.items()) {
        names += (names.empty() ? "" : " ") + item.key();
    }
    return names;
}

double number(const Json& object, const char* pointer) { return object.at(Json::json_pointer{pointer}).get<double>(); }
std::string text(const Json& object, const char* pointer) {
    return object.at(Json::json_pointer{pointer}).get<std::string>();
}

TEST_F(JsonOutput, BakeDescribesWhatInfoFindsInItsFile) {
    const Json baked = json("wend bake floor.obj -o floor.wend --cell 0.25");
    EXPECT_EQ(
        keys(baked),
        "source kind description triangles settings surface mesh areas links notes warnings milliseconds output bytes");
    EXPECT_GT(number(baked, "/milliseconds"), 0);
    EXPECT_EQ(number(baked, "/bytes"), folder.read("floor.wend").size());
    EXPECT_NEAR(number(baked, "/mesh/floor_area"), 19 * 19, 5);
    const Json loaded = json("wend info floor.wend --cell 0.25");
    EXPECT_EQ(text(loaded, "/kind"), "baked");
    for (const char* part : {"settings", "surface", "mesh"}) {
        EXPECT_EQ(loaded.at(part).dump(), baked.at(part).dump());
    }
}

TEST_F(JsonOutput, DefaultsFollowTheUnitAndOptionsOverrideAScene) {
    folder.write(
        "cm.json",
        R"({"unit": "cm", "bake": {"climb": 10, "slope": 30}, "floor": {"outline": [[0,0],[900,0],[0,900]]}})");
    const Json info = json("wend info cm.json --slope 60");
    EXPECT_NEAR(number(info, "/mesh/radius"), 50, 1e-9);
    EXPECT_NEAR(number(info, "/settings/height"), 200, 1e-9);
    EXPECT_NEAR(number(info, "/settings/climb"), 10, 1e-9);
    EXPECT_EQ(number(info, "/settings/slope"), 60);
}

TEST_F(JsonOutput, APathBetweenNegativePoints) {
    const Json path = json("wend path floor.obj --from -3,0,-2 --to -.0,0,2");
    EXPECT_EQ(keys(path), "status length plan_length cost points links work microseconds");
    EXPECT_EQ(text(path, "/status"), "complete");
    for (const char* length : {"/length", "/plan_length", "/cost"}) {
        EXPECT_NEAR(number(path, length), 5, 1e-3);
    }
    EXPECT_EQ(path.at("points").size(), 2U);
    EXPECT_NEAR(number(path, "/points/0/2"), -2, 1e-3);
}

TEST_F(JsonOutput, APathThatIsNotCompleteEndsWithOne) {
    const std::string across = "wend path rooms.json --from 5,0,15 --to 35,0,15 ";
    EXPECT_EQ(text(json(across + "--radius 2", 1), "/status"), "partial");
    EXPECT_EQ(text(json(across + "--budget 1", 1), "/status"), "over_budget");
    const std::string outside = "wend path rooms.json --from -9,0,4 --to 9,0,4 ";
    EXPECT_EQ(text(json(outside, 1), "/status"), "off_mesh");
    EXPECT_EQ(text(json(outside + "--snap-distance 10"), "/status"), "complete");
}

TEST_F(JsonOutput, AMeshFileIsFlatWithRadiusZero) {
    const Json path = json("wend path bend.mesh --from 0,1 --to 1,2");
    EXPECT_NEAR(number(path, "/length"), 2, 1e-3);
    EXPECT_NEAR(number(path, "/points/2/1"), 2, 1e-3);
}

TEST_F(JsonOutput, SeveralGoalsGiveThePathToTheNearest) {
    const auto on_mesh = lines("wend path rooms.json --from 5,0,4 --to 35,0,4 --to 7,0,4 --to 99,0,4");
    EXPECT_EQ(number(on_mesh.at(0), "/goal"), 1);
    EXPECT_NEAR(number(on_mesh.at(0), "/length"), 2, 1e-3);
    folder.write("row.map", "type octile\nheight 1\nwidth 8\nmap\n.@......\n");
    const auto on_cells = lines("wend path row.map --from 2,0 --to 0,0 --to 7,0 --to 6,0");
    EXPECT_EQ(number(on_cells.at(0), "/goal"), 2);
    EXPECT_EQ(number(on_cells.at(0), "/length"), 4);
}

TEST_F(JsonOutput, PairsGiveALineEachAndEndWithZero) {
    folder.write("pairs.csv", "from_x,from_y,from_z,to_x,to_y,to_z\n5,0,4,35,0,4\n5,0,4,99,0,4\n");
    const auto paths = lines("wend path rooms.json --pairs pairs.csv");
    ASSERT_EQ(paths.size(), 2U);
    EXPECT_NEAR(number(paths[0], "/length"), 30, 1e-3);
    EXPECT_EQ(text(paths[1], "/status"), "off_mesh");
}

TEST_F(JsonOutput, AnOutsideScenarioHasItsPublishedLengths) {
    if (!std::filesystem::exists(any_angle_mesh_file())) {
        GTEST_SKIP() << "no outside data";
    }
    const auto rows = read_scenario(data_folder() / "any-angle/arena.anyangle.scen");
    const auto paths =
        lines(R"(wend path "$DATA/any-angle/arena-merged.mesh" --pairs "$DATA/any-angle/arena.anyangle.scen")");
    ASSERT_EQ(paths.size(), rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        EXPECT_NEAR(number(paths[i], "/length"), rows[i].length, 2e-3) << "row " << i;
    }
}

TEST_F(JsonOutput, ARunListsAgentsAndEvents) {
    const Json result = json("wend run rooms.json --threads 1");
    EXPECT_EQ(keys(result), "agents events hash step_microseconds");
    EXPECT_EQ(keys(result.at("agents").at(0)), "name state position facing walked");
    EXPECT_EQ(text(result, "/agents/0/name"), "=small, \"quick\"");
    EXPECT_EQ(text(result, "/agents/0/state"), "arrived");
    EXPECT_NEAR(number(result, "/agents/0/walked"), 30, 0.01);
    ASSERT_EQ(result.at("events").size(), 2U);
    EXPECT_EQ(keys(result.at("events").at(0)), "time agent event");
    EXPECT_EQ(text(result, "/events/0/agent"), "large");
    EXPECT_EQ(text(result, "/events/0/event"), "stopped_short");
    EXPECT_EQ(text(json("wend run rooms.json --threads 3"), "/hash"), text(result, "/hash"));
}

TEST_F(JsonOutput, AGateStopsPathsUntilTheTimelineRemovesIt) {
    output(R"(echo '{"floor": {"outline": [[0,0],[20,0],[20,3],[0,3]]}, "timeline": [{"at": 8, "remove": "gate"}],
        "obstacles": [{"name": "gate", "position": [10,0,1.5], "box": [1,2,3]}],
        "agents": [{"position": [1,0,1.5], "destination": [19,0,1.5]}]}' > gate.json)");
    EXPECT_EQ(number(json("wend info gate.json"), "/mesh/islands"), 2);
    const Json result = json("wend run gate.json --picture gate.svg");
    EXPECT_EQ(text(result, "/events/0/event"), "stopped_short");
    EXPECT_EQ(text(result, "/events/1/event"), "arrived");
    EXPECT_GT(number(result, "/events/1/time"), 10);
}

TEST_F(JsonOutput, AnExportedMeshReadsBackAsTheSameNavmesh) {
    for (const std::string form : {"", " --follow-ground"}) {
        const Json exported = json("wend export rooms.json -o mesh.obj" + form);
        const Json read = json("wend info mesh.obj --navmesh --radius 0");
        EXPECT_NEAR(number(read, "/mesh/floor_area"), number(exported, "/mesh/floor_area"), 0.01);
        EXPECT_EQ(number(read, "/mesh/islands"), 1);
    }
}

TEST_F(JsonOutput, FollowingTheGroundAddsPointsOnlyInHeight) {
    const std::string bridge = R"(wend path "$REPOSITORY/examples/keep.obj" --from 14,0,4 --to 0,0,4)";
    const Json straight = json(bridge);
    const Json draped = json(bridge + " --follow-ground");
    EXPECT_GT(draped.at("points").size(), straight.at("points").size());
    EXPECT_GT(number(draped, "/length"), number(straight, "/length") + 0.1);
    EXPECT_NEAR(number(draped, "/plan_length"), number(straight, "/plan_length"), 1e-6);
}

TEST_F(JsonOutput, AGridPathListsTurnsAndCells) {
    const Json path = json("wend path wall.map --from 1,0 --to 3.9,0.9");
    EXPECT_EQ(keys(path), "status length plan_length cost points links work microseconds cells");
    EXPECT_EQ(path.at("points").dump(), "[[1.5,0.5,0.0],[1.5,3.5,0.0],[3.5,3.5,0.0],[3.5,0.5,0.0]]");
    EXPECT_EQ(path.at("cells").dump(), "[[1,0],[1,1],[1,2],[1,3],[2,3],[3,3],[3,2],[3,1],[3,0]]");
    EXPECT_EQ(number(path, "/length"), 8);
    EXPECT_EQ(text(json("wend path wall.map --from 1,0 --to 5,0", 1), "/status"), "partial");
    EXPECT_EQ(json("wend path wall.map --from 1,0 --to 1,0").at("points").size(), 2U);
}

TEST_F(JsonOutput, GridOptionsChangeTheCost) {
    constexpr double diagonal = std::numbers::sqrt2;
    for (const auto& [options, cost] :
         std::vector<std::pair<std::string, double>>{{"", 7 + diagonal},
                                                     {"--neighbours 4", 9},
                                                     {"--diagonal-cost rounded", 8.4},
                                                     {"--corner-cutting past-one", 3 + 3 * diagonal},
                                                     {"--estimate none", 7 + diagonal},
                                                     {"--any-angle", std::hypot(2, 3) + 4}}) {
        EXPECT_NEAR(number(json("wend path wall.map --from 0,0 --to 3,0 " + options), "/cost"), cost, 1e-3) << options;
    }
}

TEST_F(JsonOutput, AShownSearchListsItsCells) {
    const Json path = json("wend path wall.map --from 0,0 --to 3,0 --show-search --estimate manhattan");
    EXPECT_EQ(path.at("searched").at(0).dump(),
              R"({"cell":[0,0],"parent":[0,0],"g":0.0,"h":3.0,"f":3.0,"expanded":true})");
    EXPECT_GE(path.at("searched").size(), path.at("cells").size());
}

TEST_F(JsonOutput, ManyPairsPrepareAGridAndKeepTheirLengths) {
    output("yes 0,0,3,0 | head -n 600 > many.csv");
    const std::string many = output("wend path wall.map --pairs many.csv");
    EXPECT_TRUE(says(many, "line 600: complete: length 8.414"));
    EXPECT_TRUE(says(many.substr(many.rfind("line")), "600 paths, 600 complete; prepared in"));
    const std::string on_a_mesh = output("wend path wall.map --any-angle --pairs many.csv");
    EXPECT_TRUE(says(on_a_mesh.substr(on_a_mesh.rfind("line")), "600 paths, 600 complete; prepared in"));
}

TEST_F(JsonOutput, AGridIsSavedDescribedAndExported) {
    const Json baked = json("wend bake wall.map -o wall.wend");
    EXPECT_EQ(keys(baked), "source kind description triangles grid notes warnings milliseconds output bytes");
    EXPECT_EQ(number(baked, "/grid/open"), 18);
    const Json loaded = json("wend export wall.wend -o wall.obj");
    EXPECT_EQ(text(loaded, "/kind"), "grid");
    EXPECT_EQ(loaded.at("grid").dump(), baked.at("grid").dump());
    EXPECT_NEAR(number(loaded, "/surface/floor_area"), 18, 1e-6);
    EXPECT_NEAR(number(loaded, "/mesh/radius"), 0.4, 1e-9);
}

TEST_F(JsonOutput, EveryCellOfAPathOnALevelsGridIsBesideTheLast) {
    for (const std::string shape : {"square --neighbours 4", "hex-odd-rows", "hex-even-columns"}) {
        const Json path =
            json("wend path floor.obj --from -8,-7 --to 8,3 --follow-ground --grid 2 --grid-shape " + shape);
        EXPECT_EQ(path.at("points").size(), path.at("cells").size());
        EXPECT_NEAR(number(path, "/length"), number(path, "/plan_length"), 1e-6) << shape;
        EXPECT_NEAR(number(path, "/length"), 2.0 * (path.at("cells").size() - 1), 1e-6) << shape;
    }
}

TEST_F(JsonOutput, AnAgentOnAGridMayKeepToItsCells) {
    folder.write("cells.json", R"({"level": "wall.map", "seconds": 10, "agents": [
        {"position": [0.5,0.5,0], "destination": [3.5,0.5,0], "cells": {"neighbours": 4}},
        {"position": [0.5,0.5,0], "destination": [3.5,0.5,0], "avoids": false, "speed": 1}]})");
    const Json result = json("wend run cells.json");
    EXPECT_NEAR(number(result, "/agents/0/walked"), 9, 1e-3);
    EXPECT_EQ(text(result, "/agents/1/state"), "arrived");
    EXPECT_LT(number(result, "/agents/1/walked"), 8.4);
}

} // namespace
} // namespace wend::test

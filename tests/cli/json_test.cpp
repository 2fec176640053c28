#include "cli/program.hpp"

#include "support/outside_data.hpp"

#include <nlohmann/json.hpp>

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
    EXPECT_EQ(keys(baked), "source kind triangles settings surface mesh warnings milliseconds output bytes");
    EXPECT_GT(number(baked, "/milliseconds"), 0);
    EXPECT_EQ(number(baked, "/bytes"), folder.read("floor.wend").size());
    EXPECT_NEAR(number(baked, "/mesh/area"), 19 * 19, 5);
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
    EXPECT_EQ(keys(path), "status length plan_length cost points work microseconds");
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
    EXPECT_EQ(keys(result.at("agents").at(0)), "name state position walked");
    EXPECT_EQ(text(result, "/agents/0/name"), "=small, \"quick\"");
    EXPECT_EQ(text(result, "/agents/0/state"), "arrived");
    EXPECT_NEAR(number(result, "/agents/0/walked"), 30, 0.01);
    ASSERT_EQ(result.at("events").size(), 2U);
    EXPECT_EQ(keys(result.at("events").at(0)), "time agent event");
    EXPECT_EQ(text(result, "/events/0/agent"), "large");
    EXPECT_EQ(text(result, "/events/0/event"), "stopped_short");
    EXPECT_EQ(text(json("wend run rooms.json --threads 3"), "/hash"), text(result, "/hash"));
}

TEST_F(JsonOutput, AnExportedMeshReadsBackAsTheSameNavmesh) {
    for (const std::string form : {"", " --follow-ground"}) {
        const Json exported = json("wend export rooms.json -o mesh.obj" + form);
        const Json read = json("wend info mesh.obj --navmesh --radius 0");
        EXPECT_NEAR(number(read, "/mesh/area"), number(exported, "/mesh/area"), 0.01);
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

} // namespace
} // namespace wend::test

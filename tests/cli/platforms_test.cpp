#include "cli/program.hpp"

#include <nlohmann/json.hpp>

namespace wend::test {
namespace {

class Platforms : public Program {
protected:
    using Json = nlohmann::json;

    /// Two banks, parted from x = 10 to 30, and a raft 4 square at the first. `keys` begin on line 2.
    void write_river(const std::string& raft, const std::string& keys) const {
        folder.write("scene.json", R"({"floor": {"outline": [[0,0],[40,0],[40,20],[0,20]], )"
                                   R"("holes": [[[10,-1],[30,-1],[30,21],[10,21]]]}, "seconds": 25,)"
                                   "\n"
                                   R"("platforms": [{"name": "raft", "position": [12,0,10], )"
                                   R"("floor": {"outline": [[-2,-2],[2,-2],[2,2],[-2,2]]}, )" +
                                       raft + "}]" + keys + "}");
    }

    Json play() const { return Json::parse(output("wend run scene.json --json --picture run.png --html run.html")); }
};

TEST_F(Platforms, ARouteCarriesItsRiderEvenly) {
    write_river(R"("route": [{"at": 50, "position": [22,4,10], "yaw": 180}])",
                R"(, "agents": [{"position": [13,0,10]}])");
    const Json rider = play().at("agents").at(0);
    EXPECT_EQ(rider.at("platform"), "raft");
    EXPECT_EQ(rider.at("walked"), 0);
    for (const auto& [axis, expected] : {std::pair{0, 17}, {1, 2}, {2, 11}}) {
        EXPECT_NEAR(rider.at("position").at(axis), expected, 1e-3);
    }
}

TEST_F(Platforms, AnAgentTakesAFerryWhoseRouteRests) {
    write_river(R"("route": [{"at": 5}, {"at": 10, "position": [28,0,10]}])",
                R"(, "agents": [{"position": [2,0,10], "destination": [38,0,10]}])");
    const Json run = play();
    EXPECT_EQ(run.at("agents").at(0).at("state"), "arrived");
    EXPECT_EQ(run.at("events").size(), 5U) << "on, off and there";
    EXPECT_EQ(Json::parse(output("wend path scene.json --from 2,0,10 --to 38,0,10 --json")).at("status"), "complete");
    EXPECT_NE(output("wend explain scene.json --at 8").find("for a platform"), std::string::npos);
}

TEST_F(Platforms, TheTimelineOpensALink) {
    write_river(R"("gap": 0)", R"(, "links": [{"name": "door", "from": [9,0,2], "to": [31,0,2], "open": false}],
        "timeline": [{"at": 10, "open": "door"}], "agents": [{"position": [2,0,2], "destination": [38,0,2]}])");
    const Json run = play();
    EXPECT_EQ(run.at("agents").at(0).at("state"), "arrived");
    EXPECT_GT(run.at("events").at(0).at("time"), 10);
}

TEST_F(Platforms, ASceneMayBeOnlyPlacedSurfaces) {
    folder.write("scene.json", R"({"surfaces": [{"level": "floor.obj"},
        {"level": "floor.obj", "position": [20,0,0], "yaw": 90}],
        "agents": [{"position": [-5,0,0], "destination": [25,0,0]}], "seconds": 12})");
    EXPECT_EQ(play().at("agents").at(0).at("state"), "arrived");
    output("wend bake scene.json -o both.wend");
    EXPECT_NEAR(Json::parse(output("wend path both.wend --from -5,0,0 --to 25,0,0 --json")).at("length"), 30, 1e-3);
}

TEST_F(Platforms, ABadRouteIsNamed) {
    for (const auto& [raft, words] : {std::pair{R"("route": [{"at": 5}, {"at": 4}])", "must be later than 5"},
                                      {R"("route": [{"at": 5, "yaw": 9}], "repeat": true)", "ends at the platform's"},
                                      {R"("gap": 900)", R"(line 2: platform "raft")"}}) {
        write_river(raft, "");
        const Reply reply = run("wend run scene.json");
        EXPECT_EQ(reply.status, 2);
        EXPECT_NE(reply.err.find(words), std::string::npos) << reply.err;
    }
}

} // namespace
} // namespace wend::test

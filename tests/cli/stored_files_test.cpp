// The program opens the files of every release, which are in tests/release, and makes the same of its scenes.
#include "cli/program.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <vector>

namespace wend::test {
namespace {

class StoredFiles : public Program {
protected:
    nlohmann::json answer(const std::string& command, const std::string& file_and_options) {
        return nlohmann::json::parse(
            output("wend " + command + R"( --json "$REPOSITORY"/tests/release/0.1.0/)" + file_and_options));
    }
};

TEST_F(StoredFiles, ASurfaceKeepsItsStoreysAndLinks) {
    const auto up = answer("path", "keep.wend --from 22,0,2 --to -21,6.4,-11 --radius 0.3");
    EXPECT_EQ(up["status"], "complete");
    EXPECT_NEAR(up["points"].back()[1], 6.4, 0.1);
    EXPECT_FALSE(answer("path", "keep.wend --from -21,6.4,-11 --to 22,0,2 --radius 0.3")["links"].empty());
}

TEST_F(StoredFiles, AGridKeepsItsCells) {
    EXPECT_EQ(answer("path", "cellar.wend --from 2,3 --to 9,3")["length"], 7);
    EXPECT_GT(answer("path", "cellar.wend --from 9,5 --to 16,5")["length"], 10);
}

TEST_F(StoredFiles, ASceneKeepsItsThingsAndItsTimeline) {
    const auto run = answer("run", "yard.json");
    EXPECT_EQ(run["agents"][0]["state"], "arrived");
    for (const char* event : {"entered_link", "waypoint", "attack"}) {
        EXPECT_TRUE(says(run["events"].dump(), std::string{'"'} + event + '"'));
    }
}

std::vector<std::filesystem::path> released_scenes() {
    std::vector<std::filesystem::path> scenes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{WEND_SOURCE_DIR "/tests/release"}) {
        if (entry.path().extension() == ".json" && entry.path().parent_path().filename() == "scenes") {
            scenes.push_back(entry.path());
        }
    }
    return scenes;
}

/// What the release printed for this command.
nlohmann::json released_answer(std::filesystem::path scene, const char* command) {
    return nlohmann::json::parse(std::ifstream{scene.replace_extension(command)});
}

/// Today's answer may have more keys, and a later bake may put an outline a little elsewhere.
void expect_alike(const nlohmann::json& released, nlohmann::json today, const std::string& key) {
    if (released.is_object()) {
        for (const auto& item : released.items()) {
            expect_alike(item.value(), today[item.key()], key + '.' + item.key());
        }
    } else if (released.is_array() && released.size() == today.size()) {
        for (std::size_t i = 0; i < released.size(); ++i) {
            expect_alike(released[i], today[i], key);
        }
    } else if (released.is_number_float() && today.is_number()) {
        EXPECT_NEAR(today, released, 0.01 + 0.01 * std::abs(released.get<double>())) << key;
    } else {
        EXPECT_EQ(today, released) << key;
    }
}

/// When each thing first happened, less the events that depend on chance or on how a behaviour plans its trips.
std::map<std::string, double> first_times(const nlohmann::json& run) {
    std::map<std::string, bool> has_behaviour;
    for (const auto& agent : run["agents"]) {
        has_behaviour[agent["name"]] = agent.contains("behaviour");
    }
    std::map<std::string, double> times;
    for (const auto& event : run["events"]) {
        const std::string kind = event["event"];
        if (has_behaviour[event["agent"]] &&
            says(" arrived cancelled stopped_short blocked idling wandering ", ' ' + kind + ' ')) {
            continue;
        }
        std::string what;
        for (const char* key :
             {"agent", "event", "link", "user_id", "kind", "point", "target", "source", "damage", "item"}) {
            what += event.contains(key) ? event[key].dump() + ' ' : "";
        }
        times.emplace(what, event["time"]);
    }
    return times;
}

TEST_F(StoredFiles, EveryScenesGroundIsAsItWas) {
    ASSERT_FALSE(released_scenes().empty());
    for (const auto& scene : released_scenes()) {
        auto released = released_answer(scene, "info");
        for (const char* key : {"source", "description", "blocking", "notes", "warnings", "milliseconds"}) {
            released.erase(key);
        }
        released["mesh"].erase("polygons");
        released["mesh"].erase("corners");
        const Reply reply = run("wend info --json '" + scene.string() + "'");
        ASSERT_EQ(reply.status, 0) << reply.err;
        expect_alike(released, nlohmann::json::parse(reply.out), scene.string());
    }
}

TEST_F(StoredFiles, EveryScenePlaysMuchAsItDid) {
    for (const auto& scene : released_scenes()) {
        SCOPED_TRACE(scene.string());
        const auto released = released_answer(scene, "run");
        const Reply reply = run("wend run --json '" + scene.string() + "'");
        ASSERT_EQ(reply.status, 0) << reply.err;
        const auto today = nlohmann::json::parse(reply.out);
        ASSERT_EQ(today["agents"].size(), released["agents"].size());
        for (std::size_t i = 0; i < today["agents"].size(); ++i) {
            const auto& was = released["agents"][i];
            const auto& is = today["agents"][i];
            EXPECT_EQ(is["name"], was["name"]);
            EXPECT_EQ(is.value("health", 0.0), was.value("health", 0.0)) << was;
            if (!was.contains("behaviour")) {
                EXPECT_EQ(is["state"], was["state"]) << was;
                EXPECT_NEAR(is["walked"], was["walked"], 1 + 0.1 * was["walked"].get<double>()) << was;
            }
        }
        const auto times = first_times(today);
        for (const auto& [what, time] : first_times(released)) {
            ASSERT_TRUE(times.contains(what)) << what;
            EXPECT_NEAR(times.at(what), time, 1 + 0.1 * time) << what;
        }
    }
}

} // namespace
} // namespace wend::test

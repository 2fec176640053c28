#include "cli/program.hpp"

#include <nlohmann/json.hpp>

namespace wend::test {
namespace {

class Groups : public Program {
protected:
    void write_field(const std::string& keys) const {
        folder.write("scene.json",
                     R"({"floor": {"outline": [[0,0],[40,0],[40,20],[0,20]]}, "seconds": 25, )"
                     R"("agents": [{"name": "a", "position": [2,0,4]}, {"name": "b", "position": [2,0,8]}],)"
                     "\n" +
                         keys + "}");
    }
};

TEST_F(Groups, TheTimelineSendsOneToItsSlots) {
    write_field(R"("groups": [{"name": "pair", "agents": ["a", "b"], "slots": [[0,2], [0,-2]]}],
        "timeline": [{"at": 1, "send": "pair", "destination": [30,0,10], "facing": [-1,0,0]}])");
    const auto agents = nlohmann::json::parse(output("wend run scene.json --json")).at("agents");
    EXPECT_NEAR(agents.at(0).at("position").at(0), 28, 0.01);
    EXPECT_NEAR(agents.at(1).at("position").at(0), 32, 0.01);
}

TEST_F(Groups, MistakesAreNamedWithTheirLine) {
    for (const auto& [keys, words] :
         {Refusal{R"("groups": [{"agents": ["a", "c"]}])", "there is no such agent"},
          Refusal{R"("groups": [{"agents": ["a"]}, {"agents": ["a"]}])", "in a group already"},
          Refusal{R"("groups": [{"name": "b", "agents": ["a"]}])", "repeats the name"},
          Refusal{R"("groups": [{"agents": ["a"], "formation": "ring"}])", "wedge"}}) {
        write_field(keys);
        const Reply reply = run("wend run scene.json");
        EXPECT_TRUE(says(reply.err, words));
        EXPECT_TRUE(says(reply.err, "line 2"));
    }
}

TEST_F(Groups, AllInTheExampleCrossTheBridge) {
    const std::string text = output(R"(wend run "$REPOSITORY/examples/bridge.json")");
    EXPECT_TRUE(says(text, "43 of 43 agents arrived"));
    EXPECT_TRUE(says(text, "cart: arrived after"));
}

} // namespace
} // namespace wend::test

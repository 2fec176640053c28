#include "cli/program.hpp"

#include <nlohmann/json.hpp>

#include <regex>
#include <sstream>

namespace wend::test {
namespace {

/// A solid from x = `left` to `right`, whose top may slope along x.
struct Slab {
    double left = 0;
    double right = 0;
    double top_left = 0;
    double top_right = top_left;
    double bottom = -1;
    double near = 0;
    double far = 8;
};

std::string obj_of_slabs(const std::vector<Slab>& slabs) {
    std::ostringstream obj;
    for (const Slab& slab : slabs) {
        for (const auto& [x, top] : {std::pair{slab.left, slab.top_left}, {slab.right, slab.top_right}}) {
            for (const double y : {slab.bottom, top}) {
                obj << "v " << x << ' ' << y << ' ' << slab.near << "\nv " << x << ' ' << y << ' ' << slab.far << '\n';
            }
        }
        obj << "f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 -5\n";
    }
    return obj.str();
}

class Explain : public Program {
protected:
    using Json = nlohmann::json;

    void write_level(const std::vector<Slab>& slabs) const { folder.write("level.obj", obj_of_slabs(slabs)); }

    /// A corridor 20 by 8.
    void write_corridor(const std::string& keys) const {
        folder.write("scene.json", R"({"floor": {"outline": [[0,0],[20,0],[20,8],[0,8]]}, )" + keys + "}");
    }

    /// The corridor, parted from x = 9 to 11.
    void write_chasm(const std::string& keys) const {
        folder.write("scene.json", R"({"floor": {"outline": [[0,0],[20,0],[20,8],[0,8]], )"
                                   R"("holes": [[[9,-1],[11,-1],[11,9],[9,9]]]}, )" +
                                       keys + "}");
    }

    [[nodiscard]] Json answer(const std::string& question, int status = 1) const {
        const Reply reply = run("wend explain " + question + " --json");
        EXPECT_EQ(reply.status, status) << question << '\n' << reply.err;
        return Json::parse(reply.out);
    }

    /// The only barrier, which must have this reason.
    [[nodiscard]] Json barrier(const std::string& question, const std::string& reason) const {
        const Json all = answer(question);
        EXPECT_EQ(all.at("reason"), reason) << all;
        EXPECT_EQ(all.at("barriers").size(), 1) << all;
        return all.at("barriers").at(0);
    }

    /// The first group of `pattern` in the plain text.
    [[nodiscard]] std::string printed(const std::string& question, const std::string& pattern) const {
        const std::string text = run("wend explain " + question).out;
        std::smatch match;
        EXPECT_TRUE(std::regex_search(text, match, std::regex{pattern})) << text;
        return match.str(1);
    }

    [[nodiscard]] bool has_path(const std::string& question) const { return run("wend path " + question).status == 0; }

    /// Adds every option that the text names.
    void expect_options_open(const std::string& question) const {
        EXPECT_FALSE(has_path(question));
        const std::string text = run("wend explain " + question).out;
        const std::regex option{R"(--[a-z-]+ ('[^']*'|[^ ,\n]+))"};
        std::string mended = question;
        for (std::sregex_iterator match{text.begin(), text.end(), option}; match != std::sregex_iterator{}; ++match) {
            mended += ' ' + match->str();
        }
        EXPECT_TRUE(has_path(mended)) << text;
        EXPECT_EQ(answer(mended, 0).at("reason"), nullptr);
    }

    static void expect_numbers(const Json& barrier, double x, double measure, double limit, double within = 0.1) {
        EXPECT_NEAR(barrier.at("position").at(0), x, 1.2) << barrier;
        EXPECT_NEAR(barrier.at("measure"), measure, within) << barrier;
        EXPECT_EQ(barrier.at("limit"), limit) << barrier;
        EXPECT_EQ(barrier.at("checked"), true) << barrier;
    }

    const std::string level = "level.obj --from 2,0,4 --to 18,0,4";
    const std::string scene = "scene.json --from 2,0,4 --to 18,0,4";
    const std::string crate = R"({"name": "crate", "position": [10,0,4], "box": [2,1,7], "carve": true})";
    const std::string barrel = R"({"name": "barrel", "position": [5,0,1], "box": [1,1,1], "carve": true})";
    const std::string moat = R"("name": "old moat", "outline": [[9,-1],[11,-1],[11,9],[9,9]])";
    const std::string rope = R"("name": "rope", "from": [12,0,4], "to": [8,0,4])";
    const std::vector<Slab> stepped{{0, 10, 0}, {10, 20, 0.55}};
    const std::vector<Slab> with_lintel{{0, 20, 0}, {.left = 9, .right = 11, .top_left = 5, .bottom = 1.6}};
    const std::vector<Slab> with_ramp{{0, 9, 0}, {9, 11, 0, 3}, {11, 20, 3}};
};

TEST_F(Explain, ANarrowDoorAsksForASmallerRadius) {
    write_level({{0, 20, 0},
                 {.left = 9.5, .right = 10.5, .top_left = 3, .far = 3.57},
                 {.left = 9.5, .right = 10.5, .top_left = 3, .near = 4.43}});
    expect_numbers(barrier(level, "narrow"), 10, 0.86, 1);
    expect_options_open(level);
}

TEST_F(Explain, AStepAsksForMoreClimb) {
    write_level(stepped);
    expect_numbers(barrier(level, "step"), 10, 0.55, 0.4, 0.02);
    EXPECT_EQ(printed(level, R"(the step at \(.*\) (.*))"), "is 0.55 high; climb is 0.4");
    expect_options_open(level);
}

TEST_F(Explain, ARampAsksForMoreSlope) {
    write_level(with_ramp);
    const std::string uphill = "level.obj --from 2,0,4 --to 18,3,4";
    expect_numbers(barrier(uphill, "slope"), 10, 56.3, 45, 1);
    expect_options_open(uphill);
}

TEST_F(Explain, ALintelAsksForLessHeight) {
    write_level(with_lintel);
    expect_numbers(barrier(level, "headroom"), 10, 1.6, 2);
    expect_options_open(level);
}

TEST_F(Explain, AGapInALevelAsksForAJump) {
    write_level({{0, 9.4, 0}, {10.6, 20, 0}});
    expect_numbers(barrier(level, "gap"), 10, 1.2, 0, 0.2);
    expect_options_open(level);
}

TEST_F(Explain, AGapInAnExactFloorAsksForALink) {
    write_chasm(R"("links": [])");
    expect_numbers(barrier(scene, "gap"), 10, 2, 0);
    write_chasm(R"("links": [)" + printed(scene, R"(add (\{.*\}) to the scene's "links")") + "]");
    EXPECT_TRUE(has_path(scene));
}

TEST_F(Explain, OnlyTheObstacleThatBlocksIsNamed) {
    write_corridor(R"("obstacles": [)" + barrel + ',' + crate + "]");
    EXPECT_EQ(barrier(scene, "obstacle").at("name"), "crate");
    EXPECT_EQ(printed(scene, "remove the obstacle (\".*\")"), "\"crate\"");
    EXPECT_FALSE(has_path(scene));
    write_corridor(R"("obstacles": [)" + barrel + "]");
    EXPECT_TRUE(has_path(scene));
}

TEST_F(Explain, AnExcludedAreaIsNamedAmongOthers) {
    write_corridor(R"("areas": [{"name": "pond", "excluded": true, "outline": [[4,0],[6,0],[6,2]]}, {)" + moat +
                   R"(, "excluded": true}])");
    const Json area = barrier(scene, "area");
    EXPECT_EQ(area.at("name"), "old moat");
    EXPECT_NEAR(area.at("position").at(0), 9, 0.6);
    expect_options_open(scene);
}

TEST_F(Explain, AnAreaThatAnOptionExcludesIsOpenedToo) {
    write_corridor(R"("areas": [{"cost": 3, )" + moat + "}]");
    expect_options_open(scene + " --exclude-area 'old moat'");
}

TEST_F(Explain, ALinkIsMendedByItsKey) {
    for (const std::string fault : {R"("two_way": false)", R"("enabled": false)", R"("max_radius": 0.3)"}) {
        write_chasm(R"("links": [{)" + rope + ',' + fault + "}]");
        EXPECT_EQ(barrier(scene, "link").at("name"), "rope");
        EXPECT_FALSE(has_path(scene));
        const std::string key = printed(scene, R"(set (.*) in link "rope")");
        EXPECT_EQ(key.substr(0, key.find(':')), fault.substr(0, fault.find(':')));
        write_chasm(R"("links": [{)" + rope + ',' + key + "}]");
        EXPECT_TRUE(has_path(scene)) << key;
    }
}

TEST_F(Explain, SeveralBarriersComeInOrderWithTheirOptionsTogether) {
    write_level({{0, 7, 0}, {7, 20, 0.55}, {.left = 13, .right = 14, .top_left = 6, .bottom = 2.2}});
    const Json all = answer(level);
    EXPECT_EQ(all.at("reason"), "step");
    EXPECT_EQ(all.at("barriers").at(1).at("reason"), "headroom");
    const std::string options = printed(level, "The options together: (.*)");
    EXPECT_EQ(all.at("options"), options);
    EXPECT_TRUE(has_path(level + ' ' + options));
}

TEST_F(Explain, ASceneIsToldItsOwnKey) {
    write_level(stepped);
    folder.write("scene.json", R"({"level": "level.obj"})");
    const std::string key = printed(scene, R"(use (.*) in the scene's "bake")");
    folder.write("scene.json", R"({"level": "level.obj", "bake": {)" + key + "}}");
    EXPECT_TRUE(has_path(scene));
}

TEST_F(Explain, ABakedFileGivesUncheckedAdviceForTheNextBake) {
    write_level(stepped);
    output("wend bake level.obj -o level.wend");
    const std::string baked = "level.wend --from 2,0,4 --to 18,0,4";
    EXPECT_EQ(barrier(baked, "step").at("checked"), false);
    output("wend bake level.obj -o level.wend " + printed(baked, R"(bake the level again with (.*) \(not checked)"));
    EXPECT_TRUE(has_path(baked));
}

TEST_F(Explain, OnAGridItNamesCells) {
    EXPECT_EQ(barrier("wall.map --from 0,0 --to 5,0", "wall").at("advice").at("action"), "open_cells");
    EXPECT_EQ(barrier("wall.map --from 2,0", "wall").at("advice").at("action"), "move");
    EXPECT_TRUE(says(barrier("wall.map --from 0,0 --to 2,1", "wall").at("message").get<std::string>(), "the goal"));
    EXPECT_EQ(answer("wall.map --from 0,0 --to 3,0", 0).at("status"), "clear");
    const std::string wide = "wall.map --from 1,1.5 --to 4,3 --any-angle --radius 0.75";
    EXPECT_NEAR(barrier(wide, "narrow").at("measure"), 1, 0.01);
    expect_options_open(wide);
}

TEST_F(Explain, OnCellsItOverlooksObstaclesAsAPathDoes) {
    folder.write(
        "scene.json",
        R"({"level": "wall.map", "obstacles": [{"name": "cart", "position": [2.5,3.5,0], "box": [1,2,1], "carve": true}]})");
    const std::string question = "scene.json --from 0.5,0.5 --to 3.5,0.5";
    EXPECT_EQ(answer(question, 0).at("reason"), nullptr);
    EXPECT_EQ(barrier(question + " --any-angle", "obstacle").at("name"), "cart");
}

TEST_F(Explain, APointGetsItsFloorFromTheAdvice) {
    for (const auto& [slabs, point, reason] : {std::tuple{with_lintel, "10,0,4", "headroom"},
                                               {with_ramp, "10,1.5,4", "slope"},
                                               {stepped, "5,0,0.3", "narrow"}}) {
        write_level(slabs);
        const std::string question = std::string{"level.obj --from "} + point;
        const std::string options = barrier(question, reason).at("advice").at("options");
        EXPECT_EQ(answer(question + ' ' + options, 0).at("barriers"), Json::array());
    }
}

TEST_F(Explain, APointOffTheFloorLearnsWhereTheNearestIs) {
    EXPECT_NEAR(barrier("floor.obj --from 15,0,0", "gap").at("measure"), 5, 0.2);
    const Json goal = barrier("floor.obj --from 0,0,0 --to 0,0,30", "gap");
    EXPECT_TRUE(says(goal.at("message").get<std::string>(), "the goal (0, 0, 30) has no floor"));
    EXPECT_EQ(goal.at("advice").at("action"), "move");
    write_corridor(R"("obstacles": [)" + crate + "]");
    EXPECT_EQ(barrier("scene.json --from 10,4", "obstacle").at("name"), "crate");
}

TEST_F(Explain, AnIncompletePathPointsToIt) {
    const std::string question = "rooms.json --from 5,10 --to 35,10";
    EXPECT_TRUE(says(output("wend path " + question + " --radius 2", 1), "`wend explain`"));
    EXPECT_FALSE(says(output("wend path " + question), "explain"));
    EXPECT_TRUE(says(output("wend explain " + question), "Nothing is in the way"));
}

TEST_F(Explain, ThePictureLabelsEachBarrierAsText) {
    const auto description = [&](const std::string& question) {
        output("wend explain " + question + " --picture why.svg --picture-width 320", 1);
        const std::string svg = folder.read("why.svg");
        return svg.substr(0, svg.find("</desc>"));
    };
    write_corridor(R"("obstacles": [{"name": "<b>&", "position": [10,0,4], "box": [2,1,9], "carve": true}])");
    EXPECT_TRUE(says(description(scene), "obstacle: &#60;b&#62;&#38;"));
    write_level(stepped);
    EXPECT_TRUE(says(description(level), "step 0.55 high"));
}

TEST_F(Explain, BadInputIsRefused) {
    for (const auto& [input, words] : std::vector<Refusal>{{"floor.obj", "needs --from"},
                                                           {"floor.obj --to 1,0,1", "needs --from"},
                                                           {"floor.obj --from 1,0,x", "--from must be"},
                                                           {"floor.obj --from 1,0,1 --to nan,0,0", "--to must be"},
                                                           {"floor.obj --from 1,0,1 --radius -1", "--radius must be"},
                                                           {"floor.obj --from 1,0,1 --picture why.gif", ".png"},
                                                           {"rooms.json --from 1,1 --exclude-area mud", "mud"},
                                                           {"absent.obj --from 1,0,1", "absent.obj"}}) {
        const Reply reply = run("wend explain " + input);
        EXPECT_EQ(reply.status, 2) << input;
        EXPECT_EQ(reply.out, "") << input;
        EXPECT_TRUE(says(reply.err, words));
    }
}

TEST_F(Explain, SaysWhoWaitsForWhomInAScene) {
    folder.write("scene.json", R"({"floor": {"outline": [[0,0],[20,0],[20,1.4],[0,1.4]]}, "seconds": 20,
        "obstacles": [{"name": "cart", "position": [12,0,0.7], "box": [1,1,1], "carve": false}],
        "agents": [{"name": "ann", "position": [4,0,0.7], "destination": [19,0,0.7], "range": 1}]})");
    EXPECT_EQ(printed("scene.json", R"re("ann" at .* is blocked by (.*))re"), R"(the obstacle "cart")");
    EXPECT_EQ(answer("scene.json").at("waits").at(0).at("wait"), (Json{{"reason", "obstacle"}, {"for", "cart"}}));
    EXPECT_EQ(answer("scene.json --at 0.5", 0).at("waits"), Json::array());
}

} // namespace
} // namespace wend::test

#include "io/expectations.hpp"
#include "io/scratch.hpp"
#include "support/outside_data.hpp"

#include <wend/io/scene.hpp>

namespace wend::test {
namespace {

Result<io::Scene> scene(std::string_view text) {
    return io::attempt([&] { return io::read_scene(Scratch{}.write("scene.json", text)); });
}

/// `keys` begin on line 2.
std::string on_a_level(const std::string& keys) { return "{\"level\": \"a.obj\",\n" + keys + "}"; }

std::string list_of_zeros(std::size_t count) {
    std::string list = "[0";
    for (std::size_t i = 1; i < count; ++i) {
        list += ",0";
    }
    return list + "]";
}

TEST(Scene, ReadsEveryKey) {
    const auto read =
        scene(R"({"version": 1, "up": "z", "unit": "cm", "seconds": 2.5, "rate": 60, "seed": 18446744073709551615,
        "floor": {"outline": [[0,0],[40,0],[40,20]], "holes": [[[18,5],[22,5],[22,9]]]},
        "bake": {"height": 180, "climb": 30, "slope": 50, "cell": 20, "tile_cells": 64, "min_island_area": 5,
                 "faces": "both", "check_level": false, "navmesh": true},
        "agents": [{"name": "scout", "position": [1,2,3], "radius": 40, "speed": 300, "acceleration": 700,
                    "stopping_distance": 10, "destination": [4,5,6]}]})");
    ASSERT_TRUE(accepted(read));
    const BakeSettings bake = io::with_defaults(read->bake);
    EXPECT_TRUE(bake.up == Up::z && bake.unit == 0.01 && bake.height == 180 && bake.climb == 30 && bake.slope == 50);
    EXPECT_TRUE(bake.cell == 20 && bake.tile_cells == 64 && bake.min_island_area == 5 && bake.faces == Faces::both);
    EXPECT_TRUE(!bake.check_level && read->bake.navmesh == true);
    EXPECT_EQ(read->floor->holes.at(0).at(2), (Vec2{22, 9}));
    const io::SceneAgent& agent = read->agents.at(0);
    EXPECT_TRUE(agent.name == "scout" && agent.settings.position == (Vec3{1, 2, 3}) &&
                agent.destination == (Vec3{4, 5, 6}));
    EXPECT_TRUE(agent.settings.radius == 40 && agent.settings.speed == 300 && agent.settings.acceleration == 700);
    EXPECT_EQ(agent.settings.stopping_distance, 10);
    EXPECT_EQ(read->steps(), 150U);
    EXPECT_EQ(read->seed, 18446744073709551615U);
}

TEST(Scene, NeedsOnlyGroundAndFindsItBesideItself) {
    const Scratch scratch;
    const auto read = io::attempt([&] {
        return io::read_scene(scratch.write("scenes/a.json", R"({"level": "levels\\b.obj", "agents": [{}, {}]})"));
    });
    ASSERT_TRUE(accepted(read));
    EXPECT_EQ(read->level, scratch / "scenes/levels/b.obj");
    EXPECT_EQ(read->agents.at(1).name, "agent1");
    EXPECT_EQ(read->steps(), 1800U);
}

TEST(Scene, ReadsObstaclesAndSortsTheirTimeline) {
    const auto read = scene(on_a_level(R"("obstacles": [{"name": "cart", "position": [1,2,3], "box": [4,5,6],
        "carve_only_when_still": false, "move_threshold": 2}],
        "timeline": [{"at": 9, "remove": "obstacle1"}, {"at": 1, "move": "cart", "yaw": 30},
                     {"at": 2, "add": {"convex": {"outline": [[0,0],[1,0],[0,1]], "height": 2}, "carve": false}}])"));
    ASSERT_TRUE(accepted(read));
    const ObstacleSettings& cart = read->obstacles.at(0).settings;
    EXPECT_EQ(std::get<BoxShape>(cart.shape).size, (Vec3{4, 5, 6}));
    EXPECT_TRUE(cart.carve && !cart.carve_only_when_still && cart.move_threshold == 2);
    EXPECT_FALSE(read->obstacles.at(1).is_there_at_first || read->obstacles.at(1).settings.carve);
    EXPECT_TRUE(read->timeline.at(0).pose == (Pose{{1, 2, 3}, 30}));
    EXPECT_TRUE(read->timeline.at(2).kind == io::SceneChange::Kind::remove && read->timeline.at(2).index == 1);
}

TEST(Scene, NamesWhatIsWrongWithAnObstacleOrAChange) {
    for (
        const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
            {R"("obstacles": [{}])", "needs one shape"},
            {R"("obstacles": [{"cylinder": {"radius": 1}}])", "height"},
            {R"("timeline": [{"at": 1}])", R"(needs one of "add")"},
            {R"("obstacles": [{"name": "a", "box": [1,1,1]}], "timeline": [{"at": 2, "move": "a"}, {"at": 1, "remove": "a"}])",
             "no such obstacle"}}) {
        const auto read = scene(on_a_level(keys));
        ASSERT_FALSE(read) << keys;
        EXPECT_NE(read.error().message.find(words), std::string::npos) << read.error().message;
    }
}

TEST(Scene, ReadsHowAgentsMoveAndSortsTheirOrders) {
    using Kind = io::SceneOrder::Kind;
    const auto read = scene(on_a_level(R"("agents": [{"follow": "cart"}, {"name": "cart", "height": 1.5, "yaw": -90,
            "turn_rate": 0, "brakes": false, "priority": -7, "avoids": false}],
        "links": [{"from": [0,0,0], "to": [0,4,0], "one_at_a_time": true}],
        "timeline": [{"at": 3, "resume": "cart"}, {"at": 3, "cancel": "agent0"}, {"at": 2, "pause": "cart"},
                     {"at": 4, "send": "cart", "follow": "agent0"}, {"at": 1, "send": "cart", "destination": [1,2,3]}])"));
    ASSERT_TRUE(accepted(read));
    const AgentSettings& cart = read->agents.at(1).settings;
    EXPECT_TRUE(cart.height == 1.5 && cart.yaw == -90 && cart.turn_rate == 0 && cart.priority == -7);
    EXPECT_FALSE(cart.brakes || cart.avoids || read->agents.at(1).leader);
    EXPECT_EQ(read->agents.at(0).leader, 1U);
    EXPECT_TRUE(read->links.at(0).link.one_at_a_time);
    std::vector<std::pair<Kind, std::size_t>> orders;
    orders.reserve(read->orders.size());
    for (const io::SceneOrder& order : read->orders) {
        orders.emplace_back(order.kind, order.agent);
    }
    EXPECT_EQ(orders, (decltype(orders){
                          {Kind::go, 1}, {Kind::pause, 1}, {Kind::resume, 1}, {Kind::cancel, 0}, {Kind::follow, 1}}));
    EXPECT_EQ(read->orders.at(0).destination, (Vec3{1, 2, 3}));
}

TEST(Scene, NamesWhatIsWrongWithAnAgentOrAnOrder) {
    const std::string two = R"("agents": [{"name": "a"}, {"name": "b"}], "timeline": )";
    for (const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
             {R"("agents": [{"priority": 0.5}])", "line 2: agents[0].priority must be a whole number"},
             {R"("agents": [{"priority": 3e9}])", "to 2147483647"},
             {R"("agents": [{"follow": "b"}])", R"(names "b", but there is no such agent)"},
             {R"("agents": [{"follow": "agent0"}])", "must name another agent"},
             {R"("agents": [{}, {"follow": "agent0", "destination": [0,0,0]}])", "give one of them"},
             {R"("timeline": [{"at": 1, "pause": "a"}])", "timeline[0].pause names"},
             {two + R"([{"at": 1, "send": "a"}])", R"(needs a "destination")"},
             {two + R"([{"at": 1, "send": "b", "follow": "b"}])", "must name another agent"},
             {two + R"([{"at": 1, "pause": "a", "resume": "b"}])", R"(unknown key "resume")"},
             {two + R"([{"at": 1, "puase": "a"}])", R"(did you mean "pause"?)"}}) {
        const auto read = scene(on_a_level(keys));
        ASSERT_FALSE(read) << keys;
        EXPECT_TRUE(says(read.error().message, words));
    }
}

TEST(Scene, ReadsAreasAndLinks) {
    const auto read = scene(on_a_level(R"("bake": {"drop_height": 3, "jump_distance": 2},
        "areas": [{"name": "mud", "cost": 5, "outline": [[0,0],[1,0],[0,1]], "bottom": -1, "top": 2},
                  {"name": "mud", "outline": [[5,0],[6,0],[5,1]]}, {"name": "lake", "number": 3, "excluded": true},
                  {"name": "climb", "cost": 0.5}],
        "links": [{"from": [1,2,3], "to": [4,5,6]},
                  {"name": "rope", "from": [0,0,0], "to": [0,4,0], "two_way": false, "width": 2, "cost": 7,
                   "area": "climb", "max_radius": 0.6, "user_id": 18446744073709551615, "enabled": false}],
        "agents": [{"costs": {"lake": 2}, "excluded": ["mud"]}])"));
    ASSERT_TRUE(accepted(read));
    EXPECT_TRUE(io::with_defaults(read->bake).drop_height == 3 && io::with_defaults(read->bake).jump_distance == 2);
    const std::vector<io::SceneArea>& areas = read->areas;
    EXPECT_TRUE(areas.at(0).volume.bottom == -1 && areas[0].volume.top == 2 && areas[0].volume.outline.size() == 3);
    EXPECT_TRUE(areas.at(1).cost == 5 && areas.at(2).number == 3 && areas[2].excluded && !areas[1].excluded);
    const io::SceneLink& plain = read->links.at(0);
    EXPECT_TRUE(plain.name == "link0" && plain.link.two_way && plain.link.enabled && !plain.link.cost && !plain.area);
    const Link& rope = read->links.at(1).link;
    EXPECT_TRUE(!rope.two_way && rope.width == 2 && rope.cost == 7 && rope.max_radius == 0.6 && !rope.enabled);
    EXPECT_TRUE(rope.user_id == 18446744073709551615U && read->links[1].area == 3U);
    const std::vector<io::AreaRule>& rules = read->agents.at(0).rules;
    EXPECT_TRUE(rules.at(0).area == "lake" && rules[0].cost == 2 && rules.at(1).area == "mud" && !rules[1].cost);
}

TEST(Scene, AChangeReachesEverythingOfItsName) {
    const auto read = scene(on_a_level(R"("areas": [{"name": "mud", "outline": [[0,0],[1,0],[0,1]]}],
        "links": [{"name": "a", "from": [0,0,0], "to": [1,0,0]}, {"name": "a", "from": [0,0,1], "to": [1,0,1]}],
        "timeline": [{"at": 3, "remove": "mud"}, {"at": 2, "disable": "a"},
                     {"at": 1, "add": {"name": "mud", "outline": [[0,0],[2,0],[0,2]]}}])"));
    ASSERT_TRUE(accepted(read));
    using enum io::SceneChange::Kind;
    std::vector<std::pair<io::SceneChange::Kind, std::size_t>> changes;
    for (const io::SceneChange& change : read->timeline) {
        changes.emplace_back(change.kind, change.index);
    }
    EXPECT_EQ(changes, (decltype(changes){{add, 1}, {disable, 0}, {disable, 1}, {remove, 0}, {remove, 1}}));
    EXPECT_EQ(read->opening().size(), 3U);
}

TEST(Scene, NamesWhatIsWrongWithAnAreaOrALink) {
    const std::string mud = R"("areas": [{"name": "mud", "outline": [[0,0],[1,0],[0,1]]}], )";
    for (const auto& [keys, words] : std::vector<Refusal>{
             {R"("areas": [{"name": "mud", "cost": 2}])", R"(line 2: areas[0] needs an "outline")"},
             {R"("areas": [{"number": 1, "cost": 0}])", "areas[0].cost must be a number from 1e-06"},
             {R"("areas": [{"number": 256}])", "a whole number from 0 to 255"},
             {R"("areas": [{"number": 1}, {"number": 1}])", "areas[1] repeats the number 1"},
             {R"("areas": [{"number": 1, "top": 2}])", R"(needs an "outline" to go with)"},
             {R"("areas": [{"number": 1, "outline": [[0,0],[1,0],[0,1]]}])", "can't stand beside"},
             {R"("areas": [{"outline": [[0,0],[1,0],[0,1]], "bottom": 2, "top": 1}])",
              "top must be a finite number of at least 2"},
             {R"("links": [{"from": [0,0,0]}])", R"(links[0] needs the key "to")"},
             {R"("links": [{"from": [0,0,0], "to": [1,0,0], "twoway": true}])", R"(did you mean "two_way"?)"},
             {mud + R"("links": [{"from": [0,0,0], "to": [1,0,0], "area": "ice"}])", R"(links[0].area names "ice")"},
             {mud + R"("agents": [{"excluded": ["mudd"]}])", R"(no such area; did you mean "mud"?)"},
             {mud + R"("agents": [{"costs": {"mud": -1}}])", "agents[0].costs.mud must be a number"},
             {mud + R"("agents": [{"costs": {"mud": 1, "mud": 2}}])", R"(has the key "mud" twice)"},
             {mud + R"("timeline": [{"at": 1, "enable": "mud"}])", "no such link"},
             {mud + R"("timeline": [{"at": 1, "move": "mud"}])", "no such obstacle"},
             {mud + R"("timeline": [{"at": 1, "remove": "mud"}, {"at": 2, "remove": "mud"}])",
              "timeline[1].remove names"},
             {mud + R"("timeline": [{"at": 1, "add": {"cost": 2}}])", R"(needs an "outline" to be an area)"},
             {mud + R"("obstacles": [{"name": "mud", "box": [1,1,1]}], "timeline": [{"at": 1, "remove": "mud"}])",
              "rename one"}}) {
        EXPECT_TRUE(refused(scene(on_a_level(keys)), words)) << keys;
    }
}

TEST(Scene, ReadsGridsAndCellMovement) {
    const auto read = scene(on_a_level(R"("agents": [{"cells": true}, {"cells": false}, {"cells": {"neighbours": 4,
        "corner_cutting": "past_one", "diagonal_cost": "rounded", "step_cost": "entered", "size": 2}}],
        "bake": {"grid": 2, "grid_shape": "hex-even-rows", "grid_radius": 0.3, "grid_below": -1})"));
    ASSERT_TRUE(accepted(read));
    const auto grid = io::grid_settings(read->bake);
    EXPECT_TRUE(grid && grid->cell_size == 2 && grid->shape == CellShape::hex_even_rows && grid->radius == 0.3 &&
                grid->below == -1);
    EXPECT_TRUE(read->agents.at(0).settings.cell_movement && !read->agents.at(1).settings.cell_movement);
    const Movement movement = read->agents.at(2).settings.cell_movement.value_or(Movement{});
    EXPECT_TRUE(movement.neighbours == Neighbours::four && movement.corner_cutting == CornerCutting::past_one);
    EXPECT_TRUE(movement.diagonal_cost == DiagonalCost::rounded && movement.step_cost == StepCost::entered);
    EXPECT_EQ(movement.size, 2);
}

TEST(Scene, CountsStepsWithoutRoundingNoise) {
    EXPECT_EQ((io::Scene{.seconds = 0.07, .rate = 100}).steps(), 7U);
    EXPECT_EQ((io::Scene{.seconds = 0.071, .rate = 100}).steps(), 8U);
    EXPECT_EQ(io::Scene{.seconds = 0}.steps(), 0U);
}

TEST(Scene, AllowsCommentsTrailingCommasAndNull) {
    const auto read = scene("\xEF\xBB\xBF// \"a, ]\r\n" +
                            on_a_level(R"("agents": [{"name": "a,]\" //", "radius": null, /* , */ }, // last
                                          ],)"));
    ASSERT_TRUE(accepted(read));
    EXPECT_EQ(read->agents.at(0).name, "a,]\" //");
    EXPECT_FALSE(read->agents.at(0).settings.radius);
}

TEST(Scene, NamesThePlaceOfAFault) {
    for (const auto& [text, words] : std::vector<Refusal>{
             {"[]", "the scene must be an object"},
             {"{}", "the scene needs ground"},
             {"{\"level\":\n\"a.obj\", ", "line 2: the file seems cut off"},
             {std::string(100000, '['), "nested more than 32 deep"},
             {list_of_zeros(4'000'000), "over 4000000 values"},
             {on_a_level(R"("rate": NaN)"), "line 2: not valid JSON"},
             {on_a_level(R"("rate": 1e999)"), "line 2: not valid JSON: number overflow"},
             {on_a_level(R"("weather": 1, "version": 2)"), "version must be 1, not 2"},
             {on_a_level(R"("secnds": 1)"),
              R"(line 2: the scene has an unknown key "secnds"; did you mean "seconds"?)"},
             {on_a_level(R"("zzz": 1)"), "the keys here are version, up,"},
             {on_a_level("\"agents\": [{},\n{\"Sped\": 1\n}]"),
              R"(line 3: agents[1] has an unknown key "Sped"; did you mean "speed"?)"},
             {on_a_level(R"("rate": 1, "rate": 2)"), R"(has the key "rate" twice)"},
             {on_a_level(R"("rate": "30")"), R"(not the text "30")"},
             {on_a_level(R"("seconds": 1e9)"), "the limit is 10000000"},
             {on_a_level(R"("seed": 1.5)"), "seed must be a whole number"},
             {on_a_level(R"("up": "x")"), R"(up must be "y" or "z")"},
             {on_a_level(R"("unit": 0)"), "unit must be a finite number above 0"},
             {on_a_level(R"("bake": {"cell": -1})"), "bake.cell must be a finite number above 0, not -1"},
             {on_a_level(R"("floor": {})"), R"(floor can't stand beside "level")"},
             {on_a_level(R"("agents": [{"position": [1, 2]}])"), "agents[0].position must be three numbers"},
             {on_a_level(R"("agents": [{"name": "a"}, {"name": "a"}])"), R"(agents[1] repeats the name "a")"},
             {on_a_level(R"("agents": [{"cells": {"neighbours": 6}}])"), "cells.neighbours must be 4 or 8, not 6"},
             {on_a_level(R"("agents": [{"cells": {"corner_cutting": true}}])"), R"("never", "past-one" or "always")"},
             {R"({"floor": {}})", R"(floor needs the key "outline")"},
             {R"({"floor": {"outline": [[0,0],[1,0]]}})", "floor.outline needs at least 3 points"},
             {R"({"floor": {"outline": [[0,0],[1,0],[1,0,1]]}})", "floor.outline[2] must be two numbers"}}) {
        EXPECT_TRUE(refused(scene(text), words)) << words;
    }
}

TEST(Scene, ReadsOutsideScenes) {
    const std::filesystem::path folder = data_folder() / "../scenes";
    if (!std::filesystem::exists(folder)) {
        GTEST_SKIP() << "no outside scenes";
    }
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const auto read = io::attempt([&] { return io::read_scene(entry.path()); });
        ASSERT_TRUE(accepted(read));
        EXPECT_GE(read->agents.size(), 2U);
    }
}

} // namespace
} // namespace wend::test

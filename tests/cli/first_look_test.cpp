// What a level that is given with no options is told, and keeping its reachable floor.
#include "cli/program.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace wend::test {
namespace {

using nlohmann::json;

class FirstLook : public Program {
protected:
    /// Adds a closed box to level.obj.
    void add_box(std::array<double, 3> least, std::array<double, 3> most) {
        for (unsigned i = 0; i < 8; ++i) {
            obj_ += "v";
            for (unsigned axis = 0; axis < 3; ++axis) {
                obj_ += ' ' + std::to_string(((i >> axis & 1U) != 0 ? most : least).at(axis));
            }
            obj_ += '\n';
        }
        obj_ += "f -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
        folder.write("level.obj", obj_);
    }

    json mesh_of(const std::string& source) { return json::parse(run("wend info " + source + " --json").out)["mesh"]; }

private:
    std::string obj_;
};

TEST_F(FirstLook, OnlyTheReachableFloorIsKeptInABakeAndInAScene) {
    add_box({0, -1, 0}, {20, 0, 10});
    add_box({0, 3, 0}, {20, 4, 10});
    add_box({30, -1, 0}, {40, 0, 10});
    EXPECT_EQ(mesh_of("level.obj")["islands"], 3);
    EXPECT_EQ(mesh_of("level.obj --reachable-from 5,0,5 --reachable-from 35,0,5")["islands"], 2);
    output("wend bake level.obj -o kept.wend --reachable-from 5,0,5");
    EXPECT_NEAR(mesh_of("kept.wend")["floor_area"], 19 * 9, 1);
    folder.write("a.json", R"({"level": "level.obj", "bake": {"reachable_from": [[35, 0, 5]]}})");
    EXPECT_NEAR(mesh_of("a.json")["floor_area"], 9 * 9, 1);
    EXPECT_TRUE(says(run("wend info level.obj --reachable-from 500,0,5").err, "floor"));
}

TEST_F(FirstLook, FloorThatADropLeadsToIsReachableButNotTheOtherWay) {
    add_box({0, -1, 0}, {20, 0, 10});
    add_box({0, 0, 0}, {5, 2, 10});
    EXPECT_EQ(mesh_of("level.obj --drop-height 3 --reachable-from 2,2,5")["islands"], 2);
    EXPECT_EQ(mesh_of("level.obj --drop-height 3 --reachable-from 15,0,5")["islands"], 1);
}

TEST_F(FirstLook, TerracesGetAClimbThatJoinsThem) {
    for (int step = 0; step < 12; ++step) {
        add_box({4.0 * step, -1, 0}, {4.0 * (step + 1), 0.5 * step, 10});
    }
    const std::string advice = run("wend info level.obj").err;
    ASSERT_TRUE(says(advice, "try --climb"));
    const std::string option = advice.substr(advice.find("try ") + 4);
    EXPECT_EQ(mesh_of("level.obj " + option.substr(0, option.size() - 1))["islands"], 1);
}

TEST_F(FirstLook, ARoomInCentimetresIsToldSoInSpiteOfItsClutter) {
    add_box({0, -20, 0}, {1000, 0, 1000});
    add_box({0, 0, 0}, {1000, 400, 20});
    add_box({0, 0, 0}, {20, 400, 1000});
    for (int i = 1; i < 20; ++i) {
        add_box({40.0 * i, 0, 500}, {(40.0 * i) + 2, 2, 502});
    }
    EXPECT_TRUE(says(run("wend info level.obj --cell 4").err, "--unit"));
    EXPECT_FALSE(says(run("wend info level.obj --unit cm").err, "--unit"));
}

TEST_F(FirstLook, AUnitThatTheFileDeclaresIsNamedWhenItLeavesNoFloor) {
    folder.write("a.dae", R"(<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.0254"/></asset><library_geometries><geometry id="g"><mesh><source id="p">
<float_array id="a" count="9">0 0 0 0 0 20 20 0 0</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source><vertices id="v">
<input semantic="POSITION" source="#p"/></vertices><triangles count="1">
<input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node></visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    const std::string error = run("wend info a.dae").err;
    EXPECT_TRUE(says(error, "inches"));
    EXPECT_TRUE(says(error, "try --unit m"));
    output("wend info a.dae --unit m");
}

TEST_F(FirstLook, APictureOfARoofedLevelIsCutOpen) {
    add_box({0, -1, 0}, {20, 0, 10});
    add_box({0, 3, 0}, {20, 4, 10});
    output("wend info level.obj --picture roofed.png");
    output("wend info level.obj --picture roof.png --hide-above 9");
    EXPECT_NE(folder.read("roofed.png"), folder.read("roof.png"));
}

} // namespace
} // namespace wend::test

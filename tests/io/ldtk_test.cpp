// Projects of the LDtk editor.
#include "tiled_files.hpp"

#include <wend/io/failure.hpp>

namespace wend::test {
namespace {

class Ldtk : public testing::Test {
protected:
    static std::string int_grid(const std::string& name, const std::string& values) {
        return R"({"__identifier":")" + name + R"(","__type":"IntGrid","__gridSize":8,"__cWid":4,"__cHei":2,
            "layerDefUid":5,"intGridCsv":[)" +
               values + "]}";
    }

    static std::string level(const std::string& name, const std::string& layers) {
        return R"({"identifier":")" + name + R"(","pxWid":32,"pxHei":16,"layerInstances":[)" + layers + "]}";
    }

    [[nodiscard]] Result<io::TileMap> project(const std::string& levels, const io::MapOptions& options = {}) const {
        const std::string definitions = R"({"jsonVersion":"1.5.3","defs":{
            "layers":[{"uid":5,"intGridValuesGroups":[{"uid":1,"identifier":"wet"}],"intGridValues":[
                {"value":1,"identifier":"walls"},{"value":2,"identifier":"pond","groupUid":1},{"value":7,"identifier":null}]}],
            "tilesets":[{"uid":9,"enumTags":[{"enumValueId":"Thorns","tileIds":[0]}]}]},)";
        return io::attempt(
            [&] { return io::read_tile_map(folder.write("game.ldtk", definitions + levels + "}"), options); });
    }

    [[nodiscard]] std::string cells(const std::string& layers, const io::MapOptions& options = {}) const {
        return drawn_cells(project(R"("levels":[)" + level("One", layers) + "]", options));
    }

    Scratch folder;
};

TEST_F(Ldtk, ChoosesValuesByNameGroupOrNumber) {
    const std::string land = int_grid("Land", "1,2,7,0,0,0,0,2");
    EXPECT_EQ(cells(land), "#... ....");
    EXPECT_EQ(cells(int_grid("Collisions", "1,2,7,0,0,0,0,0")), "###. ....");
    for (const char* what : {"pond", "value:Pond", "value:2", "2", "wet", "value:2@Land"}) {
        EXPECT_EQ(cells(land, {.blocked = {what}}), ".#.. ...#") << what;
    }
    EXPECT_EQ(cells(land, {.costs = {{"7", 4}}}), "#.4. ....");
    EXPECT_TRUE(says(cells(int_grid("Land", "2,2,7,0,0,0,0,0")), "2 of value:pond, 1 of value:7"));
}

TEST_F(Ldtk, ReadsTilesAndEntities) {
    const std::string layers = int_grid("Land", "0,0,0,0,0,0,0,0") + R"(,
        {"__identifier":"Bushes","__type":"Tiles","__gridSize":16,"__tilesetDefUid":9,"__pxTotalOffsetX":-8,
         "gridTiles":[{"px":[16,0],"src":[0,0],"f":0,"t":0,"d":[1]}]},
        {"__identifier":"Things","__type":"Entities","__gridSize":8,"entityInstances":[
            {"__identifier":"Door","__tags":["wood"],"__pivot":[0.5,1],"px":[24,16],"width":16,"height":8,
             "fieldInstances":[{"__identifier":"locked","__value":true}]}]})";
    for (const char* what : {"Bushes", "tile:0", "Thorns"}) {
        EXPECT_EQ(cells(layers, {.blocked = {what}}), ".##. .##.") << what;
    }
    for (const char* what : {"Things", "object:Door", "class:wood", "property:locked"}) {
        EXPECT_EQ(cells(layers, {.blocked = {what}}), ".... ..##") << what;
    }
}

TEST_F(Ldtk, ChoosesALevelAmongWorldsAndFiles) {
    const auto file = folder.write("far.ldtkl", level("Cave", int_grid("Walls", "0,0,1,0,0,0,0,0")));
    const std::string worlds = R"("levels":[],"worlds":[{"identifier":"Up","levels":[)" +
                               level("Home", int_grid("Land", "1,0,0,0,0,0,0,0")) + "," +
                               level("Cave", int_grid("Land", "0,1,0,0,0,0,0,0")) + R"(]},
        {"identifier":"Down","levels":[{"identifier":"Cave","layerInstances":null,"externalRelPath":"far.ldtkl"},
                                       {"identifier":"Lost","layerInstances":null,"externalRelPath":"lost.ldtkl"}]}])";
    const auto first = project(worlds);
    ASSERT_EQ(drawn_cells(first), "#... ....");
    ASSERT_EQ(first->notes.size(), 1U);
    EXPECT_TRUE(says(first->notes[0].message, R"("Up/Home", "Up/Cave", "Down/Cave")"));
    EXPECT_EQ(drawn_cells(project(worlds, {.level = "up/cave"})), ".#.. ....");
    EXPECT_EQ(drawn_cells(project(worlds, {.level = "Down/Cave"})), "..#. ....");
    EXPECT_EQ(drawn_cells(io::attempt([&] { return io::read_tile_map(file); })), "..#. ....");
    EXPECT_TRUE(refused(project(worlds, {.level = "Cave"}), "more than one level"));
    EXPECT_TRUE(refused(project(worlds, {.level = "Attic"}), R"(no level is called "Attic")"));
    EXPECT_TRUE(refused(project(worlds, {.level = "Lost"}), "lost.ldtkl is missing"));
}

TEST_F(Ldtk, RefusesATagThatWouldFillMemory) {
    std::string text = R"({"defs":{"tilesets":[{"enumTags":[{"enumValueId":")" + std::string(500'000, 'a');
    text += R"(","tileIds":[)";
    for (int id = 0; id < 1000; ++id) {
        text.append(std::to_string(id)).append(",");
    }
    text.append(R"(]}]}]},"levels":[)").append(level("One", "")).append("]}");
    EXPECT_TRUE(refused(io::attempt([&] { return io::read_tile_map(folder.write("tags.ldtk", text)); }),
                        "over the limit of 128 MiB"));
}

TEST_F(Ldtk, RefusesDamage) {
    EXPECT_TRUE(refused(project(R"("levels":[])"), "has no levels"));
    EXPECT_TRUE(says(cells(int_grid("Walls", "1,0")), "intGridCsv holds 2 tiles, but its size calls for 8"));
    EXPECT_TRUE(says(cells(R"({"__type":"Tiles","__gridSize":8,"gridTiles":[{"px":[1]}]})"), "px must be two numbers"));
    EXPECT_TRUE(says(cells(R"({"__type":"Tiles","__gridSize":0})"), "__gridSize must be"));
}

} // namespace
} // namespace wend::test

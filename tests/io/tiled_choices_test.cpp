// What blocks in a Tiled map, and what costs more.
#include "tiled_files.hpp"

namespace wend::test {
namespace {

class TiledChoices : public TiledFiles {
protected:
    /// Tile 1 is plain, 2 collides, 3 is mud, and 4 is of the class Tree.
    std::string tileset = "<tileset firstgid='1' tilewidth='10' tileheight='10'>"
                          "<tile id='0'><properties><property name='collides' value='false'/></properties></tile>"
                          "<tile id='1'><properties><property name='collides' value='true'/></properties></tile>"
                          "<tile id='2'><properties><property name='ground' value='Mud'/></properties></tile>"
                          "<tile id='3' class='Tree'/></tileset>";
    std::string village = tileset + layer("Floor", "1,2,3,4,1,1,1,0") + layer("Roofs", "0,0,0,0,3,0,0,0") +
                          "<objectgroup name='Things'><object name='well' type='Prop' x='10' y='10' width='10' "
                          "height='10'/></objectgroup>";
};

TEST_F(TiledChoices, FindsTheUsualNamesUnasked) {
    for (const char* name : {"collision", "Collisions", "WALLS", "Collision Layer 2", "solid_tiles", "Obstacles"}) {
        EXPECT_EQ(cells(layer(name, "1,0,0,0,0,0,0,0", "visible='0'")), "#... ....") << name;
    }
    for (const char* name : {"Wall_tops", "wallpaper", "no collision"}) {
        EXPECT_TRUE(refused(read(layer(name, "1,0,0,0,0,0,0,0")), "say what blocks")) << name;
    }
    EXPECT_EQ(cells(village), ".#.. ....");
    EXPECT_EQ(read(village)->blocking, R"(property "collides")");
    EXPECT_EQ(cells(layer("a", "0,0,1,0,0,0,0,0", "class='Solid'")), "..#. ....");
    EXPECT_EQ(cells("<objectgroup><properties><property name='walkable' value='false'/></properties>"
                    "<object x='5' y='5'><point/></object></objectgroup>"),
              "#... ....");
}

TEST_F(TiledChoices, ChoosesByEachKindOfWord) {
    for (const auto& [what, expected] :
         std::vector<std::pair<std::string, std::string>>{{"roofs", ".... #..."},
                                                          {"layer:Things", ".... .#.."},
                                                          {"tile:3", "..#. #..."},
                                                          {"3", "..#. #..."},
                                                          {"tile:3@Floor", "..#. ...."},
                                                          {"tile:2-4@Floor", ".### ...."},
                                                          {"property:collides", ".#.. ...."},
                                                          {"property:collides=false", "#... ###."},
                                                          {"property:Ground=mud", "..#. #..."},
                                                          {"class:tree", "...# ...."},
                                                          {"type:Prop", ".... .#.."},
                                                          {"object:well", ".... .#.."},
                                                          {"Tree", "...# ...."},
                                                          {"none", ".... ...."}}) {
        EXPECT_EQ(cells(village, {.blocked = {what}}), expected) << what;
    }
}

TEST_F(TiledChoices, BlockedBeatsWalkableAndTheLastCostCounts) {
    EXPECT_EQ(cells(village, {.walkable = {"Floor"}}), ".... ...#");
    EXPECT_EQ(cells(village, {.blocked = {"well"}, .walkable = {"Floor"}}), ".... .#.#");
    EXPECT_EQ(cells(village, {.costs = {{"tile:3", 3}, {"Roofs", 5}, {"well", 2}}}), ".#3. 52..");
    EXPECT_EQ(cells(layer("a", "1,0,0,0,0,0,0,0"), {.costs = {{"a", 4}}}), "4... ....");
}

TEST_F(TiledChoices, TilesOfAHiddenLayerCountOnlyIfItIsNamed) {
    const std::string body = tileset + layer("a", "2,0,0,0,0,0,0,0") + "<group visible='0'>" +
                             layer("draft", "0,2,0,0,0,0,0,1") + "</group>";
    EXPECT_EQ(cells(body), "#... ....");
    EXPECT_EQ(cells(body, {.blocked = {"draft"}}), ".#.. ...#");
    EXPECT_EQ(cells(body, {.blocked = {"property:collides@draft"}}), ".#.. ....");
}

TEST_F(TiledChoices, GroupsPassOnTheirNamesAndOffsets) {
    const std::string body = "<group name='Walls' offsetx='10'><group name='in' offsety='10'>" +
                             layer("a", "1,0,0,0,0,0,0,0", "offsetx='12'") + "</group></group>" +
                             layer("a", "1,0,0,0,0,0,0,0");
    EXPECT_EQ(cells(body), ".... ..#.");
    EXPECT_EQ(cells(body, {.blocked = {"a"}}), "#... ..#.");
    EXPECT_EQ(cells(body, {.blocked = {"Walls/in/a"}}), ".... ..#.");
}

TEST_F(TiledChoices, ListsTheLayersWhenItCannotChoose) {
    const auto unmarked = read(layer("Floor", "1,1,1,1,1,1,1,2") + layer("Trees", "0,0,7,0,0,0,0,0", "visible='0'"));
    ASSERT_TRUE(refused(unmarked, R"("Floor" (8 cells: 7 of tile:1, 1 of tile:2), "Trees" (hidden, 1 cell)"));
    EXPECT_EQ(unmarked.error().mend.setting, "blocked");
    EXPECT_EQ(unmarked.error().mend.value, "Trees");

    const auto slip = read(village, {.walkable = {"Flor"}});
    ASSERT_TRUE(refused(slip, R"(nothing in the map answers to "Flor")"));
    EXPECT_EQ(slip.error().mend.setting, "walkable");
    EXPECT_EQ(slip.error().mend.value, "Floor");
}

TEST_F(TiledChoices, RefusesBadOptions) {
    EXPECT_TRUE(refused(read(village, {.blocked = {"tile:water"}}), "must be like tile:14"));
    EXPECT_TRUE(refused(read(village, {.blocked = {"shapes"}}), "nothing in the map"));
    EXPECT_TRUE(refused(read(village, {.costs = {{"Floor", 0}}}), "cost is 0; it must be from"));
    EXPECT_TRUE(refused(read(village, {.level = "one"}), "has no levels"));
    EXPECT_TRUE(refused(read(village, {.subdivide = 0}), "it must be at least 1"));
}

} // namespace
} // namespace wend::test

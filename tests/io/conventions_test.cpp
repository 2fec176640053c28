// What editors and engines mean by their files, beyond the plain geometry.
#include "model_files.hpp"
#include "tiled_files.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/source.hpp>

#include <numeric>

namespace wend::test {
namespace {

Result<io::Model> with_nodes(const std::string& nodes, const io::ModelOptions& options = {}) {
    return GltfFile{}
        .with("nodes", R"({"name":"Floor","mesh":0},)" + nodes)
        .with("skins", R"({"joints":[0]})")
        .read(options);
}

TEST(ModelConventions, WhatAnEngineWouldNotCollideWithIsLeftOutWithANote) {
    struct Case {
        std::string nodes;
        double area;
        std::string named;
    };
    for (const auto& [nodes, area, named] : std::vector<Case>{
             {R"({"name":"Bear","mesh":0,"skin":0})", 0.5, "Bear"},
             {R"({"children":[2],"extensions":{"KHR_node_visibility":{"visible":false}}},{"name":"Wall","mesh":0})",
              0.5, "hidden"},
             {R"({"name":"Draft-noimp","children":[2]},{"name":"Wall","mesh":0})", 0.5, "Godot"},
             {R"({"name":"Rug","mesh":0},{"name":"UCX_Rug_01","mesh":0,"scale":[2,2,2]})", 2.5, "Rug"},
             {R"({"name":"Rock_LOD0","mesh":0},{"name":"Rock_LOD1","mesh":0})", 1, "Rock_LOD1"}}) {
        const auto model = with_nodes(nodes);
        ASSERT_TRUE(covers_area(model, area)) << nodes;
        ASSERT_EQ(model->notes.size(), 1U) << nodes;
        EXPECT_TRUE(says(model->notes[0].message, named));
    }
}

TEST(ModelConventions, ANameThatOnlyResemblesOneIsKeptAndOnlyBringsOneBack) {
    EXPECT_TRUE(covers_area(with_nodes(R"({"name":"Rock_LOD1","mesh":0},{"name":"noimpact","mesh":0})"), 1.5));
    EXPECT_TRUE(covers_area(with_nodes(R"({"name":"Bear","mesh":0,"skin":0})", {.only = {"Floor", "Bear"}}), 1));
}

TEST(ModelConventions, ACollisionMeshStandsForOneDrawnMeshAlone) {
    for (
        const auto& [nodes, area] : std::vector<std::pair<std::string, double>>{
            {R"({"name":"Wall","mesh":0},{"name":"Wall_02","mesh":0},{"name":"UCX_Wall_02","mesh":0})", 1.5},
            {R"({"name":"Wall","mesh":0},{"name":"Wall.001","mesh":0},{"name":"UCX_Wall_01.001","mesh":0})", 1.5},
            {R"({"children":[2,3]},{"name":"Wall","mesh":0},{"name":"UCX_Wall_01","mesh":0},{"children":[5]},{"name":"Wall","mesh":0})",
             1.5},
            {R"({"name":"Wall","mesh":0,"children":[2]},{"name":"UCX_Wall","mesh":0})", 1},
            {R"({"name":"Rock_LOD0.001","mesh":0},{"name":"Rock_LOD1.001","mesh":0})", 1}}) {
        EXPECT_TRUE(covers_area(with_nodes(nodes), area)) << nodes;
    }
}

TEST(ModelConventions, AnObjGroupLineNamesEachOfItsGroups) {
    const std::string obj = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\ng Level Water\nf 1 2 3\n";
    for (const char* name : {"Level", "Water"}) {
        EXPECT_TRUE(covers_area(parsed_model(obj, "level.obj", {.only = {name}}), 0.5)) << name;
    }
}

using TiledConventions = TiledFiles;

TEST_F(TiledConventions, ACollisionLayerAloneDecides) {
    const std::string art = layer("Walls", "1,1,0,0,0,0,0,0");
    EXPECT_EQ(cells(art), "##.. ....");
    EXPECT_EQ(cells(art + layer("Collisions", "0,0,0,1,0,0,0,0")), "...# ....");
}

TEST_F(TiledConventions, AnObjectThatSaysItDoesntCollideIsOpenInAnyLayer) {
    EXPECT_EQ(cells(walls_of("<object width='10' height='10'/><object x='10' width='10' height='10'><properties>"
                             "<property name='collides' type='bool' value='false'/></properties></object>")),
              "#... ....");
}

TEST_F(TiledConventions, AnObjectsClassReplacesItsTiles) {
    EXPECT_EQ(cells("<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0' type='Wall'/></tileset>"
                    "<objectgroup name='a'><object gid='1' x='0' y='10'/><object gid='1' type='Door' x='10' y='10'/>"
                    "</objectgroup>"),
              "#... ....");
}

TEST_F(TiledConventions, MembersOfAClassPropertyCount) {
    const std::string map = "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0'><properties>"
                            "<property name='physics' type='class'><properties><property name='solid' type='bool' "
                            "value='true'/></properties></property></properties></tile></tileset>" +
                            layer("a", "0,1,0,0,0,0,0,0");
    EXPECT_EQ(cells(map), ".#.. ....");
    EXPECT_EQ(cells(map, {.blocked = {"property:physics.solid"}}), ".#.. ....");
}

TEST_F(TiledConventions, ATileBlocksWhatTiledDraws) {
    EXPECT_EQ(cells("<tileset firstgid='1' tilewidth='30' tileheight='20'/>" + layer("walls", "0,0,0,0,0,1,0,0")),
              ".### .###");
    rows = 3;
    EXPECT_EQ(cells("<tileset firstgid='1' tilewidth='10' tileheight='10' fillmode='preserve-aspect-fit'/>" +
                    walls_of("<object gid='1' x='20' y='30' width='10' height='30'/>")),
              ".... ..#. ....");
}

TEST_F(TiledConventions, RowsOfHexagonsAreAWholeNumberOfPixelsApart) {
    columns = 1;
    rows = 60;
    attributes =
        "orientation='hexagonal' tilewidth='32' tileheight='37' hexsidelength='18' staggeraxis='y' staggerindex='odd'";
    const auto map = read(walls_of("<object x='16' y='" + std::to_string((50 * 27) + 18) + "'><point/></object>"));
    ASSERT_TRUE(accepted(map));
    EXPECT_FALSE(map->grid.at({0, 50}).open);
}

TEST_F(TiledConventions, AnObliqueMapHasItsTilesCells) {
    attributes += " orientation='oblique' skewx='5'";
    EXPECT_EQ(cells(layer("walls", "0,1,0,0,0,0,1,0")), ".#.. ..#.");
}

TEST_F(TiledConventions, TheAutoTilesOfAnLdtkIntGridCount) {
    const auto file = folder.write("a.ldtk", R"({"jsonVersion": "1.5.3", "defs": {"layers": [],
        "tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [7]}]}]},
        "levels": [{"identifier": "L", "pxWid": 30, "pxHei": 10, "layerInstances": [{"__identifier": "Land",
        "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 10, "__tilesetDefUid": 2, "layerDefUid": 1,
        "intGridCsv": [1, 1, 1], "autoLayerTiles": [{"px": [10, 0], "t": 7}, {"px": [20, 0], "t": 3}]}]}]})");
    EXPECT_EQ(drawn_cells(io::attempt([&] { return io::read_tile_map(file, {.blocked = {"class:Solid"}}); })), ".#.");
}

TEST(TextConventions, ALineOfSizesAboveAGridGetsTheAdviceToSkipIt) {
    const Scratch folder;
    const auto source = io::attempt([&] { return io::read_source(folder.write("a.txt", "5 2\n#####\n#...#\n")); });
    ASSERT_TRUE(refused(source, "heading"));
    EXPECT_EQ(source.error().mend.setting + source.error().mend.value, "skip_rows1");
}

TEST(ImageConventions, ARosThresholdIncludesItsOwnValue) {
    const Scratch folder;
    folder.write("a.pgm", "P2 3 1 255 255 0 255\n");
    const auto source = io::attempt([&] {
        return io::read_source(folder.write(
            "a.yaml",
            "image: a.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 1.0\nfree_thresh: 0.0\n"));
    });
    ASSERT_TRUE(accepted(source));
    EXPECT_TRUE(source->grid->at({0, 0}).open);
    EXPECT_FALSE(source->grid->at({1, 0}).open);
}

TEST(ImageConventions, RawTerrainIsReadInEitherByteOrder) {
    const Scratch folder;
    for (const auto& [name, is_big_endian] : {std::pair{"a.raw", false}, {"a.r16", false}, {"b.raw", true}}) {
        std::string bytes;
        for (unsigned i = 0; i < 33 * 33; ++i) {
            const unsigned height = i % 33 * 2000;
            bytes += static_cast<char>(is_big_endian ? height >> 8U : height);
            bytes += static_cast<char>(is_big_endian ? height : height >> 8U);
        }
        const auto source = io::attempt([&] {
            return io::read_source(folder.write(name, bytes), {.image = {.pixel_size = 1, .terrain_height = 8}});
        });
        ASSERT_TRUE(accepted(source));
        const std::vector<Vec3>& vertices = source->triangles.vertices;
        const double west = std::ranges::min(vertices, {}, &Vec3::x).x;
        for (const Vec3& vertex : vertices) {
            ASSERT_NEAR(vertex.y, (vertex.x - west) * 2000 / 65535 * 8, 1e-3) << name;
        }
    }
    EXPECT_TRUE(
        refused(io::attempt([&] { return io::read_source(folder.write("c.raw", std::string(1001, 'x'))); }), "square"));
    std::vector<float> floats(std::size_t{33} * 33);
    std::iota(floats.begin(), floats.end(), 100.0F);
    EXPECT_TRUE(
        refused(io::attempt([&] { return io::read_source(folder.write("d.raw", packed_numbers(floats))); }), "square"));
}

TEST(ImageConventions, ABitmapInRunsIsRefusedByName) {
    const Scratch folder;
    const std::string header =
        "BM" + packed_numbers<std::uint32_t>({64, 0, 58, 40, 1, 1, 0x80001, 1, 6, 0, 0, 1, 0, 0});
    EXPECT_TRUE(refused(
        io::attempt([&] { return io::read_source(folder.write("a.bmp", header + std::string{"\1\0\0\0\0\1", 6})); }),
        "RLE"));
}

} // namespace
} // namespace wend::test

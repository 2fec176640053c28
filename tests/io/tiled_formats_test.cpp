// The ways in which Tiled saves a map, and damaged ones.
#include "tiled_files.hpp"

#include <wend/io/failure.hpp>

#include <zlib.h>
#include <zstd.h>

#include <random>

namespace wend::test {
namespace {

using TiledFormats = TiledFiles;

std::string as_base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U; };
        text += digits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string compressed_as(const std::string& method, std::string_view bytes) {
    std::vector<Bytef> plain{bytes.begin(), bytes.end()};
    std::vector<Bytef> packed(bytes.size() + 1000);
    if (method == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3));
    } else if (method.empty()) {
        packed = plain;
    } else {
        z_stream stream{};
        stream.next_in = plain.data();
        stream.avail_in = static_cast<uInt>(plain.size());
        stream.next_out = packed.data();
        stream.avail_out = static_cast<uInt>(packed.size());
        deflateInit2(&stream, 6, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        packed.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return {packed.begin(), packed.end()};
}

std::string base64_layer(const std::string& size, const std::string& method, std::string_view packed) {
    return "<layer name='walls' " + size + "><data encoding='base64' compression='" + method + "'>\n  " +
           as_base64(packed) + "\n </data></layer>";
}

/// 13 by 7 tiles with every flag, of which 2 and 3 are marked in `expected`.
struct RandomLayer {
    std::string csv{};
    std::string elements{};
    std::string bytes{};
    std::string expected{};
};

RandomLayer random_layer(std::uint32_t seed) {
    std::mt19937 random{seed};
    RandomLayer made;
    for (int i = 0; i < 13 * 7; ++i) {
        const auto number = static_cast<std::uint32_t>(random() % 5);
        const auto tile = static_cast<std::uint32_t>(number | (random() % 16) << 28U);
        made.csv.append(i == 0 ? "" : ",").append(i % 13 == 0 ? "\n" : "").append(std::to_string(tile));
        made.elements += number == 0 ? "<tile/>" : "<tile gid='" + std::to_string(tile) + "'/>";
        for (unsigned shift = 0; shift < 32; shift += 8) {
            made.bytes += static_cast<char>(tile >> shift);
        }
        made.expected.append(i > 0 && i % 13 == 0 ? " " : "").append(number == 2 || number == 3 ? "#" : ".");
    }
    return made;
}

TEST_F(TiledFormats, EveryEncodingGivesTheSameGrid) {
    columns = 13;
    rows = 7;
    const io::MapOptions options{.blocked = {"tile:2-3"}};
    const auto from_json = [&](const std::string& data) {
        const std::string text = R"({"height":7,"width":13,"tilewidth":10,"tileheight":10,"layers":[)"
                                 R"({"type":"tilelayer","name":"","width":13,"height":7,)" +
                                 data + "}]}";
        return drawn_cells(io::attempt([&] { return io::read_tile_map(folder.write("map.tmj", text), options); }));
    };
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
        const RandomLayer made = random_layer(seed);
        EXPECT_EQ(cells(layer("a", made.csv), options), made.expected);
        EXPECT_EQ(cells("<layer width='13' height='7'><data>" + made.elements + "</data></layer>", options),
                  made.expected);
        EXPECT_EQ(from_json(R"("data":[)" + made.csv + "]"), made.expected);
        for (const std::string method : {"", "zlib", "gzip", "zstd"}) {
            const std::string packed = compressed_as(method, made.bytes);
            EXPECT_EQ(cells(base64_layer(size_attributes(13, 7), method, packed), options), made.expected);
            EXPECT_EQ(from_json(R"("encoding":"base64","compression":")" + method + R"(","data":")" +
                                as_base64(packed) + '"'),
                      made.expected);
        }
    }
}

TEST_F(TiledFormats, AnInfiniteMapKeepsTheEditorsCoordinates) {
    attributes += " infinite='1'";
    const auto map = read("<layer name='walls'><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,1,0"
                          "</chunk><chunk x='0' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer>"
                          "<layer name='bare'><data encoding='csv'/></layer>");
    const auto twin = io::attempt([&] {
        return io::read_tile_map(folder.write("map.json", R"({"infinite":true,"tilewidth":10,"tileheight":10,
        "layers":[{"type":"tilelayer","name":"walls","chunks":[{"x":-2,"y":-2,"width":2,"height":2,"data":[0,0,1,0]},
                                                               {"x":0,"y":0,"width":2,"height":2,"data":[1,0,0,0]}]}]})"));
    });
    ASSERT_EQ(drawn_cells(map), "#.. ..#");
    ASSERT_TRUE(accepted(twin));
    EXPECT_EQ(*map->grid.cell_at({-2, -1, 0}), (Cell{0, 0}));
    EXPECT_EQ(map->grid.to_bytes(), twin->grid.to_bytes());
}

TEST_F(TiledFormats, TilesetsMayBeInFilesOfEitherKind) {
    folder.write("a é.tsx", "<tileset tilewidth='10' tileheight='10'><tile id='1' type='Wall'/></tileset>");
    folder.write("b.tsj",
                 R"({"tilewidth":10,"tileheight":10,"tiles":[{"id":0,"properties":[{"name":"Solid","value":true}]}]})");
    folder.write("old.json", R"({"tilewidth":10,"tileheight":10,"tileproperties":{"1":{"collides":"true"}}})");
    EXPECT_EQ(cells("<tileset firstgid='1' source='a é.tsx'/><tileset firstgid='5' source='.\\b.tsj'/>"
                    "<tileset firstgid='9' source='old.json'/>" +
                    layer("a", "1,2,5,6,9,10,0,0")),
              ".##. .#..");
}

TEST_F(TiledFormats, AMissingTilesetIsNamed) {
    const std::string tileset = "<tileset firstgid='1' source='gone.tsx'/>";
    const auto map = read(tileset + layer("walls", "1,0,0,0,0,0,0,0"));
    ASSERT_EQ(drawn_cells(map), "#... ....");
    ASSERT_EQ(map->warnings.size(), 1U);
    EXPECT_TRUE(says(map->warnings[0].message, "gone.tsx is missing"));
    EXPECT_TRUE(refused(read(tileset + layer("a", "1,0,0,0,0,0,0,0")), "gone.tsx is missing"));
}

TEST_F(TiledFormats, TemplatesGiveWhatAnObjectLeavesOut) {
    folder.write("set.tsx", "<tileset tilewidth='10' tileheight='10'><tile id='2' type='solid'/></tileset>");
    folder.write("crate.tx", "<template><object width='20' height='10'><properties><property name='collides' "
                             "value='true'/></properties></object></template>");
    folder.write("rock.tj", R"({"tileset":{"firstgid":1,"source":"set.tsx"},"object":{"gid":3}})");
    EXPECT_EQ(cells("<tileset firstgid='7' source='set.tsx'/><objectgroup><object template='crate.tx' x='0' y='0'/>"
                    "<object template='crate.tx' x='0' y='10'><properties><property name='collides' value='false'/>"
                    "</properties></object><object template='rock.tj' x='30' y='20'/></objectgroup>"),
              "##.. ...#");
}

TEST_F(TiledFormats, ReadsAFileAsPeopleSaveIt) {
    std::string wide = "\xFF\xFE";
    for (const char letter : tmx(layer("walls", "\n1,0,0,0,\n\n\t0,0,0,1\n"))) {
        wide.append(letter == '\n' ? std::string{"\r\0", 2} : "").append({letter, '\0'});
    }
    const auto file = folder.write("My Map.TMX", wide);
    EXPECT_TRUE(io::is_tile_map(file));
    EXPECT_EQ(drawn_cells(io::attempt([&] { return io::read_tile_map(file); })), "#... ...#");
}

TEST_F(TiledFormats, TellsAMapFromAScene) {
    EXPECT_TRUE(io::is_tile_map(folder.write("a.json", R"({"height": 3, "layers": [{"data": [1,)")));
    EXPECT_TRUE(io::is_tile_map(folder.write("b.json", R"({"jsonVersion": "1.5.3"})")));
    EXPECT_FALSE(io::is_tile_map(folder.write("c.json", R"({"level": "a.tmx", "layers": []})")));
    EXPECT_FALSE(io::is_tile_map(folder.write("d.json", R"({"agents": [{"layers": 1}], "name": "layers"})")));
    EXPECT_FALSE(io::is_tile_map(folder / "absent.json"));
}

TEST_F(TiledFormats, RefusesDamageAndSaysWhere) {
    const std::string size = size_attributes(4, 2);
    const std::string zeros(32, '\0');
    for (const auto& [body, words] : std::vector<Refusal>{
             {layer("walls", "1,2,3"), "line 3: map.layers[0].data holds 3 tiles, but its size calls for 8"},
             {layer("walls", "1,2,3,4,5,6,7,8,9"), "more than the 8 tiles"},
             {layer("walls", "1,x"), R"("x", which isn't a tile's number)"},
             {layer("walls", "1", "offsetx='left'"), "offsetx must be a number"},
             {"<layer " + size + "/>", R"(needs the key "data")"},
             {"<layer " + size + "><data encoding='hex'>0</data></layer>", R"(the encoding "hex")"},
             {"<layer " + size + "><data encoding='base64'>AA?</data></layer>", "isn't Base64"},
             {base64_layer(size, "", "four"), "holds 1 tiles"},
             {base64_layer(size, "lzma", zeros), R"(the compression "lzma")"},
             {base64_layer(size, "zlib", compressed_as("zlib", zeros).substr(0, 8)), "isn't valid zlib"},
             {base64_layer(size, "zstd", zeros), "isn't valid zstd"},
             {walls_of("<object><polygon points='0,0 1'/></object>"), "polygon[1].y must be a number"},
             {"<layer>\n", "line 4: not valid XML"}}) {
        EXPECT_TRUE(refused(read(body), words));
    }
    for (const auto& [text, words] : std::vector<Refusal>{
             {tmx(layer("walls", "1,2,3")).substr(0, 170), "cut off"},
             {R"({"layers": [)", "cut off"},
             {"<map orientation='round'/>", "must be orthogonal, isometric"},
             {"<map width='1' height='1' tilewidth='0' tileheight='1'/>", "tilewidth must be a whole number from 1"},
             {"<tileset/>", "this is a tileset, not a map"},
             {"<svg/>", "neither a Tiled map nor"}}) {
        EXPECT_TRUE(refused(io::attempt([&] { return io::read_tile_map(folder.write("bad.tmx", text)); }), words));
    }
}

TEST_F(TiledFormats, RefusesWhatIsOverALimit) {
    for (const std::string method : {"gzip", "zstd"}) {
        const std::string bomb = compressed_as(method, std::string(1'000'000, '\0'));
        EXPECT_TRUE(refused(read(base64_layer(size_attributes(4, 2), method, bomb)), "more than the 8 tiles"));
        EXPECT_TRUE(refused(read(base64_layer(size_attributes(9000, 9000), method, bomb)), "the limit is 67108864"));
    }
    std::string nest;
    for (int depth = 0; depth < 200; ++depth) {
        nest.insert(0, "<group>").append("</group>");
    }
    EXPECT_TRUE(refused(read(nest), "nested more than 128 deep"));
    folder.write("big.tx", "<template><object name='" + std::string(1'000'000, 'a') + "'/></template>");
    std::string copies;
    for (int copy = 0; copy < 200; ++copy) {
        copies += "<object template='big.tx'/>";
    }
    EXPECT_TRUE(refused(read(walls_of(copies)), "over the limit of 128 MiB"));
    columns = rows = 1000;
    EXPECT_TRUE(refused(read(walls_of(""), {.subdivide = 64}), "64000 by 64000 cells"));
    std::filesystem::resize_file(folder / "map.tmx", std::size_t{300} << 20U);
    EXPECT_TRUE(
        refused(io::attempt([&] { return io::read_tile_map(folder / "map.tmx"); }), "over the limit of 256 MiB"));
}

} // namespace
} // namespace wend::test

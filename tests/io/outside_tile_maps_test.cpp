// Maps that other people made.
#include "support/outside_data.hpp"
#include "tiled_files.hpp"

#include <wend/io/failure.hpp>

#include <algorithm>

namespace wend::test {
namespace {

class OutsideTileMaps : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(data_folder() / "tilemaps")) {
            GTEST_SKIP() << "no outside data";
        }
    }

    static Result<io::TileMap> read(const char* name, const io::MapOptions& options = {}) {
        return io::attempt([&] { return io::read_tile_map(data_folder() / "tilemaps" / name, options); });
    }

    static std::ptrdiff_t blocked(const char* name, const io::MapOptions& options = {}) {
        return std::ranges::count(drawn_cells(read(name, options)), '#');
    }
};

TEST_F(OutsideTileMaps, MarkedOnesNeedNoOptions) {
    EXPECT_EQ(blocked("navmesh_demo.tmx"), 120);
    EXPECT_EQ(drawn_cells(read("navmesh_demo.json")), drawn_cells(read("navmesh_demo.tmx")));
    EXPECT_EQ(blocked("simple-map-collision-mapped.tmx"), 190);
    EXPECT_EQ(blocked("Typical_TopDown_example.ldtk"), 200);
    EXPECT_EQ(blocked("Typical_TopDown_example.ldtk", {.level = "World_Level_1"}), 90);
}

TEST_F(OutsideTileMaps, UnmarkedOnesListTheirLayers) {
    EXPECT_TRUE(refused(read("tiled_base64_zstandard.tmx"), R"("Tile Layer 1" (161 cells)"));
    EXPECT_EQ(blocked("tiled_base64_zstandard.tmx", {.blocked = {"Tile Layer 1"}}), 161);
    EXPECT_EQ(blocked("tiled_base64_zlib_infinite.tmx", {.blocked = {"Ground"}}), 273);
    EXPECT_EQ(blocked("hexagonal-mini.tmx", {.blocked = {"tile:14"}}), 94);
    EXPECT_EQ(blocked("isometric_grass_and_water.tmx", {.blocked = {"tile:23-24"}}), 67);
}

} // namespace
} // namespace wend::test

// Tiles that are read from a file as the player comes near, and meshes that are kept a while.
#include "checks.hpp"
#include "support/random_floors.hpp"
#include "support/random_levels.hpp"
#include "temporary_folder.hpp"

#include <fstream>

namespace wend::test {
namespace {

class StreamedFile : public TemporaryFolder {
protected:
    [[nodiscard]] std::filesystem::path file() const { return folder() / "level.wend"; }
    SurfaceFile stored(const Surface& surface) {
        must(surface.save(file()));
        return must(SurfaceFile::open(file()));
    }
    void write(std::span<const std::byte> bytes) const {
        std::ofstream(file(), std::ios::binary).write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }
};

constexpr Region everywhere{{-1e5, -1e5}, {1e5, 1e5}};

TEST_F(StreamedFile, APartOfTheFileIsThatPartOfTheSurface) {
    Random random{1};
    const Surface surface = must(bake(random_town(random), {.tile_cells = 32, .drop_height = 3}));
    const SurfaceFile level = stored(surface);
    for (const Region& region : {everywhere, Region{{10, 20}, {25, 22}}, Region{{900, 900}, {901, 901}}}) {
        EXPECT_EQ(must(level.part(region)).to_bytes(), must(surface.part(region)).to_bytes());
    }
}

TEST_F(StreamedFile, ADamagedFileIsAnErrorThatNamesIt) {
    const std::vector<std::byte> bytes = must(surface_from_floor(open_floor({50, 30}))).to_bytes();
    const auto is_refused = [&] {
        const Result<SurfaceFile> level = SurfaceFile::open(file());
        const Result<Surface> all = level ? level->part(everywhere) : level.error();
        return !all && all.error().code == ErrorCode::invalid_file &&
               all.error().message.find("level.wend") != std::string::npos;
    };
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        write(std::span(bytes).first(i));
        EXPECT_TRUE(is_refused()) << "cut at " << i;
        std::vector<std::byte> damaged = bytes;
        damaged[i] ^= std::byte{0x11};
        write(damaged);
        EXPECT_TRUE(is_refused() || i + 4 >= bytes.size()) << "changed at " << i; // The end mark holds nothing.
    }
    EXPECT_TRUE(fails_with(SurfaceFile::open(folder() / "none.wend"), ErrorCode::file_access));
}

TEST_F(StreamedFile, AWalkerGetsToTheEndOfALongRoadInFlatMemory) {
    const SurfaceFile level = stored(must(surface_from_floor(open_floor({6000, 30}))));
    World world{must(level.part({{0, 0}, {10, 10}}))};
    const Vec3 goal{5990, 0, 15};
    const AgentId id = must(world.add_agent({.position = {5, 0, 5}, .speed = 30, .acceleration = 60}));
    must(world.add_obstacle({.shape = BoxShape{{2, 2, 2}}, .pose = {{5980, 0, 5}}}));
    must(world.set_destination(id, goal));
    std::array<std::size_t, 2> most_bytes{};
    while (must(world.agent(id)).state != AgentState::arrived && world.time() < 400) {
        const Vec3 at = must(world.agent(id)).position;
        must(stream_tiles(world, level, {&at, 1}, 60));
        must(world.step(0.25));
        ASSERT_LE(world.surface().info().tiles, 18U);
        std::size_t& most = most_bytes.at(at.x < 1500 ? 0 : 1);
        most = std::max(most, world.memory_use().total);
    }
    EXPECT_LT(distance(must(world.agent(id)).position, goal), 0.01);
    EXPECT_LT(most_bytes[1], most_bytes[0] * 5 / 4);
    EXPECT_FALSE(stands_on(must(world.mesh(0.5)), {5980, 0, 5}));
}

TEST_F(StreamedFile, InstallsTheNearestFirstAndLeavesTheWorldAloneOnAnError) {
    const SurfaceFile level = stored(must(surface_from_floor(open_floor({200, 20}))));
    World world{must(level.part({{900, 0}, {901, 1}}))};
    const std::array<Vec3, 2> players{{{10, 0, 10}, {180, 0, 10}}};
    EXPECT_GT(must(stream_tiles(world, level, players, 30, 2)), 0U);
    const NavMesh mesh = must(world.mesh(0));
    EXPECT_TRUE(stands_on(mesh, players[0]) && stands_on(mesh, players[1]) && !stands_on(mesh, {30, 0, 10}));
    EXPECT_EQ(must(stream_tiles(world, level, players, 30, 0)), 0U);
    const std::uint64_t before = world.hash();
    EXPECT_TRUE(fails_with(stream_tiles(world, level, players, -1), ErrorCode::invalid_argument));
    const SurfaceFile other = stored(must(surface_from_floor(open_floor({200, 20}), {.cell = 0.5})));
    EXPECT_FALSE(stream_tiles(world, other, {}, 30).ok());
    EXPECT_EQ(world.hash(), before);
}

TEST(KeptMeshes, OneOutlastsItsLastAgentForAWhile) {
    World world{must(surface_from_floor(open_floor({100, 100})))};
    const std::uint64_t first_cut = must(world.mesh(0.5)).info().tiles_cut;
    must(world.add_obstacle({.pose = {{50, 0, 50}}}));
    must(world.step(20));
    EXPECT_GT(must(world.mesh(0.5)).info().tiles_cut, first_cut);
    must(world.step(31));
    EXPECT_EQ(world.memory_use().meshes, 0U);
}

} // namespace
} // namespace wend::test

// Snapshots that are damaged, or not meant for the world that is given them.
#include "snapshot_chunks.hpp"
#include "snapshot_game.hpp"
#include "support/random_floors.hpp"
#include "support/random_maps.hpp"

#include <cstring>

namespace wend::test {
namespace {

struct GameUnderWay {
    GameUnderWay(GameGround ground, Random& random) : game(ground, random), world(game.begin()) {
        play(120);
        earlier = world.snapshot();
        play(20);
    }

    void play(int turns) {
        for (int turn = 0; turn < turns; ++turn) {
            game.play(world);
        }
    }

    SnapshotGame game;
    World world;
    std::vector<std::byte> earlier;
};

void damage_payload(std::vector<std::byte>& payload, Random& random) {
    const std::size_t place = draw_index(random, payload.size());
    const auto at = payload.begin() + static_cast<std::ptrdiff_t>(place);
    const double number = draw_from(random, std::array{not_a_number, infinity, 1e300, -1e50, 1e14, -1.0, 1e-300, 0.0});
    switch (draw_index(random, 8)) {
    case 0:
        payload.erase(at, one_in(random, 2) ? at + 1 : payload.end());
        break;
    case 1:
        std::memcpy(&*at, &number, std::min(sizeof number, payload.size() - place));
        break;
    case 2:
    case 3:
        *at = static_cast<std::byte>(random.next());
        break;
    case 4:
        *at = static_cast<std::byte>(draw_index(random, 7));
        break;
    default:
        *at ^= static_cast<std::byte>(1U << draw_index(random, 8));
    }
}

class DamagedSnapshots : public testing::TestWithParam<GameGround> {};

TEST_P(DamagedSnapshots, AreRefusedAndChangeNothing) {
    Random random{1};
    GameUnderWay played(GetParam(), random);
    const std::vector<std::byte> before = played.world.snapshot();
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<std::byte> bytes = played.earlier;
        const std::size_t place = trial < 40 ? trial / 2 : draw_index(random, bytes.size());
        bytes[place] ^= static_cast<std::byte>(1 + draw_index(random, 255));
        bytes.resize(trial % 2 == 0 ? place : bytes.size());
        ASSERT_TRUE(fails_with(played.world.restore(bytes), ErrorCode::invalid_file)) << place;
        ASSERT_TRUE(fails_with(World::from_snapshot(bytes), ErrorCode::invalid_file)) << place;
    }
    EXPECT_TRUE(played.world.snapshot() == before);
}

// A changed number may well be valid. The world must then be fit to use.
TEST_P(DamagedSnapshots, UnderARightChecksumAreRefusedOrCanBePlayed) {
    for_each_seed(1, [](Random& random) {
        GameUnderWay played(GetParam(), random);
        const std::vector<PlainChunk> whole = split_file(played.earlier);
        int refused = 0;
        constexpr int trials = 200;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<PlainChunk> chunks = whole;
            damage_payload(chunks[one_in(random, 20) ? 1 : 2 * draw_index(random, 2)].payload, random);
            const std::vector<std::byte> before = played.world.snapshot();
            if (played.world.restore(join_file(chunks))) {
                played.play(4);
            } else {
                ++refused;
                ASSERT_TRUE(played.world.snapshot() == before);
            }
        }
        EXPECT_GT(refused, trials / 10);
        EXPECT_LT(refused, trials);
    });
}

INSTANTIATE_TEST_SUITE_P(, DamagedSnapshots, testing::Values(GameGround::rooms, GameGround::cells));

TEST(SnapshotParts, AnUnknownOneIsSkippedOnlyIfItMayBe) {
    World world(must(surface_from_floor(open_floor({9, 9}))));
    std::vector<PlainChunk> chunks = split_file(world.snapshot());
    chunks.insert(chunks.end() - 1, {"note", {std::byte{7}}});
    EXPECT_TRUE(world.restore(join_file(chunks)));
    chunks[chunks.size() - 2].tag = "NOTE";
    EXPECT_TRUE(fails_with(world.restore(join_file(chunks)), ErrorCode::invalid_file));
}

TEST(SnapshotParts, AnotherKindOfFileOrLevelIsRefused) {
    const Surface surface = must(surface_from_floor(open_floor({9, 9})));
    World world(surface);
    World on_cells(must(Grid::filled({.columns = 4, .rows = 4}, {})));
    EXPECT_TRUE(fails_with(world.restore(surface.to_bytes()), ErrorCode::invalid_file));
    EXPECT_TRUE(fails_with(Surface::from_bytes(world.snapshot()), ErrorCode::invalid_file));
    for (const World& other : {World(must(surface_from_floor(open_floor({9, 9}), {.cell = 0.2}))),
                               World(must(Grid::filled({.columns = 5, .rows = 4}, {})))}) {
        EXPECT_TRUE(fails_with(world.restore(other.snapshot()), ErrorCode::invalid_argument));
        EXPECT_TRUE(fails_with(on_cells.restore(other.snapshot()), ErrorCode::invalid_argument));
    }
}

TEST(StoredFile, AChunkOfALaterVersionIsNamed) {
    std::vector<PlainChunk> chunks = split_file(Grid::filled({.columns = 2, .rows = 2})->to_bytes());
    chunks.insert(chunks.end() - 1, {"NEWS", {}});
    const auto grid = Grid::from_bytes(join_file(chunks));
    ASSERT_FALSE(grid);
    EXPECT_NE(grid.error().message.find("\"NEWS\", which this version can't read; it may need a later Wend"),
              std::string::npos);
}

} // namespace
} // namespace wend::test

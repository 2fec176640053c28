// The allocator hook, and a world's own count of its memory, against a ledger of the blocks given out.
#include "counting_new.hpp"
#include "support/random_levels.hpp"

#include <wend/wend.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <cstring>

namespace wend::test {
namespace {

/// Each block has its size and alignment before it, so that what Wend says when it frees one can be checked.
class Hook : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(set_allocator({allocate, deallocate, this})); }
    void TearDown() override {
        EXPECT_EQ(held, 0U);
        EXPECT_EQ(mismatches, 0);
        EXPECT_TRUE(set_allocator({}));
    }

    /// Agents that cross the town, among obstacles that come and go.
    static void play(World& world, const std::vector<Vec3>& places) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const auto agent = world.add_agent({.position = places[i], .radius = i % 2 == 0 ? 0.3 : 0.5})) {
                ASSERT_TRUE(world.set_destination(*agent, places[places.size() - 1 - i]));
            }
        }
        ASSERT_TRUE(world.add_link({.from = places[0], .to = places[1]}));
        for (std::size_t step = 0; step < 200; ++step) {
            if (step % 20 == 0) {
                ASSERT_TRUE(world.add_obstacle({.pose = {places[step / 20]}, .carve = step % 40 == 0}));
            }
            ASSERT_TRUE(world.step(0.05));
        }
    }

    static std::vector<Vec3> places_on(const Surface& surface) {
        const NavMesh mesh = *cut(surface, 0.5);
        std::vector<Vec3> places;
        for (int z = 2; z < 60; z += 5) {
            for (int x = 2; x < 60; x += 5) {
                if (const auto near = *mesh.nearest({1.0 * x, 0, 1.0 * z})) {
                    places.push_back(near->position);
                }
            }
        }
        return places;
    }

    void expect_counted(const World& world) const {
        const auto total = static_cast<double>(world.memory_use().total);
        EXPECT_NEAR(total, static_cast<double>(held), 0.02 * total);
    }

    Random random{7};
    Triangles town = random_town(random);
    std::atomic<std::size_t> held = 0;
    std::atomic<int> mismatches = 0;

private:
    static constexpr std::size_t header = 64;

    static void* allocate(void* context, std::size_t size, std::size_t alignment) {
        static_cast<Hook*>(context)->held += size;
        auto* block =
            static_cast<std::byte*>(std::aligned_alloc(header, header + (size + header - 1) / header * header));
        const std::array note{size, alignment};
        std::memcpy(block, note.data(), sizeof note);
        return block + header;
    }

    static void deallocate(void* context, void* given, std::size_t size, std::size_t alignment) {
        Hook& hook = *static_cast<Hook*>(context);
        std::byte* block = static_cast<std::byte*>(given) - header;
        const std::array note{size, alignment};
        hook.mismatches += std::memcmp(block, note.data(), sizeof note) == 0 ? 0 : 1;
        hook.held -= size;
        std::free(block);
    }
};

TEST_F(Hook, ABakeACarveAndACrowdUseNothingElse) {
    const std::vector<Vec3> places = places_on(*bake(town));
    std::size_t most_held = 0;
    EXPECT_EQ(bytes_allocated_by([&] {
                  const Result<Surface> surface = bake(town, {.drop_height = 2, .jump_distance = 2});
                  World world(*surface);
                  play(world, places);
                  ASSERT_TRUE(world.line_of_sight(places[0], places[20]).ok());
                  most_held = held;
              }),
              0U);
    EXPECT_GT(most_held, 100'000U);
}

TEST_F(Hook, AGridAndItsAgentsUseNothingElse) {
    EXPECT_EQ(bytes_allocated_by([&] {
                  World world(*Grid::filled({.columns = 64, .rows = 64}, {}));
                  ASSERT_TRUE(world.fill_cells({30, 0}, {31, 50}, {.open = false}) && world.prepare_grid());
                  ASSERT_TRUE(world.set_destination(*world.add_agent({.position = {2, 0, 2}}), {60, 0, 2}));
                  ASSERT_TRUE(world.set_destination(
                      *world.add_agent({.position = {2, 0, 9}, .cell_movement = Movement{}}), {60, 0, 9}));
                  ASSERT_TRUE(world.step(10));
                  expect_counted(world);
              }),
              0U);
}

TEST_F(Hook, AWorldCountsWhatItHolds) {
    const std::vector<Vec3> places = places_on(*bake(town));
    World world(*bake(town));
    expect_counted(world);
    const MemoryUse bare = world.memory_use();
    EXPECT_EQ(bare.meshes + bare.agents + bare.searches + bare.caches, 0U);

    play(world, places);
    expect_counted(world);
    const MemoryUse busy = world.memory_use();
    EXPECT_EQ(busy.surface, bare.surface);
    EXPECT_GT(std::min({busy.meshes, busy.agents, busy.searches, busy.obstacles}), 0U);

    ASSERT_TRUE(world.restore(world.snapshot()) && world.line_of_sight(places[0], places[20]).ok());
    expect_counted(world);
    EXPECT_GT(world.memory_use().caches, 0U);
}

TEST_F(Hook, ItCannotChangeWhileItsMemoryIsInUse) {
    const Result<Surface> surface = bake(town);
    EXPECT_EQ(set_allocator({}).error().code, ErrorCode::wrong_state);
}

} // namespace
} // namespace wend::test

// Walking costs and streaming, from C.
#include "c_objects.hpp"

#include <filesystem>

namespace wend::test {
namespace {

TEST_F(CRoom, CostsComeFromOneSearch) {
    auto* ground = made<wend_mesh>(wend_world_mesh, world, 0.5);
    const std::array<wend_vec3, 2> goals{{{5, 0, 15}, {5, 0, 9}}};
    const wend_vec3 from{5, 0, 5};
    const std::vector<double> costs = listed<double>(wend_mesh_costs_to, ground, from, goals.data(), 2U, 7.0, nullptr);
    EXPECT_EQ(costs, (std::vector<double>{std::numeric_limits<double>::infinity(), 4}));
    EXPECT_EQ(got<size_t>(wend_mesh_find_path_to_nearest, ground, from, goals.data(), 2U, nullptr,
                          made<wend_path>(wend_path_create)),
              1U);
    auto* field = made<wend_cost_field>(wend_mesh_cost_field, ground, from, 7.0, nullptr);
    EXPECT_EQ(got<double>(wend_cost_field_cost, field, goals[1]), 4);
    uint64_t random = 1;
    EXPECT_NEAR(got<wend_mesh_point>(wend_cost_field_random_point, field, 2.0, 3.0, &random).distance, 2.5, 0.5);
}

TEST_F(CRoom, TilesAreStreamedFromAFile) {
    const std::string name = testing::TempDir() + "wend-c-streaming.wend";
    ASSERT_TRUE(ok(wend_surface_save(made<wend_surface>(wend_world_surface, world), name.c_str())));
    auto* file = made<wend_surface_file>(wend_surface_file_open, name.c_str());
    auto* part = made<wend_surface>(wend_surface_file_part, file, wend_region{{4, 4}, {5, 5}});
    EXPECT_EQ(got<wend_surface_info>(wend_surface_get_info, part).tiles, 1U);
    EXPECT_EQ(got<size_t>(wend_world_stream_tiles, world, file, nullptr, 0U, 100.0, 1U), 0U);
    EXPECT_GT(got<size_t>(wend_world_stream_tiles, world, file, &west, 1U, 100.0, 1U), 0U);
    std::filesystem::remove(name);
}

} // namespace
} // namespace wend::test

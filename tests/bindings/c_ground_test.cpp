// Bakes, meshes and grids through the C interface, held to the C++ one.
#include "c_objects.hpp"

#include <wend/wend.hpp>

#include <cmath>
#include <filesystem>
#include <numbers>

namespace wend::test {
namespace {

std::vector<std::uint8_t> plain(const std::vector<std::byte>& bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return {first, first + bytes.size()};
}

/// Two decks, with z up and in centimetres. The second is a metre lower and beyond a gap.
class CGround : public CRoom {
protected:
    static constexpr std::array<wend_vec3, 8> vertices{{{0, 0, 100},
                                                        {900, 0, 100},
                                                        {900, 900, 100},
                                                        {0, 900, 100},
                                                        {1000, 0, 0},
                                                        {1900, 0, 0},
                                                        {1900, 900, 0},
                                                        {1000, 900, 0}}};
    static constexpr std::array<std::uint32_t, 12> indices{0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    static constexpr std::array<wend_area, 4> areas{0, 0, 7, 7};
    static constexpr wend_triangles decks{sizeof(wend_triangles), vertices.data(), 8, indices.data(), 4, areas.data()};
    static constexpr std::array<double, 2> heights{70, 250};
    static constexpr wend_bake_settings settings{sizeof(wend_bake_settings),
                                                 0.01,
                                                 180,
                                                 30,
                                                 50,
                                                 20,
                                                 500,
                                                 150,
                                                 120,
                                                 WEND_UP_Z,
                                                 32,
                                                 WEND_FACES_FRONT,
                                                 0,
                                                 9,
                                                 60,
                                                 110,
                                                 0,
                                                 heights.data(),
                                                 2,
                                                 5};
    static constexpr BakeSettings same_settings{Up::z, 0.01, 180, 30, 50, 20,  32,    500,       Faces::front,
                                                false, 150,  120, 9,  60, 110, false, {70, 250}, 5};

    static Triangles same_decks() {
        Triangles level{.indices = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}}, .areas = {0, 0, 7, 7}};
        for (const wend_vec3& vertex : vertices) {
            level.vertices.push_back({vertex.x, vertex.y, vertex.z});
        }
        return level;
    }

    /// 6 by 4, with a wall in column 2 that leaves the last row open.
    wend_grid* walled_grid() {
        wend_grid_layout layout = defaults(wend_grid_layout_init);
        EXPECT_TRUE(ok(wend_centred_layout({3, 0, 2}, {6, 4}, &layout)));
        auto* grid = made<wend_grid>(wend_grid_filled, &layout, wend_cell_data{1, 0, 1, 0});
        EXPECT_TRUE(ok(wend_grid_fill(grid, {2, 0}, {2, 2}, {0, 0, 1, 0})));
        return grid;
    }
};

TEST_F(CGround, ABakeGivesTheBytesOfCpp) {
    const Surface expected = *bake(same_decks(), same_settings);
    auto* progress = made<wend_progress>(wend_progress_create);
    const auto in_turn = [](void* calls, wend_job job, void* data, std::uint32_t count) {
        ++*static_cast<int*>(calls);
        for (std::uint32_t i = count; i > 0; --i) {
            job(data, i - 1);
        }
    };
    int calls = 0;
    auto* baked = made<wend_surface>(wend_bake, &decks, &settings,
                                     made<wend_scheduler>(wend_scheduler_from_jobs, in_turn, &calls, 3U), progress);
    EXPECT_GT(calls, 0);
    EXPECT_EQ(got<double>(wend_progress_fraction, progress), 1);
    EXPECT_EQ(listed<std::uint8_t>(wend_surface_to_bytes, baked), plain(expected.to_bytes()));
    EXPECT_EQ(got<wend_surface_info>(wend_surface_get_info, baked).floor_area, expected.info().floor_area);
    EXPECT_EQ(listed<wend_outline_edge>(wend_surface_outline, baked).size(), expected.outline().size());
    EXPECT_EQ(listed<wend_link>(wend_surface_links, baked).at(0).area, 9);
    EXPECT_EQ(
        listed<std::uint8_t>(wend_surface_to_bytes, made<wend_surface>(wend_surface_from_navmesh, &decks, &settings)),
        plain(surface_from_navmesh(same_decks(), same_settings)->to_bytes()));

    ASSERT_TRUE(ok(wend_progress_cancel(progress)));
    EXPECT_TRUE(fails(wend_bake(&decks, &settings, nullptr, progress, &baked), WEND_ERROR_CANCELLED, ""));
}

TEST_F(CGround, AnInsideOutLevelBakesWithAWarning) {
    const std::array<std::uint32_t, 6> backward{2, 1, 0, 3, 2, 0};
    const wend_triangles level{sizeof(wend_triangles), vertices.data(), 4, backward.data(), 2, nullptr};
    wend_bake_settings automatic = settings;
    automatic.faces = WEND_FACES_AUTOMATIC;
    const auto warnings = listed<wend_warning>(wend_surface_warnings,
                                               made<wend_surface>(wend_bake, &level, &automatic, nullptr, nullptr));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_STREQ(warnings[0].mend.setting, "faces");
}

TEST_F(CGround, TilesAreTakenAwayAndBakedAgain) {
    auto* baked = made<wend_surface>(wend_bake, &decks, &settings, nullptr, nullptr);
    auto* home = made<wend_world>(wend_world_from_surface, baked, nullptr);
    const auto floor_area = [&] {
        made<wend_mesh>(wend_world_mesh, home, 40.0);
        return got<wend_surface_info>(wend_surface_get_info, made<wend_surface>(wend_world_surface, home)).floor_area;
    };
    const double whole = floor_area();
    const wend_region corner{{100, 100}, {200, 200}};
    EXPECT_LT(got<wend_region>(wend_rebake_reach, baked, corner).min.x, 0);
    for (auto* tiles : {made<wend_surface>(wend_rebake, baked, &decks, corner, nullptr, nullptr),
                        made<wend_surface>(wend_surface_part, baked, corner)}) {
        ASSERT_TRUE(ok(wend_world_remove_tiles(home, corner)));
        EXPECT_LT(floor_area(), whole * 0.9);
        ASSERT_TRUE(ok(wend_world_install(home, tiles)));
        EXPECT_NEAR(floor_area(), whole, 1);
    }
}

TEST_F(CGround, FilesHaveNamesInUtf8) {
    const std::string file =
        testing::TempDir() + "wend-größe-" + std::to_string(testing::UnitTest::GetInstance()->start_timestamp());
    ASSERT_TRUE(ok(wend_surface_save(surface, file.c_str())));
    const auto bytes = listed<std::uint8_t>(wend_surface_to_bytes, made<wend_surface>(wend_surface_load, file.c_str()));
    EXPECT_EQ(bytes, listed<std::uint8_t>(wend_surface_to_bytes, surface));
    EXPECT_TRUE(fails(wend_surface_from_bytes(bytes.data(), bytes.size() - 1, &surface), WEND_ERROR_INVALID_FILE, ""));
    wend_grid* grid = walled_grid();
    ASSERT_TRUE(ok(wend_grid_save(grid, file.c_str())));
    const auto cells = listed<std::uint8_t>(wend_grid_to_bytes, made<wend_grid>(wend_grid_load, file.c_str()));
    EXPECT_EQ(
        got<wend_grid_layout>(wend_grid_get_layout, made<wend_grid>(wend_grid_from_bytes, cells.data(), cells.size()))
            .columns,
        6);
    ASSERT_TRUE(std::filesystem::remove(file));
    EXPECT_TRUE(fails(wend_grid_load(file.c_str(), &grid), WEND_ERROR_FILE_ACCESS, "größe"));
    for (const char* name : {"\xFF", "\x80", "a\xC3", "\xC3 ", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_TRUE(fails(wend_grid_load(name, &grid), WEND_ERROR_INVALID_ARGUMENT, "UTF-8"));
    }
}

TEST_F(CGround, AMeshAnswersAboutPoints) {
    mesh = made<wend_mesh>(wend_cut, surface, 0.5, nullptr);
    EXPECT_EQ(got<wend_mesh_info>(wend_mesh_get_info, mesh).snap_distance, 2.5);
    EXPECT_NEAR(got<wend_mesh_point>(wend_mesh_nearest, mesh, wend_vec3{-1, 0, 4}, WEND_UNSET, nullptr).distance, 1.5,
                1e-3);
    EXPECT_EQ(got<wend_mesh_point>(wend_mesh_nearest, mesh, wend_vec3{-1, 0, 4}, 1.0, nullptr).found, 0);
    EXPECT_EQ(got<double>(wend_mesh_height, mesh, wend_vec3{5, 1, 4}, WEND_UNSET), 0);
    EXPECT_EQ(got<double>(wend_mesh_height, mesh, wend_vec3{20, 1, 4}, WEND_UNSET), WEND_UNSET);
    EXPECT_NEAR(
        got<wend_mesh_point>(wend_mesh_nearest_reachable, mesh, west, wend_vec3{50, 0, 4}, 20.0, nullptr).position.x,
        39.5, 1e-3);
    const auto ray = got<wend_wall_hit>(wend_mesh_raycast, mesh, west, east, nullptr);
    EXPECT_TRUE(ray.found && ray.hit && ray.normal.x == -1);
    EXPECT_NEAR(ray.distance, 13.5, 1e-3);
    EXPECT_NEAR(got<wend_wall_hit>(wend_mesh_slide, mesh, west, wend_vec3{20, 0, 9}, nullptr).position.z, 9, 1e-3);
    EXPECT_NEAR(got<wend_wall_hit>(wend_mesh_nearest_wall, mesh, west, 9.0, nullptr).distance, 3.5, 1e-3);
    for (const auto draw : {wend_mesh_random_point, wend_mesh_wander_point}) {
        std::uint64_t random = 5;
        const wend_vec3 point = got<wend_mesh_point>(draw, mesh, west, 2.0, 3.0, &random, nullptr).position;
        EXPECT_NEAR(std::hypot(point.x - west.x, point.z - west.z), 2.5, 0.501);
        EXPECT_NE(random, 5U);
    }
}

TEST_F(CGround, PathsAreFoundSinglyInBatchesAndAwayFromThreats) {
    const double round_the_wall = 3 + (2 * std::hypot(13.5, 12.5));
    EXPECT_EQ(got<wend_preparation>(wend_mesh_prepare, mesh, nullptr).corners, 2U);
    EXPECT_NEAR(path_across().length, round_the_wall, 1e-2);
    EXPECT_NEAR(listed<wend_vec3>(wend_path_points, path).at(1).z, 16.5, 1e-3);
    const std::array<wend_path_ends, 2> ends{{{west, {9, 0, 4}}, {east, west}}};
    const std::array paths{path, made<wend_path>(wend_path_create)};
    ASSERT_TRUE(ok(wend_mesh_find_paths(mesh, ends.data(), 2, nullptr,
                                        made<wend_scheduler>(wend_scheduler_from_threads, 2U), paths.data())));
    EXPECT_NEAR(got<wend_path_info>(wend_path_get_info, paths[0]).length, 4, 1e-3);
    EXPECT_NEAR(got<wend_path_info>(wend_path_get_info, paths[1]).length, round_the_wall, 1e-2);
    const wend_vec3 threat{3, 0, 4};
    EXPECT_EQ(got<wend_escape_status>(wend_mesh_flee_point, mesh, west, &threat, 1U, 8.0, nullptr, path),
              WEND_ESCAPE_STATUS_SAFE);
    const wend_vec3 end = listed<wend_vec3>(wend_path_points, path).back();
    EXPECT_GE(std::hypot(end.x - threat.x, end.z - threat.z), 8 - 1e-6);
}

TEST_F(CGround, GridsAreMadeFromCostsCellsAndLevels) {
    const wend_grid_layout layout{sizeof(wend_grid_layout),     2,        1, 3, {1, 2, 3}, 0.5,
                                  WEND_CELL_SHAPE_HEX_ODD_ROWS, WEND_UP_Z};
    const std::array<float, 2> costs{4, 0};
    const std::array<wend_cell_data, 2> cells{{{1, 0, 4, 0}, {1, 3, 1, 0.5F}}};
    auto* grid = made<wend_grid>(wend_grid_from_cells, &layout, cells.data(), 2U);
    const std::array<CellData, 2> same_cells{{{true, 0, 4, 0}, {true, 3, 1, 0.5F}}};
    EXPECT_EQ(
        listed<std::uint8_t>(wend_grid_to_bytes, grid),
        plain(Grid::from_cells({2, 1, 3, {1, 2, 3}, CellShape::hex_odd_rows, Up::z, 0.5}, same_cells)->to_bytes()));
    EXPECT_EQ(listed<wend_vec3>(wend_grid_corners, grid, wend_cell{}).size(), 6U);
    EXPECT_EQ(got<wend_cell>(wend_grid_cell_at, grid, got<wend_vec3>(wend_grid_centre, grid, wend_cell{1, 0}, 1), 1).x,
              1);
    EXPECT_NEAR(got<double>(wend_default_radius, &layout), 0.6, 1e-9);
    EXPECT_EQ(got<wend_cell_data>(wend_grid_at, made<wend_grid>(wend_grid_from_costs, &layout, costs.data(), 2U),
                                  wend_cell{1, 0})
                  .open,
              0);
    EXPECT_GT(got<wend_surface_info>(wend_surface_get_info, made<wend_surface>(wend_surface_from_grid, grid, nullptr))
                  .floor_area,
              15);

    wend_level_grid_settings sampling = defaults(wend_level_grid_settings_init);
    sampling.bake = &settings;
    sampling.blocking = &areas.back();
    sampling.blocking_count = 1;
    sampling.cell_size = 150;
    EXPECT_EQ(
        listed<std::uint8_t>(wend_grid_to_bytes, made<wend_grid>(wend_grid_from_level, &decks, &sampling, nullptr)),
        plain(grid_from_level(same_decks(), {.bake = same_settings, .cell_size = 150, .blocking = {7}})->to_bytes()));
}

TEST_F(CGround, AGridFindsPaths) {
    wend_grid* grid = walled_grid();
    auto* way = made<wend_grid_path>(wend_grid_path_create);
    wend_movement rook = defaults(wend_movement_init);
    rook.neighbours = WEND_NEIGHBOURS_FOUR;
    wend_grid_path_options options = defaults(wend_grid_path_options_init);
    options.movement = &rook;
    options.method = WEND_SEARCH_METHOD_A_STAR;
    options.record = 1;
    ASSERT_TRUE(ok(wend_grid_find_path(grid, {0, 0}, {4, 0}, &options, way)));
    EXPECT_EQ(listed<wend_cell>(wend_grid_path_cells, way).size(), 11U);
    EXPECT_EQ(listed<wend_searched_cell>(wend_grid_path_searched, way).at(0).h, 4);

    EXPECT_GT(got<wend_preparation>(wend_grid_prepare, grid, nullptr).bytes, 0U);
    const wend_cell_path_ends ends{{0, 0}, {4, 0}};
    ASSERT_TRUE(ok(wend_grid_find_paths(grid, &ends, 1, nullptr, nullptr, &way)));
    EXPECT_NEAR(got<wend_grid_path_info>(wend_grid_path_get_info, way).plan_length, 6 + (2 * std::numbers::sqrt2),
                1e-9);
    const std::array<wend_cell, 2> goals{{{3, 0}, {0, 3}}};
    ASSERT_TRUE(ok(wend_grid_find_path_to_nearest(grid, {1, 0}, goals.data(), 2, nullptr, way)));
    EXPECT_EQ(got<wend_grid_path_info>(wend_grid_path_get_info, way).goal, 1U);

    auto* field = made<wend_flow_field>(wend_grid_flow_field, grid, goals.data(), 1U, &rook);
    EXPECT_EQ(got<double>(wend_flow_field_cost, field, wend_cell{1, 0}), 8);
    EXPECT_EQ(got<wend_cell>(wend_flow_field_next, field, wend_cell{1, 0}).y, 1);
    EXPECT_EQ(got<wend_cell>(wend_flow_field_next, field, wend_cell{2, 0}).x, -1);
    EXPECT_EQ(listed<wend_reached_cell>(wend_grid_within_budget, grid, wend_cell{}, 1.0, &rook).size(), 3U);
    EXPECT_EQ(got<wend_cell>(wend_grid_nearest_open, grid, wend_cell{9, 1}, nullptr).x, 5);
    EXPECT_EQ(got<wend_bool>(wend_grid_line_of_sight, grid, ends.from, ends.to, nullptr), 0);
    ASSERT_TRUE(ok(wend_grid_set(grid, {2, 3}, {0, 0, 1, 0})));
    EXPECT_EQ(got<wend_bool>(wend_grid_connected, grid, ends.from, ends.to, nullptr), 0);
}

TEST_F(CGround, AWorldEditsItsOwnGridAndWalksAnAgentByCells) {
    wend_grid* first = walled_grid();
    world = made<wend_world>(wend_world_from_grid, first, nullptr);
    const auto* own = made<const wend_grid>(wend_world_grid, world);
    ASSERT_TRUE(ok(wend_world_fill_cells(world, {2, 1}, {2, 3}, {0, 0, 1, 0})));
    ASSERT_TRUE(ok(wend_world_set_cell(world, {2, 0}, {1, 0, 1, 0})));
    EXPECT_EQ(got<wend_cell_data>(wend_grid_at, own, wend_cell{2, 0}).open, 1);
    EXPECT_EQ(got<wend_cell_data>(wend_grid_at, first, wend_cell{2, 0}).open, 0);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): other languages have no const.
    EXPECT_TRUE(fails(wend_grid_set(const_cast<wend_grid*>(own), {}, {}), WEND_ERROR_INVALID_HANDLE, "world's own"));
    EXPECT_GT(got<wend_preparation>(wend_world_prepare_grid, world, nullptr).bytes, 0U);

    const auto request =
        got<wend_request_id>(wend_world_request_cell_path, world, wend_cell{}, wend_cell{4, 0}, nullptr, 0);
    await(WEND_EVENT_KIND_PATH_READY);
    auto* way = made<wend_grid_path>(wend_grid_path_create);
    EXPECT_EQ(got<wend_bool>(wend_world_take_cell_path, world, request, way), 1);
    EXPECT_EQ(got<wend_grid_path_info>(wend_grid_path_get_info, way).cell_count, 5U);

    const wend_agent_id pawn = agent_at({0.5, 0, 0.5});
    const wend_movement movement = defaults(wend_movement_init);
    ASSERT_TRUE(ok(wend_world_set_cell_movement(world, pawn, &movement)));
    const auto same = got<wend_agent_settings>(wend_world_agent_settings, world, pawn);
    ASSERT_TRUE(ok(wend_world_configure_agent(world, pawn, &same)));
    ASSERT_TRUE(ok(wend_world_set_destination(world, pawn, {4.2, 0, 2.2})));
    await(WEND_EVENT_KIND_ARRIVED);
    EXPECT_NEAR(got<wend_agent_status>(wend_world_agent, world, pawn).position.x, 4.5, 1e-6);
    ASSERT_TRUE(ok(wend_release(world)));
    EXPECT_EQ(got<wend_cell_data>(wend_grid_at, own, wend_cell{2, 3}).open, 0);
}

} // namespace
} // namespace wend::test

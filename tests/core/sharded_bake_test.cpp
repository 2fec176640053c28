// Baking a level region by region. The reference is one bake of all its meshes.
#include "checks.hpp"
#include "support/outside_data.hpp"
#include "support/random_levels.hpp"
#include "temporary_folder.hpp"

#include <wend/io/source.hpp>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

namespace wend::test {
namespace {

using Meshes = std::vector<Triangles>;

void append_triangle(Triangles& to, const Triangles& from, std::size_t triangle) {
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    std::ranges::copy(triangle_of(from, triangle), std::back_inserter(to.vertices));
    to.indices.push_back({first, first + 1, first + 2});
    to.areas.push_back(from.areas.empty() ? Area{0} : from.areas[triangle]);
}

/// By where each triangle begins, which cuts through solids.
Meshes cut_into_squares(const Triangles& level, double side) {
    std::map<std::pair<double, double>, Triangles> squares;
    for (std::size_t triangle = 0; triangle < level.indices.size(); ++triangle) {
        const Vec3 at = triangle_of(level, triangle)[0];
        append_triangle(squares[{std::floor(at.x / side), std::floor(at.z / side)}], level, triangle);
    }
    Meshes meshes;
    for (auto& [place, mesh] : squares) {
        meshes.push_back(std::move(mesh));
    }
    return meshes;
}

Triangles all_of_meshes(const Meshes& meshes) {
    Triangles level;
    for (const Triangles& mesh : meshes) {
        for (std::size_t triangle = 0; triangle < mesh.indices.size(); ++triangle) {
            append_triangle(level, mesh, triangle);
        }
    }
    return level;
}

Result<BakePlan> plan_of(const Meshes& meshes, const BakeSettings& settings, double region_size) {
    std::vector<std::vector<std::byte>> surveys;
    for (const Triangles& mesh : meshes) {
        surveys.push_back(must(survey_mesh(mesh)));
    }
    return BakePlan::make(surveys, settings, {.region_size = region_size});
}

MeshReader reader_of(const Meshes& meshes) {
    return [&meshes](std::size_t mesh) { return meshes[mesh]; };
}

std::string contents_of(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

/// Solids of every kind that the bake tells from how triangles connect, up to half the level long.
void add_awkward_solids(Triangles& level, Random& random, double size) {
    for (int i = 0; i < 12; ++i) {
        const Block block{
            draw_point(random, 0, size), {draw(random, 2, size / 2), draw(random, 2, 6)}, draw(random, 0, 360)};
        Triangles solid;
        add_box(solid, block, draw(random, -2, 1), draw_from(random, std::array{1.5, 2.5, 5.0, 9.0}));
        solid = i % 3 == 1 ? flipped(solid) : solid;
        for (std::size_t triangle = 0; triangle < solid.indices.size(); ++triangle) {
            if (i % 3 != 2 || normal_of(triangle_of(solid, triangle)).y > -1e-6) {
                level.areas.resize(level.indices.size());
                append_triangle(level, solid, triangle);
            }
        }
        const Vec2 landing = draw_point(random, 0, size);
        add_ground(level, landing, {landing.x + draw(random, 0.5, 4), landing.y + draw(random, 0.5, 4)},
                   draw(random, 0, 2), 3);
    }
}

class ShardedBake : public TemporaryFolder {
protected:
    [[nodiscard]] std::vector<FilePath> files_of(const BakePlan& plan) const {
        std::vector<FilePath> files;
        for (const BakeRegion& region : plan.regions()) {
            files.emplace_back(folder() / (std::to_string(region.column) + "_" + std::to_string(region.row)));
        }
        return files;
    }

    /// How many it had to bake.
    std::size_t bake_regions(const BakePlan& plan, const Meshes& meshes) const {
        const std::vector<FilePath> files = files_of(plan);
        std::size_t baked = 0;
        for (std::size_t region = 0; region < files.size(); ++region) {
            baked += must(plan.bake_region(region, reader_of(meshes), files[region])) == RegionOutcome::baked ? 1 : 0;
        }
        return baked;
    }

    /// Gives how many regions were baked.
    std::size_t expect_one_bake(const Meshes& meshes, const BakeSettings& settings, double region_size) const {
        const BakePlan plan = must(BakePlan::from_bytes(must(plan_of(meshes, settings, region_size)).to_bytes()));
        const std::size_t baked = bake_regions(plan, meshes);
        std::vector<FilePath> files = files_of(plan);
        std::ranges::reverse(files);
        must(plan.join(files, joined()));
        must(must(bake(all_of_meshes(meshes), settings)).save(folder() / "whole.wend"));
        EXPECT_TRUE(contents_of(joined()) == contents_of(folder() / "whole.wend"));
        return baked;
    }

    [[nodiscard]] std::filesystem::path joined() const { return folder() / "joined.wend"; }
};

constexpr BakeSettings short_tiles{.cell = 0.25, .tile_cells = 16};

TEST_F(ShardedBake, HasTheBytesOfOneBake) {
    for_each_seed(4, [this](Random& random) {
        Triangles level = random_town(random, {.size = 50, .boxes = 15, .min_side = 0.6, .max_side = 8});
        add_awkward_solids(level, random, 50);
        const Vec2 shift = draw_point(random, -900, 900);
        level = transformed(level, [&](Vec3 at) { return Vec3{at.x + shift.x, at.y, at.z + shift.y}; });
        BakeSettings settings = short_tiles;
        if (random.fraction() < 0.5) {
            settings.drop_height = 4;
            settings.jump_distance = 2;
            settings.heights = {1, 3.5};
        }
        expect_one_bake(cut_into_squares(level, draw(random, 5, 25)), settings, draw(random, 10, 25));
    });
}

// With this unit and these cells, hills that are 150 across are vast, and lie far beyond what a region reads.
constexpr BakeSettings vast_land{
    .unit = 8, .height = 2, .climb = 0.4, .cell = 1, .tile_cells = 8, .min_island_area = 0.1, .check_level = false};

TEST_F(ShardedBake, TellsVastPartsApart) {
    for_each_seed(1, [this](Random& random) {
        const HeightField hills = random_hills(random, 1);
        Triangles level;
        add_terrain(level, 600, 12, hills);
        for (int i = 0; i < 150; ++i) {
            add_box(level, block_between({4.0 * i, 100}, {4.0 * (i + 1), 110}), -5, 8);
        }
        add_awkward_solids(level, random, 600);
        expect_one_bake(cut_into_squares(level, 70), vast_land, 150);
    });
}

TEST_F(ShardedBake, ARegionReadsOnlyTheMeshesNearIt) {
    Triangles level;
    add_terrain(level, 2000, 10, [](Vec2 at) { return std::sin(at.x / 30); });
    const Meshes meshes = cut_into_squares(level, 200);
    const BakePlan plan = must(plan_of(meshes, vast_land, 40));
    std::set<std::size_t> read;
    const MeshReader noting = [&](std::size_t mesh) { return meshes[*read.insert(mesh).first]; };
    must(plan.bake_region(plan.regions().size() / 2 + 25, noting, folder() / "middle"));
    EXPECT_GE(meshes.size(), 100U);
    EXPECT_LE(read.size(), 16U);
}

TEST_F(ShardedBake, ChoosesTheOutsideAsOneBakeDoes) {
    Triangles slab;
    add_box(slab, block_between({0, 0}, {40, 30}), -1, 0);
    add_box(slab, block_between({10, 10}, {20, 20}), 0.1, 1.5);
    Triangles hall;
    add_room(hall, block_between({0, 0}, {40, 30}), 0, 5);
    for (const Triangles& level : {slab, flipped(slab), hall, flipped(ground(40))}) {
        expect_one_bake(cut_into_squares(level, 15), short_tiles, 16);
    }
    const BakePlan plan = must(plan_of(cut_into_squares(flipped(ground(40)), 15), short_tiles, 16));
    EXPECT_EQ(must(plan.join(files_of(plan), joined())).at(0).mend.setting, "faces");
}

TEST_F(ShardedBake, BakesAgainOnlyWhatChanged) {
    constexpr BakeSettings settings{.cell = 0.25, .tile_cells = 16, .min_island_area = 0.01};
    Random random{7};
    Meshes meshes = cut_into_squares(random_town(random, {.size = 100}), 50);
    EXPECT_GE(expect_one_bake(meshes, settings, 20), 25U);
    EXPECT_EQ(expect_one_bake(meshes, settings, 20), 0U);
    add_box(meshes.front(), block_between({29, 29}, {31, 31}), -3, 3);
    meshes.emplace_back();
    EXPECT_EQ(expect_one_bake(meshes, settings, 20), 1U);

    std::filesystem::resize_file(folder() / "2_2", 100);
    EXPECT_EQ(expect_one_bake(meshes, settings, 20), 1U);
}

TEST_F(ShardedBake, NamesWhatDoesNotFitThePlan) {
    Meshes meshes = cut_into_squares(ground(40), 20);
    const BakePlan plan = must(plan_of(meshes, short_tiles, 20));
    std::vector<FilePath> files = files_of(plan);
    bake_regions(plan, meshes);
    const auto expect_error = [](const auto& result, std::string_view words) {
        ASSERT_FALSE(result.ok());
        EXPECT_NE(result.error().message.find(words), std::string::npos) << result.error().message;
    };
    expect_error(plan.join(std::span(files).subspan(1), joined()), "no file for region 0");
    expect_error(plan.bake_region(files.size(), reader_of(meshes), files[0]), "there is no region");
    expect_error(Surface::load(files[0]), "join it with the others");

    EXPECT_TRUE(plan.is_baked(0, files[0]) && !plan.is_baked(1, files[0]));

    add_box(meshes.front(), block_between({5, 5}, {7, 7}), 0, 3);
    expect_error(plan.bake_region(0, reader_of(meshes), files[0]), "has changed since the plan was made");
    expect_error(must(plan_of(meshes, short_tiles, 20)).join(files, joined()), "was baked for another plan");
    EXPECT_FALSE(std::filesystem::exists(joined()));

    must(plan.join(files, joined()));
    expect_error(plan.bake_region(0, reader_of(meshes), joined()), "would be lost");
    expect_error(plan_of({Triangles{}}, {}, 20), "no triangles");
    expect_error(plan_of(meshes, {.up = Up::z}, 20), "seems to be Y-up");
    expect_error(plan_of(meshes, {}, -1), "region_size");
}

TEST_F(ShardedBake, ShooterMapsHaveTheBytesOfOneBake) {
    for (const OutsideLevel& map : {shooter("ot"), shooter("complex"), shooter("turbine")}) {
        if (!std::filesystem::exists(map.file())) {
            GTEST_SKIP() << "no outside data";
        }
        BakeSettings settings = settings_for(map.agent);
        settings.tile_cells = 32;
        settings.drop_height = 24;
        expect_one_bake(cut_into_squares(io::read_source(map.file()).triangles, 200), settings, 400);
    }
}

} // namespace
} // namespace wend::test

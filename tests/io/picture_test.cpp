#include "io/expectations.hpp"
#include "io/scratch.hpp"

#include <wend/io/picture.hpp>

#include <cairo.h>

#include <cmath>
#include <span>

namespace wend::test {
namespace {

/// Pixels, by what their colour says they show.
struct Census {
    int width = 0;
    int largest_island = 0;
    int second_island = 0;
    int first_walker = 0;
    int blocked = 0;
    int link = 0;
    double blocked_depth = 0; ///< The mean, as a share of the height.
};

Census take_census(const std::string& png) {
    cairo_surface_t* image = cairo_image_surface_create_from_png(Scratch{}.write("picture.png", png).c_str());
    Census census{.width = cairo_image_surface_get_width(image)};
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image));
    const std::span all(pixels, census.width * cairo_image_surface_get_height(image));
    for (const std::uint32_t& pixel : all) {
        const auto channel = [&](unsigned shift) { return static_cast<int>(pixel >> shift & 0xFFU); };
        const auto [red, green, blue] = std::array{channel(16), channel(8), channel(0)};
        census.largest_island += green > red + 50 ? 1 : 0;
        census.second_island += green > blue + 55 && red < green + 50 ? 1 : 0;
        census.first_walker += red > green + 60 ? 1 : 0;
        census.link += blue > green + 60 ? 1 : 0;
        if ((pixel & 0xFFFFFFU) == 0x4A5160) {
            const double depth = static_cast<double>(&pixel - pixels) / static_cast<double>(all.size());
            census.blocked_depth += (depth - census.blocked_depth) / ++census.blocked;
        }
    }
    cairo_surface_destroy(image);
    return census;
}

void add_square(Triangles& level, double least, double most, double height) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    level.vertices.insert(level.vertices.end(),
                          {{least, height, least}, {least, height, most}, {most, height, most}, {most, height, least}});
    level.indices.insert(level.indices.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
}

/// A floor 20 wide with a deck half as wide over its middle, and a path that runs under the deck.
class Pictures : public testing::Test {
protected:
    void SetUp() override {
        add_square(level, 0, 20, 0);
        add_square(level, 5, 15, 3);
    }

    [[nodiscard]] Result<std::string> draw(io::PictureOptions options,
                                           io::PictureFormat format = io::PictureFormat::png) const {
        options.width = 400;
        return io::attempt(
            [&] { return io::draw_picture(*cut(*surface_from_navmesh(level), radius), picture, format, options); });
    }

    Triangles level;
    double radius = 0;
    io::Picture picture{.level = &level, .paths = {{.points = {{1, 0, 10}, {19, 0, 10}}, .complete = true}}};
};

TEST_F(Pictures, APlanShowsIslandsInProportion) {
    const Census census = take_census(*draw({.view = io::View::plan}));
    EXPECT_EQ(census.width, 400);
    EXPECT_NEAR(1.0 * census.largest_island / census.second_island, 3, 0.2);
}

TEST_F(Pictures, AreObliqueWhereThereIsHeightAndOtherwiseAPlan) {
    EXPECT_TRUE(*draw({}) == *draw({.view = io::View::oblique}));
    EXPECT_FALSE(*draw({}) == *draw({.view = io::View::plan}));
    level.indices.resize(2);
    EXPECT_TRUE(*draw({}) == *draw({.view = io::View::plan}));
}

TEST_F(Pictures, HidingTheDeckShowsThePathBeneathIt) {
    const Census whole = take_census(*draw({.view = io::View::plan}));
    const Census lower = take_census(*draw({.view = io::View::plan, .hide_above = 2}));
    EXPECT_EQ(lower.second_island, 0);
    EXPECT_GT(whole.first_walker, 0);
    EXPECT_GT(lower.first_walker, 1.2 * whole.first_walker);
}

TEST_F(Pictures, AnEmptyMeshStillGivesAPicture) {
    radius = 30;
    const Census census = take_census(*draw({.hide_above = -5}));
    EXPECT_EQ(census.width, 400);
    EXPECT_EQ(census.largest_island, 0);
}

TEST_F(Pictures, NamesStayTextInSvg) {
    level.indices.resize(2);
    picture.title = "<b>\xFF&";
    picture.agents = {{.name = "</desc><i>", .radius = 1, .trail = {.points = {{2, 0, 2}}, .complete = true}}};
    const std::string svg = *draw({}, io::PictureFormat::svg);
    EXPECT_TRUE(says(svg, "<title>&#60;b&#62;\uFFFD&#38;</title>"));
    EXPECT_TRUE(says(svg, "&#60;/desc&#62;&#60;i&#62;</desc>"));
    EXPECT_FALSE(says(svg, "<image")) << "flat ground is drawn as shapes";
}

TEST_F(Pictures, ColourACrowdByTheWayThatItGoes) {
    level.indices.resize(2);
    picture.paths.clear();
    const auto census_of_crowd = [&](double goal) {
        const io::DrawnPath trail{.points = {{5, 0, 5}}, .goal = {goal, 0, 5}, .complete = true};
        picture.agents.assign(20, {.radius = 1, .trail = trail});
        return take_census(*draw({}, io::PictureFormat::png));
    };
    const Census east = census_of_crowd(9);
    const Census west = census_of_crowd(1);
    EXPECT_GT(east.first_walker, 100);
    EXPECT_EQ(west.first_walker, 0);
}

TEST_F(Pictures, ShowAreasAndHatchTheExcluded) {
    level.areas = {0, 7, 0, 0};
    picture.paths.clear();
    for (const std::size_t triangles : {4, 2}) {
        level.indices.resize(triangles);
        level.areas.resize(triangles);
        picture.areas = {{.names = {"mud"}, .numbers = {7}, .cost = 5}};
        const Census dear = take_census(*draw({.view = io::View::plan}));
        picture.areas[0].excluded = true;
        EXPECT_GT(take_census(*draw({.view = io::View::plan})).first_walker, dear.first_walker + 2000) << "red stripes";
        EXPECT_NEAR(dear.largest_island, triangles == 4 ? 32000 : 43000, 6000) << "half of the floor";
    }
    EXPECT_TRUE(says(*draw({}, io::PictureFormat::svg), "mud: excluded</desc>"));
}

TEST_F(Pictures, TellOpenLinksFromClosedAndFromTheBakes) {
    level.indices.resize(2);
    picture.paths.clear();
    const auto census_with = [&](LinkKind kind, io::DrawnLink::State state) {
        picture.links = {{"rope", {.from = {2, 0, 4}, .to = {18, 0, 4}}, kind, state}};
        return take_census(*draw({}));
    };
    using enum io::DrawnLink::State;
    const int added = census_with(LinkKind::added, open).link;
    EXPECT_GT(added, 100);
    EXPECT_LT(census_with(LinkKind::drop, open).link, added / 4);
    EXPECT_EQ(census_with(LinkKind::added, off).link, 0);
    EXPECT_GT(census_with(LinkKind::added, unattached).first_walker, 0);
}

TEST_F(Pictures, RefuseWhatCannotBeDrawn) {
    EXPECT_TRUE(refused(draw({.turn = std::nan("")}), "finite"));
    EXPECT_TRUE(refused(io::attempt([&] { return io::picture_format("a.jpg"); }), ".png or .svg"));
    EXPECT_EQ(*io::attempt([&] { return io::picture_format("a.SVG"); }), io::PictureFormat::svg);
}

/// The first quarter of its rows is blocked.
Grid grid_with_a_lid(std::int32_t side, CellShape shape, Up up) {
    Grid grid = *Grid::filled({.columns = side, .rows = side, .origin = {-7, 3, 5}, .shape = shape, .up = up});
    EXPECT_TRUE(accepted(grid.fill({0, 0}, {side - 1, side / 4 - 1}, {.open = false})));
    return grid;
}

TEST(GridPictures, HaveRowZeroAtTheTop) {
    for (const Grid& grid :
         {grid_with_a_lid(12, CellShape::square, Up::z), grid_with_a_lid(12, CellShape::hex_odd_rows, Up::y),
          grid_with_a_lid(400, CellShape::square, Up::y), grid_with_a_lid(400, CellShape::hex_even_columns, Up::z)}) {
        const Census census = take_census(
            *io::attempt([&] { return io::draw_picture(grid, {}, io::PictureFormat::png, {.width = 320}); }));
        EXPECT_NEAR(census.blocked, 17000, 5000);
        EXPECT_NEAR(census.blocked_depth, 0.2, 0.05);
    }
}

TEST(GridPictures, ShowASearchAndKeepLargeGridsSmall) {
    const Grid grid = grid_with_a_lid(12, CellShape::square, Up::z);
    const auto path = grid.find_path({0, 3}, {11, 9}, {.estimate = Estimate::none, .record = true});
    const auto teal = [&](const io::Picture& picture) {
        return take_census(*io::attempt(
                               [&] { return io::draw_picture(grid, picture, io::PictureFormat::png, {.width = 320}); }))
            .largest_island;
    };
    EXPECT_GT(teal({.searched = path->searched}), teal({}) + 5000);
    EXPECT_FALSE(says(*io::attempt([&] { return io::draw_picture(grid, {}, io::PictureFormat::svg); }), "<image"));
    const Grid large = grid_with_a_lid(1000, CellShape::square, Up::z);
    EXPECT_LT(io::attempt([&] { return io::draw_picture(large, {}, io::PictureFormat::svg, {.width = 320}); })->size(),
              100'000U);
}

} // namespace
} // namespace wend::test

#include "io/expectations.hpp"
#include "io/sketch.hpp"
#include "support/draws.hpp"
#include "support/outside_data.hpp"

#include <png.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace wend::test {
namespace {

using namespace std::string_literals;
using ImageBytes = std::vector<std::uint8_t>;

struct PngForm {
    int type = PNG_COLOR_TYPE_GRAY;
    int bits = 8;
    int interlace = PNG_INTERLACE_NONE;
};

/// A palette is black, white and a transparent white. Without samples, the file stops after its header.
std::string png_file(std::uint32_t width, std::uint32_t height, ImageBytes samples, PngForm form = {}) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, width, height, form.bits, form.type, form.interlace, 0, 0);
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, std::array<png_color, 3>{{{0, 0, 0}, {255, 255, 255}, {255, 255, 255}}}.data(), 3);
        png_set_tRNS(png, info, ImageBytes{255, 255, 0}.data(), 3, nullptr);
    }
    png_write_info(png, info);
    png_set_packing(png);
    if (samples.empty()) {
        file += "\0\0\0\0IDAT"s;
    } else {
        std::vector<png_bytep> rows(height);
        for (std::size_t y = 0; y < height; ++y) {
            rows[y] = &samples[y * samples.size() / height];
        }
        png_write_image(png, rows.data());
        png_write_end(png, nullptr);
    }
    png_destroy_write_struct(&png, &info);
    return file;
}

void append_written(void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
}

std::string image_map(std::string_view bytes, const io::BakeOptions& options = {}) {
    return sketch(source_of("a.png", bytes, options));
}

const std::string small_pgm = "P5\n3 2\n255\n\0\xFF\xFF\xFF\xFF\0"s;

TEST(ImageMap, DarkBlocksInEveryEncoding) {
    const std::vector<std::string> files{
        small_pgm,
        "P5 # made by hand\r\n# twice\r\n3 2\r\n255\r\n\0\xFF\xFF\xFF\xFF\0"s,
        "P5\n3 2\n1000\n\x01\xF3\x01\xF4\x03\xE8\x03\xE8\x03\xE8\0\xFF"s,
        "P2\n3 2\n15\n7 8 15 # a comment\n15\t15 0",
        as_utf16("P2\r\n3 2\r\n1\r\n0 1 1\r\n1 1 0\r\n"),
        "P3 3 2 9  9 0 0  0 9 0  9 9 0  9 9 9  0 9 9  0 0 9",
        png_file(3, 2, {127, 128, 255, 255, 255, 0}),
        png_file(3, 2, {0, 1, 1, 1, 1, 0}, {.bits = 1, .interlace = PNG_INTERLACE_ADAM7}),
        png_file(3, 2, {0, 1, 1, 1, 1, 0}, {.type = PNG_COLOR_TYPE_PALETTE, .bits = 2}),
        png_file(3, 2, {127, 255, 128, 0, 255, 0, 255, 0, 255, 0, 0, 255}, {.bits = 16})};
    for (const std::string& file : files) {
        EXPECT_EQ(image_map(file), "#../..#/") << file;
    }
    EXPECT_EQ(source_of("Plan é.PGM", small_pgm, {.image = {.pixel_size = 0.5}})->grid->layout(),
              (GridLayout{.columns = 3, .rows = 2, .cell_size = 0.5, .up = Up::z}));
}

TEST(ImageMap, ReadsBmpTgaAndJpegUnlessTheyAreCutOff) {
    Random random{3};
    ImageBytes samples;
    std::string expected;
    for (int i = 1; i <= 40 * 24; ++i) {
        const bool wall = draw_index(random, 3) == 0;
        samples.insert(samples.end(), 3, wall ? 0 : 255);
        expected += wall ? "#" : ".";
        expected += i % 40 == 0 ? "/" : "";
    }
    std::array<std::pair<std::string, std::string>, 3> files{{{"a.bmp", ""}, {"a.tga", ""}, {"a.jpg", ""}}};
    stbi_write_bmp_to_func(append_written, &files[0].second, 40, 24, 3, samples.data());
    stbi_write_tga_to_func(append_written, &files[1].second, 40, 24, 3, samples.data());
    stbi_write_jpg_to_func(append_written, &files[2].second, 40, 24, 3, samples.data(), 90);
    for (const auto& [name, bytes] : files) {
        EXPECT_EQ(sketch(source_of(name, bytes)), expected) << name;
        EXPECT_TRUE(refused(source_of(name, bytes.substr(0, bytes.size() - 30)), "can't be read")) << name;
    }
}

TEST(ImageMap, TakesAThresholdAndInverts) {
    EXPECT_EQ(image_map("P2 4 1 10  0 3 6 10", {.image = {.threshold = 0.3}}), "#.../");
    EXPECT_EQ(image_map("P2 4 1 10  0 3 6 10", {.image = {.invert = true}}), "..##/");
}

TEST(ImageMap, TransparencyIsTheOppositeOfWhatIsDrawn) {
    const PngForm palette{.type = PNG_COLOR_TYPE_PALETTE};
    const auto walls = source_of("a.png", png_file(3, 1, {0, 2, 2}, palette));
    ASSERT_EQ(sketch(walls), "#../");
    EXPECT_TRUE(says(notes_of(walls), "transparent pixels were taken as open"));
    const std::string island = png_file(3, 1, {255, 255, 255, 255, 255, 0}, {.type = PNG_COLOR_TYPE_GRAY_ALPHA});
    EXPECT_EQ(image_map(island), "..#/");
    EXPECT_EQ(image_map(island, {.image = {.unknown_cells = io::UnknownCells::open}}), ".../");
    EXPECT_EQ(image_map(island, {.map = {.walkable = {"transparent"}}}), "##./");
}

TEST(ImageMap, TakesNamedColours) {
    const std::string file =
        png_file(4, 1, {0, 0, 0, 255, 255, 255, 237, 28, 36, 0, 0, 128}, {.type = PNG_COLOR_TYPE_RGB});
    EXPECT_EQ(image_map(file), "#.##/");
    EXPECT_EQ(image_map(file, {.map = {.blocked = {"Red", "#000"}}}), "#.#./");
    EXPECT_EQ(image_map(file, {.map = {.walkable = {"ED1C24"}}}), "##.#/");
    EXPECT_EQ(image_map(file, {.map = {.costs = {{"blue", 3}}}}), "#.#3/");
    EXPECT_EQ(image_map(file, {.map = {.blocked = {"white"}}, .image = {.threshold = 0.01}}), "##../");
    EXPECT_TRUE(says(image_map(file, {.map = {.blocked = {"#ff0000"}}}), "#ed1c24 (red)"));
    EXPECT_TRUE(says(image_map(file, {.map = {.blocked = {"walls"}}}), R"("walls" is not a colour)"));
}

TEST(ImageMap, NamesWhatIsWrong) {
    const std::string whole = png_file(3, 2, {0, 1, 2, 3, 4, 5});
    std::string flipped = whole;
    flipped[flipped.size() - 14] ^= 1;
    const std::vector<Refusal> refusals{{"", "the file is empty"},
                                        {"GIF89a", "not a PNG, PGM"},
                                        {whole.substr(0, 50), "cut off"},
                                        {flipped, "CRC"},
                                        {png_file(16'000, 16'000, {}), "cut off"},
                                        {png_file(30'000, 30'000, {}), "30000 by 30000 pixels; the limits"},
                                        {png_file(16'000, 16'000, {}, {PNG_COLOR_TYPE_RGB, 16}), "the limits"},
                                        {"P5 70000 1 255 ", "the limits"},
                                        {"P5 3 2 255\nabcde", "cut off"},
                                        {"P5 1 1 9\na", "97, above its maximum of 9"},
                                        {"P2 3 x 255", R"(its height must be a whole number from 1)"},
                                        {"P2 2 1 255 0 256", R"(from 0 to 255, not "256")"},
                                        {"P2 1 1 255 0 0", "more pixels than"}};
    for (const auto& [input, words] : refusals) {
        EXPECT_TRUE(refused(source_of("a.png", input), words));
    }
}

TEST(ImageMap, RefusesOptionsThatCannotApply) {
    EXPECT_TRUE(says(image_map(small_pgm, {.settings = {{"slope", 30.0}}}), "slope can't apply"));
    EXPECT_TRUE(says(image_map(small_pgm, {.up = Up::y}), "z is up"));
    EXPECT_TRUE(says(image_map(small_pgm, {.map = {.subdivide = 2}}), "it is an image, and"));
    EXPECT_TRUE(says(image_map(small_pgm, {.image = {.threshold = 0.5, .terrain_height = 1}}), "is for maps"));
    EXPECT_TRUE(
        says(image_map(small_pgm, {.image = {.image_as = io::ImageUse::map, .terrain_width = 1}}), "no terrain"));
    EXPECT_TRUE(says(image_map(small_pgm, {.image = {.pixel_size = 1, .terrain_width = 1}}), "both give the scale"));
    EXPECT_TRUE(refused(source_of("a.obj", "v 0 0 0", {.image = {.invert = true}}), "are for images"));
}

/// A 16-bit ramp that rises by 1000 a column and 10 a row.
std::string ramp_png() {
    ImageBytes samples;
    for (int i = 0; i < 21 * 11; ++i) {
        const int value = i % 21 * 1000 + i / 21 * 10;
        samples.insert(samples.end(), {static_cast<std::uint8_t>(value / 256), static_cast<std::uint8_t>(value % 256)});
    }
    return png_file(21, 11, samples, {.bits = 16});
}

TEST(Heightmap, IsTakenForTerrainAndSaysSo) {
    const auto source = source_of("a.png", ramp_png());
    ASSERT_TRUE(accepted(source));
    EXPECT_EQ(source->kind, io::GroundKind::level);
    EXPECT_TRUE(says(source->description, "16 bits, as terrain 20 by 10 and up to 2 high"));
    EXPECT_TRUE(says(notes_of(source), "taken as terrain"));
    EXPECT_EQ(source_of("a.png", ramp_png(), {.image = {.image_as = io::ImageUse::map}})->kind, io::GroundKind::grid);
    EXPECT_TRUE(says(notes_of(source_of("a.pgm", "P2 4 1 9 0 9 4 9")), "taken as a map"));
}

TEST(Heightmap, KeepsEveryBitAndBakesOnEitherAxis) {
    for (const Up up : {Up::y, Up::z}) {
        const auto source =
            source_of("a.png", ramp_png(), {.up = up, .image = {.terrain_width = 40, .terrain_height = 65.535}});
        ASSERT_TRUE(accepted(source));
        EXPECT_EQ(notes_of(source), "");
        const Vec3 vertex = source->triangles.vertices[3 * 21 + 5];
        EXPECT_EQ(vertex.x, 10);
        EXPECT_NEAR(up == Up::y ? vertex.y : vertex.z, 5.03, 1e-9);
        EXPECT_EQ(up == Up::y ? vertex.z : 20 - vertex.y, 6);
        const auto surface = io::attempt([&] { return io::make_surface(*source); });
        ASSERT_TRUE(accepted(surface));
        EXPECT_NEAR(surface->info().floor_area, 800, 8);
        EXPECT_TRUE(surface->warnings().empty());
    }
}

TEST(Heightmap, HasHolesAndInverts) {
    const std::string file = png_file(3, 2, {0, 1, 2, 0, 1, 1}, {.type = PNG_COLOR_TYPE_PALETTE});
    const auto source = source_of("a.png", file, {.image = {.invert = true, .terrain_height = 3}});
    ASSERT_TRUE(accepted(source));
    EXPECT_EQ(source->triangles.indices.size(), 2U);
    EXPECT_EQ(source->triangles.vertices[0].y, 3);
    EXPECT_TRUE(refused(source_of("a.pgm", "P2 2 1 9 0 9", {.image = {.terrain_height = 1}}), "at least 2 by 2"));
}

class RosPair : public testing::Test {
protected:
    /// Its bottom row is black, unexplored grey and white.
    Result<io::Source> read(const std::string& yaml, const io::BakeOptions& options = {},
                            const char* name = "a.yaml") const {
        folder.write("a.pgm", "P2 3 2 255  254 254 100  0 205 254");
        folder.write("a.yaml", yaml);
        return io::attempt([&] { return io::read_source(folder / name, options); });
    }

    Scratch folder;
    std::string keys = "image: a.pgm\nresolution: 0.05\n";
};

TEST_F(RosPair, PlacesTheImageWithYUpFromEitherFile) {
    for (const char* name : {"a.yaml", "a.pgm"}) {
        const auto source = read(keys + "origin: [-10.0, 2.5, 0.0] # metres\nsaved_by: someone\n", {}, name);
        ASSERT_EQ(sketch(source), "##./..#/");
        EXPECT_EQ(source->grid->layout(),
                  (GridLayout{.columns = 3, .rows = 2, .cell_size = 0.05, .origin = {-10, 2.5, 0}, .up = Up::z}));
        EXPECT_TRUE(source->y_runs_up);
        EXPECT_EQ(source->side_file, folder / (name == "a.pgm"s ? "a.yaml" : "a.pgm"));
    }
}

TEST_F(RosPair, FollowsItsThresholdsAndModes) {
    EXPECT_EQ(sketch(read(keys + "free_thresh: 0.25")), "#../..#/");
    EXPECT_EQ(sketch(read(keys + "negate: 1")), ".##/###/");
    EXPECT_EQ(sketch(read(keys + "mode: scale\nfree_thresh: 0.25")), "#../..9/");
    EXPECT_EQ(sketch(read(keys + "mode: raw", {.image = {.unknown_cells = io::UnknownCells::open}})), ".../..#/");
    EXPECT_EQ(sketch(read(keys, {.image = {.unknown_cells = io::UnknownCells::open}})), "#../.../");
    EXPECT_EQ(sketch(read(keys, {.image = {.threshold = 0.5, .unknown_cells = io::UnknownCells::open}})), "#../..#/");
    EXPECT_TRUE(says(read(keys + "origin: [0, 0, 1.5]")->warnings.at(0).message, "yaw of 1.5"));
}

TEST_F(RosPair, FindsAnImageThatHasMovedAndIgnoresOtherFiles) {
    EXPECT_EQ(sketch(read(as_utf16("image: /home/robot/a.pgm\r\nresolution: 1\r\n"))), "##./..#/");
    EXPECT_EQ(sketch(read("author: someone", {}, "a.pgm")), "..#/#../");
    EXPECT_TRUE(says(notes_of(read("image: b.pgm\nresolution: 1", {}, "a.pgm")), "names another image"));
}

TEST_F(RosPair, NamesWhatIsWrong) {
    const std::vector<Refusal> refusals{
        {"image: a.pgm", R"(needs "resolution")"},
        {"image: b.pgm\nresolution: 1", "its image is missing"},
        {"image: a.pgm\nresolution: 0,05", R"(line 2: "resolution" must be a number)"},
        {keys + "orign: [1, 2, 0]", R"(line 3: unknown key "orign"; did you mean "origin")"},
        {keys + "origin: 5", "[x, y, yaw]"},
        {keys + "origin: [1, 2", "not valid YAML"},
        {keys + "mode: best", "trinary, scale or raw"},
        {keys + "negate: 2", "0 or 1"},
        {keys + "free_thresh: 0.9", "from 0 to 0.65"},
        {"- a\n- b", "not a ROS map"},
        {std::string(100'000, '['), "too many"}};
    for (const auto& [input, words] : refusals) {
        EXPECT_TRUE(refused(read(input), words));
    }
    EXPECT_TRUE(refused(read(keys, {.unit = 0.01}), "in metres"));
    EXPECT_TRUE(refused(read(keys, {.image = {.terrain_height = 1}}), "isn't terrain"));
}

TEST(OutsideImages, TheDepotIsBlockedWhereItIsBlack) {
    std::ifstream file{data_folder() / "tilemaps/depot.pgm", std::ios::binary};
    if (!file) {
        GTEST_SKIP() << "no outside data";
    }
    const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    std::string expected;
    for (std::size_t row = 1; row <= 307; ++row) {
        std::ranges::transform(bytes.substr(bytes.size() - row * 604, 604), std::back_inserter(expected),
                               [](char pixel) { return pixel == 0 ? '#' : '.'; });
        expected += '/';
    }
    EXPECT_TRUE(sketch(io::attempt([&] { return io::read_source(data_folder() / "tilemaps/depot.pgm"); })) == expected);
    EXPECT_TRUE(sketch(io::attempt([&] { return io::read_source(data_folder() / "tilemaps/depot.yaml"); })) ==
                expected);
}

TEST(OutsideImages, TheHeightmapIsTerrain) {
    const auto file = data_folder() / "tilemaps/heightmap.png";
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << "no outside data";
    }
    const auto source = io::attempt([&] { return io::read_source(file); });
    ASSERT_TRUE(accepted(source));
    EXPECT_EQ(source->triangles.indices.size(), 2U * 127 * 127);
    EXPECT_GT(io::attempt([&] { return io::make_surface(*source); })->info().floor_area, 0.8 * 127 * 127);
}

} // namespace
} // namespace wend::test

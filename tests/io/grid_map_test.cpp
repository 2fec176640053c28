#include "io/expectations.hpp"
#include "io/scratch.hpp"
#include "support/outside_data.hpp"

#include <wend/io/pairs.hpp>
#include <wend/io/source.hpp>

namespace wend::test {
namespace {

const std::string map_header = "type octile\nheight 2\nwidth 4\nmap\n";
const std::string clean_map = map_header + ".G@O\nTWS.\n";

Result<Grid> grid_map(std::string_view text) {
    return io::attempt([&] { return io::read_grid_map(Scratch{}.write("a.map", text)); });
}

std::string grid_as_text(const Result<Grid>& grid) {
    if (!grid) {
        return grid.error().message;
    }
    std::string text;
    for (std::int32_t y = 0; y < grid->layout().rows; ++y) {
        for (std::int32_t x = 0; x < grid->layout().columns; ++x) {
            text += grid->at({x, y}).open ? '.' : '#';
        }
        text += '/';
    }
    return text;
}

TEST(GridMap, IsUnitSquaresFromTheFirstRow) {
    EXPECT_EQ(grid_as_text(grid_map(clean_map)), "..##/##../");
    EXPECT_EQ(grid_map(clean_map)->layout(), (GridLayout{.columns = 4, .rows = 2, .up = Up::z}));
}

TEST(GridMap, ReadsAsPeopleSaveIt) {
    std::string wide = "\xFF\xFE";
    for (const char letter : clean_map) {
        wide += {letter, '\0'};
    }
    for (const std::string& text : std::vector<std::string>{
             wide, "\xEF\xBB\xBF" + clean_map, map_header + ".G@O\nTWS.", "height 2\rwidth 4\rmap\r.G@O\rTWS.\r",
             "\r\nWidth\t4 \r\nHEIGHT  2\r\nType Octile\r\n\r\nMap\t\r\n.G@O \t\r\n\r\nTWS.\r\n \r\n\r\n"}) {
        EXPECT_EQ(grid_as_text(grid_map(text)), "..##/##../") << text;
    }
    EXPECT_EQ(io::attempt([&] { return io::read_source(Scratch{}.write("A.MAP", clean_map)); })->kind,
              io::GroundKind::grid);
}

TEST(GridMap, NamesTheLineOfAFault) {
    for (const auto& [text, words] :
         std::vector<Refusal>{{"{\n\"classname\" \"worldspawn\"\n", R"(line 1: expected "type octile")"},
                              {"type hex\n", R"(line 1: the type must be octile, not "hex")"},
                              {"type octile\nheight 2\n", "line 2: expected"},
                              {"height 2\nmap\n", "line 2: the header gives no width"},
                              {"height 2\nheight 2\n", "line 2: the height is given twice"},
                              {"height -2\n", "line 1: the height must be a whole number"},
                              {"height 2\nwidth 4.5\n", "line 2: the width must be a whole number"},
                              {map_header + "....\n...\n", "line 6: this row is 3 wide, but the width is 4"},
                              {map_header + ".....\n....\n", "line 5: this row is 5 wide"},
                              {map_header + "....\n\n", "line 5: the file is cut off after 1 of its 2 rows"},
                              {clean_map + "\n....\n", "line 8: there are more rows than the height, 2"},
                              {map_header + "....\n..é.\n", R"(line 6: cell 2,1 is "é")"},
                              {"height 32768\nwidth 32768\nmap\n", "cut off after 0 of its 32768 rows"}}) {
        EXPECT_TRUE(refused(grid_map(text), words)) << words;
    }
}

TEST(GridMap, RefusesASizeOverTheLimit) {
    for (const char* text : {"height 65001\nwidth 1\nmap\n", "height 65000\nwidth 65000\nmap\n"}) {
        EXPECT_EQ(grid_map(text).error().code, ErrorCode::limit_exceeded) << text;
    }
}

TEST(GridMap, ReadsOutsideMapsAndScenarios) {
    if (!std::filesystem::exists(data_folder() / "grids")) {
        GTEST_SKIP() << "no outside data";
    }
    for (const char* folder : {"grids", "any-angle"}) {
        for (const auto& entry : std::filesystem::directory_iterator{data_folder() / folder}) {
            if (entry.path().extension() == ".map") {
                EXPECT_TRUE(accepted(io::attempt([&] { return io::read_grid_map(entry.path()); })));
            } else if (entry.path().extension() == ".scen") {
                EXPECT_TRUE(accepted(io::attempt([&] { return io::read_pairs(entry.path()); })));
            }
        }
    }
}

} // namespace
} // namespace wend::test

#include "io/expectations.hpp"
#include "io/sketch.hpp"
#include "support/draws.hpp"

namespace wend::test {
namespace {

std::string text_grid(std::string_view text, const io::BakeOptions& options = {}) {
    return sketch(source_of("a.csv", text, options));
}

const io::BakeOptions as_costs{.text_grid = {.values_are_costs = true}};

TEST(TextGrid, IsUnitSquaresFromTheFirstRow) {
    const auto source = source_of("Größe 1.TXT", "0,1,0\n0,0,1\n", {.unit = 2});
    ASSERT_EQ(sketch(source), ".#./..#/");
    EXPECT_EQ(source->grid->layout(), (GridLayout{.columns = 3, .rows = 2, .up = Up::z, .unit = 2}));
    EXPECT_EQ(source->blocking, R"("1")");
    EXPECT_TRUE(says(notes_of(source), "1 was taken as blocked"));
}

TEST(TextGrid, ReadsAsPeopleSaveIt) {
    const std::vector<std::string> files{"0;1;0;0\r\n0;0;1;1\r\n1;0;0;0",
                                         std::string{"\xEF\xBB\xBF"} + "0\t1\t0\t0\n0\t0\t1\t1\n1\t0\t0\t0\n",
                                         as_utf16("0,1,0,0\r\n0,0,1,1\r\n1,0,0,0\r\n"),
                                         " 0  1  0  0\n 0  0  1  1 \n 1  0  0  0\n",
                                         "\n0, 1, 0, 0,\n\n0, 0, 1, 1,\n,,,\n1, 0, 0, 0\n\n",
                                         "0|1|0|0\n0|0|1|1\n1|0|0|0\n",
                                         "\"0\",\"1\",\"0\",\"0\"\n0,0,1,1\n1,0,0,0\n",
                                         "0,0;1,0;0,0;0,0\n0;0;1;1\n1;0;0;0\n",
                                         "sep=;\nLevel one;;;\n;;;\n0;1;0;0\n0;0;1;1\n1;0;0;0\n",
                                         "Width,4\n0,1,0,0\n0,0,1,1\n1,0,0,0\nSaved on Monday\n",
                                         "a,b,c,d\n0,1,0,0\n0,0,1,1\n1,0,0,0\n",
                                         "0,1,2,3\n0,1,0,0\n0,0,1,1\n1,0,0,0\n",
                                         ",0,1,2,3\n0,0,1,0,0\n1,0,0,1,1\n2,1,0,0,0\n",
                                         "row,x0,x1,x2,x3\n1,0,1,0,0\n2,0,0,1,1\n3,1,0,0,0\n",
                                         ",,,,\n,0,1,0,0\n,0,0,1,1\n,1,0,0,0\n",
                                         "FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,TRUE,TRUE\nTRUE,FALSE,FALSE,FALSE\n",
                                         ".#..\n..##\n#...\n",
                                         "The cellar\n\n  S#..\n  ..##\t\n  #..G\n",
                                         "0100\n0011\n1000\n",
                                         ". # . .\n. . # #\n# . . .\n",
                                         "·█··\n··██\n█···\n",
                                         " #\n  ##\n#\n",
                                         ",x,,\n,,x,x\nx,,,\n",
                                         "floor,wall,floor,floor\nfloor,floor,wall,wall\nWall,floor,floor,floor\n"};
    for (const std::string& file : files) {
        EXPECT_EQ(text_grid(file), ".#../..##/#.../") << file;
    }
}

TEST(TextGrid, KeepsEmptyRowsWhereTheFloorIsBlank) {
    EXPECT_EQ(text_grid("x,,\n,,\n,,x\n,,\n"), "#../.../..#/.../");
    EXPECT_EQ(text_grid("#\n#\n\n   #\n"), "#.../#.../..../...#/");
    EXPECT_EQ(text_grid("#####\n# # #\n# # #\n# # #\n#####\n"), "#####/#.#.#/#.#.#/#.#.#/#####/");
}

TEST(TextGrid, TakesNamedValues) {
    EXPECT_EQ(text_grid("0,1\n1,1\n", {.map = {.walkable = {"1"}}}), "#./../");
    EXPECT_EQ(text_grid("0,1\n1,1\n", {.map = {.blocked = {"0.0"}}}), "#./../");
    EXPECT_EQ(text_grid("1,0,2\n0,0,1\n", {.map = {.blocked = {"2"}}}), "..#/.../");
    EXPECT_EQ(text_grid("0,1,0\n0,NaN,1\n", {.map = {.blocked = {"nan"}}}), ".#./.##/");
    EXPECT_EQ(text_grid("#.\n##\n", {.map = {.blocked = {"."}}}), ".#/../");
    EXPECT_EQ(text_grid("-1,7,3\n3,-1,7\n", {.map = {.blocked = {"7"}, .costs = {{"3", 4}}}}), ".#4/4.#/");
    EXPECT_EQ(text_grid("#~.\n.,.\n", {.map = {.blocked = {"~"}, .costs = {{",", 2}, {",", 3}}}}), "##./.3./");
    EXPECT_EQ(text_grid("0,1,0\n0,\n0,0,0\n", {.map = {.blocked = {"blank"}}}), ".#./.##/.../");
    EXPECT_EQ(text_grid("0,1,0\n0,,0\n", {.map = {.costs = {{"blank", 1}}}}), ".#./.../");
}

TEST(TextGrid, TakesValuesAsCosts) {
    EXPECT_EQ(text_grid("1;5;0\n-1;2,5;inf\n", as_costs), ".5#/#2#/");
    EXPECT_EQ(source_of("a.tsv", "1\t2,5\n", as_costs)->grid->at({1, 0}).cost, 2.5F);
    EXPECT_EQ(text_grid("19#\n.21\n", as_costs), ".9#/.2./");
    EXPECT_TRUE(says(text_grid("1,1\n1,2e7\n", as_costs), R"(line 2: cell 1,1 is "2e7", but a cost must be)"));
    EXPECT_TRUE(says(text_grid("1;1,234\n1.5;2\n", as_costs), "one decimal mark"));
}

TEST(TextGrid, AsksWhereLabelsAreInDoubt) {
    const std::string file = "1,2,3\n5,1,1\n5,2,1\n";
    const auto source = source_of("a.csv", file, as_costs);
    ASSERT_TRUE(refused(source, "line 1: this row counts up"));
    EXPECT_EQ(source.error().mend.setting, "skip_rows");
    EXPECT_EQ(text_grid(file, {.text_grid = {.skip_rows = 0, .values_are_costs = true}}), ".23/5../52./");
    EXPECT_EQ(text_grid(file, {.text_grid = {.skip_rows = 1, .skip_columns = 1, .values_are_costs = true}}), "../2./");
    EXPECT_TRUE(says(text_grid("1,5\n2,5\n3,1\n", as_costs), "the first column counts up"));
}

TEST(TextGrid, NamesWhatIsWrong) {
    std::string wide_and_tall(60'000, '.');
    for (int row = 0; row < 2'000; ++row) {
        wide_and_tall += "\n#";
    }
    const std::vector<Refusal> refusals{{"0,1,0\n0,0,0\n0,1\n", "line 3: this row has 2 cells, but line 2 has 3"},
                                        {"...\n.#\n...\n...\n", "line 2: this row has 2 cells"},
                                        {"0,1,0\n0,,0\n", "line 2: cell 1,1 is blank"},
                                        {"0,oops,0\n0,1,0\n", R"(line 1: cell 1,0 is "oops")"},
                                        {"0,1,0\n0,7,0\n", R"(The values are "0", "1", "7")"},
                                        {"..#\n.~.\n", R"(cell 1,1 is "~")"},
                                        {"Dear reader\n", "there is no grid"},
                                        {"\n\n", "the file is empty"},
                                        {std::string(70'000, '.'), "over the limit"},
                                        {wide_and_tall, "over the limit"}};
    for (const auto& [input, words] : refusals) {
        EXPECT_TRUE(refused(source_of("a.csv", input), words));
    }
    EXPECT_TRUE(says(text_grid("0,1\n", {.map = {.blocked = {"2"}}}), R"(no cell is "2"; the values are "0", "1")"));
    EXPECT_TRUE(says(text_grid("0,1\n", {.settings = {{"climb", 1.0}}}), "climb can't apply"));
    EXPECT_TRUE(says(text_grid("0,1\n", {.image = {.invert = true}}), "it is a text grid, and"));
}

TEST(TextGrid, GivesBackRandomGridsInEveryStyle) {
    struct Style {
        std::string wall, floor, separator, line_end;
    };
    const std::vector<Style> styles{{"1", "0", ",", "\n"},  {"1,0", "0,0", ";", "\r\n"},  {"#", ".", "", "\n\n"},
                                    {"1", "0", " ", " \n"}, {"X", "_", "\t", "\r"},       {"1", "0", "", "\n"},
                                    {"#", ".", " ", "\n"},  {"wall", "open", ", ", ",\n"}};
    Random random{7};
    for (int round = 0; round < 400; ++round) {
        const Style& style = draw_from(random, styles);
        const std::size_t columns = 3 + draw_index(random, 9);
        const std::size_t cells = columns * (3 + draw_index(random, 9));
        std::string file = round % 2 == 0 ? "" : "The map of the second floor\n\n";
        std::string expected;
        for (std::size_t i = 1; i <= cells; ++i) {
            const bool wall = draw_index(random, 3) == 0;
            file += (wall ? style.wall : style.floor) + (i % columns == 0 ? style.line_end : style.separator);
            expected += wall ? "#" : ".";
            expected += i % columns == 0 ? "/" : "";
        }
        ASSERT_EQ(text_grid(file), expected) << file;
    }
}

} // namespace
} // namespace wend::test

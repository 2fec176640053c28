#include "io/expectations.hpp"
#include "io/scratch.hpp"

#include <wend/io/pairs.hpp>

namespace wend::test {
namespace {

Result<std::vector<io::Pair>> pairs(std::string_view text, std::string_view name = "pairs.csv") {
    return io::attempt([&] { return io::read_pairs(Scratch{}.write(name, text)); });
}

void expect_one(const Result<std::vector<io::Pair>>& read, const io::Place& from, const io::Place& to) {
    ASSERT_TRUE(accepted(read));
    ASSERT_EQ(read->size(), 1U);
    EXPECT_TRUE(read->front().from == from && read->front().to == to);
}

TEST(Pairs, ReadsARowHoweverItWasSaved) {
    for (const char* text :
         {"-1.5,2,3,4,5,6.25", "\xEF\xBB\xBF-1.5, 2, 3, 4, 5, 6.25,\r\n\r\n,,,,,\r\n",
          "a,b,c,d,e,f\n-1.5,2,3,4,5,6.25\n", "Trips for level 2, May 2024\n\nfx;fy;fz;tx;ty;tz\n-1,5;2;3;4;5;6,25\n",
          "sep=;\n-1,5;2;3;4;5;6,25\n", "\"-1,5\",\"2\",\"3\",\"4\",\"5\",\"6,25\"\n", "\u22121.5\t2\t3\t4\t5\t6.25\n",
          "# from, to\n  -1.5  2 3   4 5 6.25\n# 1 2 3 4 5 6\n", ",-1.5,2,3,4,5,6.25\n",
          "id,note,From X (m),From Y (m),From Z (m),To X,To Y,To Z\n7,\"a, b\nc\",-1.5,2,3,4,5,6.25\n",
          "goal_x,goal_y,goal_z,start_z,start_y,start_x\n4,5,6.25,3,2,-1.5\n",
          "x2,x1,y2,y1,z2,z1\n4,-1.5,5,2,6.25,3\n"}) {
        SCOPED_TRACE(text);
        expect_one(pairs(text), Vec3{-1.5, 2, 3}, Vec3{4, 5, 6.25});
    }
}

TEST(Pairs, FourNumbersAreInPlan) {
    expect_one(pairs("1,2,3,4\n"), Vec2{1, 2}, Vec2{3, 4});
    expect_one(pairs("id,sx,sy,gx,gy,length\n9,1,2,3,4,2.8\n"), Vec2{1, 2}, Vec2{3, 4});
}

TEST(Pairs, ReadsScenarios) {
    expect_one(pairs("version 1\r\n\r\n0\tmy map.mesh\t9\t9\t-1.5\t2\t3\t4\t4.9\r\n", "a.SCEN"), Vec2{-1.5, 2},
               Vec2{3, 4});
    EXPECT_TRUE(refused(pairs("version 1\n0 a.map 9 9 1 2 3\n", "a.scen"), "line 2: a row has 9 values"));
    EXPECT_TRUE(refused(pairs("version 1\n0 a.map 9 9 1 nan 3 4 5\n", "a.scen"), "line 2: \"nan\""));
}

TEST(Pairs, NeverDropsOrGuessesARow) {
    for (const auto& [text, words] :
         std::vector<Refusal>{{"", "the file is empty"},
                              {"from,to\n", "no row of coordinates"},
                              {"1,2,x,4,5,6\n1,2,3,4,5,6\n", "line 1: column 3 is \"x\""},
                              {"nan,nan,nan,nan\n1,2,3,4\n", "line 1: column 1 is \"nan\""},
                              {"1,2,3,4\n#N/A,2,3,4\n", "line 2: column 1"},
                              {"1,2,3,4,5\n", "line 1: a row needs 6 numbers"},
                              {"1,,3,4,,6\n", "line 1: column 2 is empty"},
                              {"1,2,3,4,5,6\n\n1,2,3,4", "line 3: the first row has 6 values, but this one has 4"},
                              {"sx,sy,gx,gy\n1,5,2,3,4\n", "line 2: the row has more values than the header"},
                              {"1.234,5;2;3;4\n", "without thousands separators"},
                              {"1.234;2,5;3;4\n", "both points and commas"}}) {
        EXPECT_TRUE(refused(pairs(text), words)) << words;
    }
}

TEST(Place, IsTwoOrThreeFiniteNumbers) {
    EXPECT_TRUE(io::parse_place("-3,0,2") == io::Place(Vec3{-3, 0, 2}));
    EXPECT_TRUE(io::parse_place("(1, -.5)") == io::Place(Vec2{1, -0.5}));
    for (const char* text : {"", "1", "1,2,3,4", "1,,3", "1,2,", "1,nan,3", "inf,0", "1,2,3m"}) {
        EXPECT_FALSE(io::parse_place(text)) << text;
    }
}

TEST(Place, InPlanLiesOnAFlatFloorOnly) {
    EXPECT_EQ(
        *io::attempt([&] { return io::position_of(Vec2{1, 2}, {.up = Up::y, .min = {0, 5, 0}, .max = {9, 5, 9}}); }),
        (Vec3{1, 5, 2}));
    EXPECT_EQ(*io::attempt([&] { return io::position_of(Vec2{1, 2}, {.up = Up::z, .max = {9, 9, 0}}); }),
              (Vec3{1, 2, 0}));
    EXPECT_TRUE(refused(io::attempt([&] { return io::position_of(Vec2{1, 2}, {.max = {9, 3, 9}}); }),
                        "needs three coordinates"));
}

} // namespace
} // namespace wend::test

// Scenes and pairs as people type and save them, and files that are made to be costly.
#include "io/expectations.hpp"
#include "io/scratch.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/pairs.hpp>
#include <wend/io/scene.hpp>
#include <wend/io/words.hpp>

#include <vector>

namespace wend::test {
namespace {

std::string many_of(std::string_view piece, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += piece;
    }
    return text;
}

TEST(SavedScenes, ASlipOfTheHandIsExplained) {
    const Scratch folder;
    for (const auto& [text, words] :
         std::vector<Refusal>{{R"({"level": "maps\keep.obj"})", "write a path with /"},
                              {R"({"level": "C:\users\keep.obj"})", "write a path with /"},
                              {"{'level': 'keep.obj'}", "plain double quotes"},
                              {"{\u201Clevel\u201D: 1}", "plain double quotes"},
                              {"# The keep\n{}", "begin a comment with //"},
                              {R"({"seconds": 2,5})", "write a decimal point"},
                              {R"({"seconds": NaN})", R"(unexpected "NaN")"},
                              {R"({"seconds": tru})", R"(unexpected "tru")"},
                              {R"({"floor": {"outline": [[0,0],[0,"9"],[9,9]]}})", R"(which holds the text "9")"},
                              {R"({"level": "a.obj", "agents": [{"raduis": 1}]})",
                               R"(agents[0] has an unknown key "raduis"; did you mean "radius"?)"},
                              {"{\"seconds\": 2\n\"rate\": 5}", "a comma or a bracket missing"}}) {
        EXPECT_TRUE(refused(io::attempt([&] { return io::read_scene(folder.write("a.json", text)); }), words)) << text;
    }
}

// A name this long is kept on the heap, where a sanitizer sees any use of it after its time.
TEST(SavedScenes, AllOfALongNameGoesIntoAnEnemysSeed) {
    const Scratch folder;
    const auto scene = io::attempt([&] {
        return io::read_scene(folder.write("a.json", R"({"level": "a.obj", "agents": [
        {"name": "1st guard of the eastern gate", "enemy": {}}, {"name": "2nd guard of the eastern gate", "enemy": {}}]})"));
    });
    ASSERT_TRUE(accepted(scene));
    EXPECT_NE(scene->agents.at(0).enemy->settings.seed, scene->agents.at(1).enemy->settings.seed);
}

TEST(SavedPairs, ACommaThatMayGroupThousandsIsNotGuessed) {
    const Scratch folder;
    for (const char* text : {"5,5,5,5\n\"1,234\",500,3,4\n", "5\t5\t5\t5\n1,234\t500\t3\t4\n"}) {
        EXPECT_TRUE(refused(io::attempt([&] { return io::read_pairs(folder.write("a.csv", text)); }),
                            R"(line 2: the comma in "1,234")"));
    }
    for (const char* text : {"1,234;500;3;4\n", "1,234\t500\t3\t4,5\n", "1,234\t0\t3,000\t4,000\n"}) {
        const auto pairs = io::attempt([&] { return io::read_pairs(folder.write("a.csv", text)); });
        ASSERT_TRUE(accepted(pairs));
        EXPECT_EQ(std::get<Vec2>(pairs->front().from).x, 1.234);
    }
}

TEST(SavedPairs, EndlessRowsAndTitlesAreRefused) {
    const Scratch folder;
    const auto read = [&](const std::string& text) {
        return io::attempt([&] { return io::read_pairs(folder.write("a.csv", text + "1,2,3,4")); });
    };
    EXPECT_TRUE(refused(read(std::string(4'200'000, ',')), "line 1: the row is over the limit of 4 MiB"));
    EXPECT_TRUE(refused(read(many_of("title\n", 1001)), "among the first 1000"));
    EXPECT_TRUE(accepted(read(many_of("title\n\n", 1000))));
    EXPECT_TRUE(refused(read(many_of("\xEF\xBB\xBF", 100'000)), "no row of coordinates"));
    EXPECT_TRUE(refused(read("1,2,3,4\n\"5,6,7,8\n"), "line 2: a quote that opens here is never closed"));
    EXPECT_TRUE(refused(read("Gr\xF6\xDF"
                             "e\n"),
                        "line 1: a letter here isn't Unicode; save the file as UTF-8"));
}

TEST(SavedText, ALongNameIsCutBetweenLetters) {
    EXPECT_EQ(io::in_quotes('a' + many_of("é", 70)), "\"a" + many_of("é", 59) + "...\"");
}

TEST(SavedText, NoCellBeginsAFormulaWhereSemicolonsSeparateThem) {
    EXPECT_EQ(io::csv_field("a;=1+1;b"), R"("a;'=1+1;b")");
    EXPECT_EQ(io::csv_field("a; \"@b"), R"("a;' ""@b")");
    EXPECT_EQ(io::csv_field("\uFF1D1"), "'\uFF1D1");
    EXPECT_EQ(io::csv_field("a-b=c"), "a-b=c");
}

} // namespace
} // namespace wend::test

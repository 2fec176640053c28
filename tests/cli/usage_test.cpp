#include "cli/program.hpp"

#include <wend/bake.hpp>
#include <wend/grid_query.hpp>
#include <wend/io/setting_keys.hpp>
#include <wend/navmesh.hpp>

#include <algorithm>

namespace wend::test {
namespace {

TEST_F(Program, HelpShowsExamples) {
    EXPECT_TRUE(says(output("wend --help"), "Examples:\n  wend bake"));
    for (const std::string command : {"bake", "path", "run", "info", "export"}) {
        EXPECT_TRUE(says(output("wend " + command + " --help"), "Examples:\n  wend " + command));
    }
    EXPECT_TRUE(output("wend --version").starts_with("wend 0."));
}

TEST_F(Program, EachPlainSettingOfABakeOrAPathIsAnOption) {
    const std::string help = output("wend path --help");
    for (const auto keys : {io::keys_of<BakeSettings>(), io::keys_of<PathOptions>(), io::keys_of<Movement>(),
                            io::keys_of<GridPathOptions>()}) {
        for (const io::SettingKey& key : keys) {
            std::string option = (key.is_on_by_default() ? "--no-" : "--") + std::string{key.name};
            std::ranges::replace(option, '_', '-');
            EXPECT_TRUE(says(help, key.name == "check_level" ? "--no-level-check" : option));
            if (key.kind != io::SettingKey::Kind::flag) {
                EXPECT_TRUE(says(run("wend path floor.obj " + option + " nonsense").err, option + " must be"));
            }
        }
    }
}

TEST_F(Program, APathReadsAsText) {
    EXPECT_EQ(output("wend path bend.mesh --from 0,1 --to 1,2"),
              "complete: length 2 (2 in plan), 3 points\n  0,1,0\n  1,1,0\n  1,2,0\n");
    EXPECT_TRUE(
        says(output("wend path bend.mesh --from 0,1 --to 50,2", 1), "off_mesh: the goal is more than 2 from the mesh"));
}

TEST_F(Program, AnEndOffAGridIsNamedWithItsCause) {
    for (const auto& [ends, words] :
         std::vector<Refusal>{{"--from 2,0 --to 0,0", "off_mesh: the start, cell 2,0, is blocked; the nearest"},
                              {"--from 0,0 --to 6,-1", "the goal, cell 6,-1, is outside the grid of 6 by 4"},
                              {"--from 1,1 --to 4,1 --size 2", "the goal, cell 3,0, has no room for a unit of size 2"},
                              {"--from 2,0 --to 9,0 --snap-distance 1", "the goal"}}) {
        EXPECT_TRUE(says(output("wend path wall.map " + ends, 1), words));
    }
}

TEST_F(Program, ATraceHasARowForEachAgentAndStepFromZero) {
    output("wend run rooms.json --trace trace.csv");
    const std::string trace = folder.read("trace.csv");
    EXPECT_TRUE(trace.starts_with(
        "time,agent,x,y,z,state\n0,\"'=small, \"\"quick\"\"\",5,0,4,planning\n0,large,5,0,10,planning\n0.1,"))
        << trace.substr(0, 200);
    EXPECT_TRUE(says(trace, "\n20,large,"));
    EXPECT_EQ(std::ranges::count(trace, '\n'), 1 + 2 * 201);
}

TEST_F(Program, ThreadsDoNotChangeABakedFile) {
    output(R"(for n in 1 3; do wend bake "$REPOSITORY/examples/keep.obj" -o $n.wend --threads $n; done)");
    EXPECT_FALSE(folder.read("1.wend").empty());
    EXPECT_TRUE(folder.read("1.wend") == folder.read("3.wend"));
}

TEST_F(Program, EveryCommandDrawsAPicture) {
    for (const std::string command :
         {"bake floor.obj -o a.wend", "info a.wend", "export bend.mesh -o a.obj",
          "path rooms.json --from 5,15 --to 35,15", "run rooms.json --view oblique --turn -20", "info wall.map",
          "path wall.map --from 0,0 --to 3,0 --show-search", R"(run "$REPOSITORY/examples/cellar.json")"}) {
        output("rm -f a.png; wend " + command + " --picture a.png --picture-width 320");
        EXPECT_TRUE(folder.read("a.png").starts_with("\x89PNG")) << command;
    }
    output("wend run rooms.json --picture a.svg");
    EXPECT_TRUE(says(folder.read("a.svg"), "<title>rooms.json</title>"));
}

TEST_F(Program, AnOutputOnStandardOutputHasItToItself) {
    output("wend export bend.mesh -o mesh.obj");
    const Reply reply =
        run("echo first > all; wend export bend.mesh -o /dev/stdout >> all; wend export bend.mesh -o - | cat >> all");
    EXPECT_EQ(folder.read("all"), "first\n" + folder.read("mesh.obj") + folder.read("mesh.obj"));
    EXPECT_TRUE(says(reply.err, "polygons"));
}

TEST_F(Program, ANamedPipeIsWrittenAndNotReplaced) {
    output("mkfifo pipe; cat pipe > copy & wend export bend.mesh -o pipe && wait && test -p pipe");
    EXPECT_TRUE(says(folder.read("copy"), "\nf "));
}

TEST_F(Program, WarnsOfARadiusThatFitsNowhere) {
    const Reply reply = run("wend info rooms.json --radius 30");
    EXPECT_EQ(reply.status, 0);
    EXPECT_TRUE(says(reply.err, "warning: an agent of radius 30 fits nowhere"));
}

TEST_F(Program, WarnsOfAnEmptyGridOrAnOptionThatChangesNothing) {
    EXPECT_TRUE(says(run("wend bake floor.obj -o a.wend --grid 1 --grid-below -5").err, "warning: no cell"));
    EXPECT_TRUE(says(run("wend path bend.mesh --from 0,1 --to 1,2 --any-angle").err, "warning: --any-angle"));
    EXPECT_TRUE(says(run("wend path wall.map --from 0,0 --to 3,0 --neighbours 4 --corner-cutting always").err,
                     "warning: --corner-cutting"));
}

TEST_F(Program, TheExampleLevelIsWhatItsProgramPrints) {
    EXPECT_EQ(output(R"(make_keep | diff --strip-trailing-cr - "$REPOSITORY/examples/keep.obj")"), "");
}

TEST_F(Program, TheExamplesArrive) {
    EXPECT_TRUE(says(output(R"(wend run "$REPOSITORY/examples/cellar.json")"), "3 of 3 agents arrived"));
    EXPECT_TRUE(says(output(R"(wend run "$REPOSITORY/examples/marsh.json")"), "2 of 2 agents arrived"));
}

TEST_F(Program, TheExampleProgramsDoWhatTheySay) {
    EXPECT_TRUE(output("timeout 60 first_walk").starts_with("Arrived after"));
    EXPECT_TRUE(says(output("grid_walk"), "\n30 m: "));
    EXPECT_EQ(output("patrol | cut -d' ' -f2 | head -4 | xargs"), "0 1 2 0\n");
    const std::string strike = "The bear strikes for 15\n";
    EXPECT_EQ(output("enemy"), strike + strike + strike + "It dies, and drops item 7\n");
}

TEST_F(Program, TheQuoteCheckFindsAndMendsAStaleQuote) {
    const std::string check = R"("$REPOSITORY/tools/check-quotes" )";
    const auto page = [](const std::string& code) {
        return "<!-- quote: a.cpp -->\n```cpp\n" + code + "```\n```\nkept\n```\n";
    };
    folder.write("a.cpp", "before\n  // quote begins\n  if (a & b)\n\n    c(\"\\n\");\n  // quote ends\nafter\n");
    folder.write("docs/a.md", page("stale\n"));
    const Reply stale = run(check + ".");
    EXPECT_EQ(stale.status, 1);
    EXPECT_TRUE(says(stale.err, "docs/a.md: a quote differs"));
    output(check + "--write .");
    output(check + ".");
    const std::string mended = page("if (a & b)\n\n  c(\"\\n\");\n");
    EXPECT_EQ(folder.read("docs/a.md"), mended);

    folder.write("a.cpp", "unmarked\n");
    EXPECT_TRUE(says(run(check + "--write .").err, "docs/a.md:2: a.cpp is missing, or lacks"));
    EXPECT_EQ(folder.read("docs/a.md"), mended);
}

TEST_F(Program, TheFolderOrderCheckFindsAnIncludeFromALaterFolder) {
    folder.write("include/wend/a.hpp", "#include <vector>\n");
    folder.write("src/query/a.cpp", "#include \"base/a.hpp\"\n#include <wend/a.hpp>\n");
    output(R"("$REPOSITORY/tools/check-folder-order" .)");
    folder.write("src/base/a.cpp", "\n#include \"query/a.hpp\"\n");
    const Reply reply = run(R"("$REPOSITORY/tools/check-folder-order" .)");
    EXPECT_EQ(reply.status, 1);
    EXPECT_TRUE(says(reply.err, "src/base/a.cpp:2: base/ may not include query/"));
}

} // namespace
} // namespace wend::test

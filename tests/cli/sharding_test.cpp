// plan, region and join.
#include "program.hpp"

namespace wend::test {
namespace {

class ShardCommands : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        folder.write("deck.obj", "o deck\nv 10 0 -5\nv 10 0 5\nv 40 1 5\nv 40 1 -5\nf 1 2 3 4\n"
                                 "o sky\nv 10 1.5 -5\nv 10 1.5 5\nv 40 1.5 5\nf 5 7 6\n");
    }
};

constexpr const char* bake_and_join = "for n in $(seq 0 $(($(grep -o column regions.json | wc -l) - 1))); do "
                                      "wend region work/all.plan $n -o work/$n.region; done && "
                                      "wend join work/all.plan work/*.region -o joined.wend";

TEST_F(ShardCommands, GiveTheBytesOfOneBakeWithThePlansOptions) {
    output("mkdir work && wend plan floor.obj deck.obj -o work/all.plan --region-size 20 --climb 0.3 --skip sky "
           "--json >regions.json");
    EXPECT_TRUE(says(output(bake_and_join), "wrote     work/3.region"));
    output("(cat floor.obj; echo 'v 10 0 -5\nv 10 0 5\nv 40 1 5\nv 40 1 -5\nf -4 -3 -2 -1') >both.obj");
    output("wend bake both.obj -o whole.wend --climb 0.3 && cmp whole.wend joined.wend");
    EXPECT_TRUE(says(output("cd work && wend region all.plan 3 -o 3.region"), "kept"));
}

TEST_F(ShardCommands, NameWhatIsWrong) {
    output("wend plan floor.obj deck.obj -o all.plan --region-size 2000 && wend region all.plan 0 -o 0.region");
    const auto complaint = [this](const std::string& command) {
        const Reply reply = run(command);
        EXPECT_EQ(reply.status, 2) << command;
        return reply.err;
    };
    EXPECT_TRUE(says(complaint("wend join all.plan 0.region -o out.wend"), "no file for region 1"));
    EXPECT_TRUE(says(complaint("wend region all.plan 9 -o 9.region"), "there is no region 9"));
    EXPECT_TRUE(says(complaint("wend region all.plan 1 -o deck.obj"), "writes a .region file"));
    EXPECT_TRUE(says(complaint("wend plan floor.obj deck.obj --skip skies -o other.plan"), "in any file"));
    EXPECT_TRUE(says(complaint("wend plan floor.obj wall.map -o other.plan"), "wall.map is no 3D model"));
    EXPECT_TRUE(says(complaint("cp floor.obj deck.obj && wend region all.plan 1 -o 1.region"), "deck.obj: mesh 1"));
}

} // namespace
} // namespace wend::test

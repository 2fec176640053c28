#include "io/expectations.hpp"
#include "io/scratch.hpp"

#include <wend/io/output_file.hpp>

namespace wend::test {
namespace {

namespace fs = std::filesystem;

TEST(OutputFile, LeavesTheOldFileUntilCommitted) {
    const Scratch scratch;
    auto output = io::attempt([&] { return io::OutputFile::open(scratch.write("out", "old")); });
    ASSERT_TRUE(accepted(output));
    output->write("new");
    EXPECT_EQ(scratch.read("out"), "old");
    EXPECT_TRUE(accepted(io::attempt([&] { output->commit(); })));
    EXPECT_EQ(scratch.read("out"), "new");
    EXPECT_EQ(scratch.names(), "out");
}

TEST(OutputFile, LeavesNothingWhenAbandoned) {
    const Scratch scratch;
    io::attempt([&] { return io::OutputFile::open(scratch.write("out", "old")); })->write("new");
    EXPECT_TRUE(accepted(io::attempt([&] { return io::check_writable(scratch / "other"); })));
    EXPECT_EQ(scratch.read("out"), "old");
    EXPECT_EQ(scratch.names(), "out");
}

TEST(OutputFile, WritesThroughLinksAndKeepsPermissions) {
    const Scratch scratch;
    constexpr fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.write("real/out", "old"), secret);
    fs::create_symlink("real/out", scratch / "link");
    fs::create_symlink("real/later", scratch / "dangling");
    EXPECT_TRUE(accepted(io::attempt([&] { return io::write_file(scratch / "link", "new"); })));
    EXPECT_TRUE(accepted(io::attempt([&] { return io::write_file(scratch / "dangling", "made"); })));
    EXPECT_TRUE(fs::is_symlink(scratch / "link") && fs::is_symlink(scratch / "dangling"));
    EXPECT_EQ(scratch.read("real/out"), "new");
    EXPECT_EQ(scratch.read("real/later"), "made");
    EXPECT_EQ(fs::status(scratch / "real/out").permissions(), secret);
}

TEST(OutputFile, SaysWhyItCannotWrite) {
    const Scratch scratch;
    fs::create_directory(scratch / "folder");
    fs::create_symlink("loop", scratch / "loop");
    EXPECT_TRUE(refused(io::attempt([&] { return io::write_file(scratch / "absent/out", "x"); }),
                        "out: can't be written: No such file"));
    EXPECT_TRUE(refused(io::attempt([&] { return io::write_file(scratch / "folder", "x"); }), "Is a directory"));
    EXPECT_TRUE(refused(io::attempt([&] { return io::write_file(scratch / "loop", "x"); }), "symbolic links"));
    EXPECT_EQ(scratch.names(), "folder loop");
}

TEST(CsvField, StaysOneFieldOfText) {
    EXPECT_EQ(io::csv_field("Zoë"), "Zoë");
    EXPECT_EQ(io::csv_field("a,\"b\""), R"("a,""b""")");
    EXPECT_EQ(io::csv_field("=1+1"), "'=1+1");
    EXPECT_EQ(io::csv_field(" @x"), "' @x");
    EXPECT_EQ(io::csv_field("a\nb\xFF"), "a\uFFFDb\uFFFD");
}

} // namespace
} // namespace wend::test

// Records of snapshots and behaviours, as a version with more or fewer members meets them.
#include "base/archive.hpp"

#include <gtest/gtest.h>

namespace wend::detail {
namespace {

TEST(Records, AnOlderOneLeavesNewMembersAtTheirDefaults) {
    int first = 4;
    int after = 9;
    Archive<VarintWriter> out;
    out.record(InFormat1{1}, first);
    out(after);

    std::array read{0, -1, 0};
    Archive in(VarintReader{ByteReader(out.stream().out.bytes())});
    in.record(InFormat1{1}, read[0], read[1]);
    in(read[2]);
    EXPECT_TRUE(in.stream().is_all_read());
    EXPECT_EQ(read, (std::array{4, -1, 9}));
}

TEST(Records, ANewerOneIsRefusedAsSuch) {
    std::array written{4, 5};
    Archive<VarintWriter> out;
    out.record(InFormat1{1}, written[0], written[1]);

    int first = 0;
    Archive in(VarintReader{ByteReader(out.stream().out.bytes())});
    in.record(InFormat1{1}, first);
    EXPECT_TRUE(in.is_too_new());
    EXPECT_FALSE(in.stream().is_all_read());
}

} // namespace
} // namespace wend::detail

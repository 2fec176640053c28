#include <gtest/gtest.h>

#include "Logic/level.hpp"
#include "Logic/mailbox.hpp"
#include "Logic/scenery.hpp"

namespace wend_unreal::test {
namespace {

const Box everywhere{{-1e6, -1e6, -1e6}, {1e6, 1e6, 1e6}};

// Right only if the shape is closed and faces outward; measured from far off, so that a gap would show.
double volume_within(const Box& bounds, const Shape& shape, const Frame& frame = {}) {
    Level level(bounds, 45, 45);
    level.add(shape, frame);
    const wend_triangles triangles = level.triangles(45);
    const auto corner = [&](std::size_t index) {
        return Vec3::of(triangles.vertices[triangles.indices[index]]) - Vec3{900, -700, 500};
    };
    double volume = 0;
    for (std::size_t first = 0; first < 3 * triangles.triangle_count; first += 3) {
        volume += dot(corner(first), cross(corner(first + 1), corner(first + 2))) / 6;
    }
    return volume;
}

TEST(UnrealShapes, AreClosedAndFaceOutward) {
    EXPECT_NEAR(volume_within(everywhere, box_shape({10, 20, 30})), 6000, 1e-3);
    const double ball = 4 * std::numbers::pi / 3 * 1000;
    EXPECT_NEAR(volume_within(everywhere, capsule_shape(10, 10)), 0.95 * ball, 0.03 * ball);
    const double capsule = ball + std::numbers::pi * 100 * 80;
    EXPECT_NEAR(volume_within(everywhere, capsule_shape(10, 50)), 0.97 * capsule, 0.02 * capsule);
}

TEST(UnrealShapes, AHullMayBeWoundAnyWayAndHaveBadIndices) {
    const std::vector<std::int32_t> indices{0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3, 0, 1, 4, -1, 0, 1, 2};
    const Shape hull = convex_shape({{0, 0, 0}, {6, 0, 0}, {0, 6, 0}, {0, 0, 6}}, indices);
    EXPECT_EQ(hull.triangles.size(), 4U);
    EXPECT_NEAR(volume_within(everywhere, hull), 36, 1e-3);
}

TEST(UnrealShapes, StayRightSideOutInAMirror) {
    const Shape box = box_shape({10, 10, 10});
    const Frame mirror{{5, 5, 5}, {-2, 0, 0}};
    EXPECT_NEAR(volume_within(everywhere, box, mirror), 2000, 1e-3);
    EXPECT_NEAR(volume_within(everywhere, box, mirror.around(mirror)), 4000, 1e-3);
    EXPECT_NEAR(volume_within(everywhere, box, mirror.rigid()), 1000, 1e-3);
}

TEST(UnrealShapes, StayClosedWhenTheBoundsCutThem) {
    const Box bounds{{-10, -20, -1}, {10, 20, 1}};
    const Frame turned{{}, {0.6, 0.8, 0}, {-0.8, 0.6, 0}};
    EXPECT_NEAR(volume_within(bounds, box_shape({500, 500, 8}), turned), 20 * 40 * 8, 1e-3);
    EXPECT_NEAR(volume_within(bounds, capsule_shape(5, 9), {{10, 20, 0}}),
                volume_within(everywhere, capsule_shape(5, 9)) / 4, 1e-3);
    EXPECT_EQ(volume_within(bounds, box_shape({5, 5, 5}), {{0, 0, 10}}), 0);
}

TEST(UnrealShapes, AnObstacleOnItsSideIsAnUprightBox) {
    const Obstacle toppled = upright_obstacle({{0, 0, 100}, {0, 0, 2}, {0, 1, 0}, {-1, 0, 0}}, {10, 20, 30}, false);
    EXPECT_EQ(toppled.base, (Vec3{0, 0, 80}));
    EXPECT_DOUBLE_EQ(toppled.yaw, 90);
    EXPECT_EQ(toppled.size, (Vec3{40, 60, 40}));
    EXPECT_EQ(upright_obstacle({}, {10, -20, 30}, true).size, (Vec3{40, 40, 60}));
}

TEST(UnrealMailbox, KeepsOrderAndDeliversEachLetterOnceWhenHandlersReenter) {
    Mailbox mailbox;
    std::string heard;
    mailbox.post(1, [&] {
        heard += 'a';
        mailbox.post(1, [&] { heard += 'e'; });
        mailbox.deliver_for(3);
    });
    mailbox.post(2, [&] { heard += 'd'; });
    mailbox.post(3, [&] { heard += 'b'; });
    mailbox.post(3, [&] { heard += 'c'; });
    mailbox.deliver();
    EXPECT_EQ(heard, "abcd");
    mailbox.deliver();
    EXPECT_EQ(heard, "abcde");
}

} // namespace
} // namespace wend_unreal::test

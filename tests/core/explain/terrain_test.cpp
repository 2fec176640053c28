// What the level itself has in the way. Every test takes the advice, and then finds the path.
#include "explain/courses.hpp"
#include "placement.hpp"

namespace wend::test {
namespace {

class ExplainTerrain : public testing::TestWithParam<bool> {
protected:
    static Barrier sole(Situation situation, Reason reason) {
        situation.shows_level = GetParam();
        return sole_barrier(situation, reason);
    }
};

INSTANTIATE_TEST_SUITE_P(, ExplainTerrain, testing::Bool(),
                         [](const auto& run) { return run.param ? "WithTriangles" : "FromTheSurfaceAlone"; });

Situation terrace(double height) {
    Situation course = level_course();
    add_slab(course.level, {15, 30}, {-0.5, height});
    course.to.y = height;
    return course;
}

Situation reversed_course(Situation course) {
    std::swap(course.from, course.to);
    return course;
}

TEST(ExplainPath, NothingIsInAnOpenWay) { EXPECT_TRUE(level_course().barriers_on_way().empty()); }

TEST_P(ExplainTerrain, TheWiderOfTwoDoorsIsNamed) {
    Situation course = level_course();
    add_doors(course.level, {14, 14.4}, {{4.7, 5.3}, {8, 8.86}});
    const Barrier door = sole(course, Reason::narrow);
    EXPECT_NEAR(door.measure, 0.86, 0.02);
    EXPECT_EQ(door.limit, 1);
    EXPECT_NEAR(door.position.x, 14.2, 0.25);
    EXPECT_NEAR(door.position.z, 8.43, 0.05);
    EXPECT_GE(std::stod(door.mends.at(0).value), 0.33);
    EXPECT_TRUE(door.message.starts_with("the opening at (14.")) << door.message;
    EXPECT_TRUE(door.message.ends_with("is 0.86 wide; radius 0.5 needs 1")) << door.message;
}

TEST_P(ExplainTerrain, OfTwoDoorsInARowTheTighterDecides) {
    Situation course = level_course();
    add_doors(course.level, {10, 10.4}, {{2, 2.9}});
    add_doors(course.level, {20, 20.4}, {{7, 7.6}});
    const Barrier door = sole(course, Reason::narrow);
    EXPECT_NEAR(door.measure, 0.6, 0.02);
    EXPECT_NEAR(door.position.x, 20.2, 0.25);
}

TEST_P(ExplainTerrain, APlankIsTooNarrow) {
    Situation course{.from = {2, 0, 5}, .to = {28, 0, 5}};
    add_slab(course.level, {0, 10}, {-1, 0});
    add_slab(course.level, {10, 20}, {-0.2, 0}, {3, 3.8});
    add_slab(course.level, {20, 30}, {-1, 0});
    EXPECT_NEAR(sole(course, Reason::narrow).measure, 0.8, 0.03);
}

TEST_P(ExplainTerrain, AStepIsTooHighBothWays) {
    for (const Situation& course : {terrace(0.55), reversed_course(terrace(0.55))}) {
        const Barrier step = sole(course, Reason::step);
        EXPECT_NEAR(step.measure, 0.55, 0.01);
        EXPECT_NEAR(step.position.x, 15, 0.1);
        EXPECT_LT(std::stod(step.mends.at(0).value), 0.62);
        EXPECT_TRUE(step.message.ends_with("is 0.55 high; climb is 0.4")) << step.message;
    }
}

TEST_P(ExplainTerrain, TheLowerOfTwoStepsIsNamed) {
    Situation course = level_course();
    add_slab(course.level, {15, 30}, {-0.5, 0.9}, {0, 6});
    add_slab(course.level, {15, 30}, {-0.5, 0.6}, {6, 10});
    course.to.y = 0.9;
    const Barrier step = sole(course, Reason::step);
    EXPECT_NEAR(step.measure, 0.6, 0.01);
    EXPECT_GT(step.position.z, 6);
}

TEST_P(ExplainTerrain, ACliffNeedsALinkUpAndADropDown) {
    const Barrier up = sole(terrace(3), Reason::step);
    EXPECT_NEAR(up.measure, 3, 0.02);
    EXPECT_TRUE(up.mends.empty());
    EXPECT_EQ(sole(reversed_course(terrace(3)), Reason::step).mends.at(0).setting, "drop_height");
}

TEST_P(ExplainTerrain, AFenceIsAStep) {
    Situation course = level_course();
    add_slab(course.level, {15, 15.2}, {-0.5, 0.6}, {-1, 11});
    EXPECT_NEAR(sole(course, Reason::step).measure, 0.6, 0.02);
}

TEST_P(ExplainTerrain, HighRisersAreOneBarrier) {
    Situation course = level_course();
    add_stairs(course.level, {.foot = {12, 0, 5}, .run = 3, .rise = 3}, 6);
    add_slab(course.level, {15, 30}, {-0.5, 3});
    course.to.y = 3;
    EXPECT_NEAR(sole(course, Reason::step).measure, 0.5, 0.02);
}

TEST_P(ExplainTerrain, ARampIsTooSteep) {
    Situation course = level_course();
    add_ramp(course.level, {.foot = {12, 0, 5}, .run = 3, .rise = 4});
    add_slab(course.level, {15, 30}, {-0.5, 4});
    course.to.y = 4;
    const Barrier ramp = sole(course, Reason::slope);
    EXPECT_NEAR(ramp.measure, 53.13, 0.5);
    EXPECT_NEAR(ramp.position.x, 13.5, 1.5);
    EXPECT_LE(std::stod(ramp.mends.at(0).value), 56);
}

TEST_P(ExplainTerrain, ALintelIsTooLow) {
    Situation course = level_course();
    add_doors(course.level, {14, 14.4}, {{4, 6}});
    add_slab(course.level, {14, 14.4}, {1.7, 3}, {4, 6});
    const Barrier lintel = sole(course, Reason::headroom);
    EXPECT_NEAR(lintel.measure, 1.7, 0.01);
    EXPECT_NEAR(lintel.position.z, 5, 1);
    EXPECT_GE(std::stod(lintel.mends.at(0).value), 1.6);
}

TEST(ExplainPath, ABeamOverStairsIsTooLowWhereverItIs) {
    for_each_seed(16, [](Random& random) {
        Situation course = level_course();
        add_stairs(course.level, {.foot = {12, 0, 5}, .run = 4.5, .rise = 3}, 15);
        add_slab(course.level, {16.5, 30}, {-0.5, 3});
        course.to.y = 3;
        const double near = draw(random, 13, 15);
        const double far = near + draw(random, 0.1, 0.6);
        const double headroom = draw(random, 1.3, 1.7);
        const double underside = (0.2 * std::ceil((far - 12) / 0.3)) + headroom;
        add_slab(course.level, {near, far}, {underside, underside + draw(random, 0.2, 1)});
        const Placement place{random};
        course = {.level = transformed(course.level, place), .from = place(course.from), .to = place(course.to)};
        SCOPED_TRACE(describe("from", near, "to", far, "under", underside, "start", course.from));
        EXPECT_NEAR(sole_barrier(course, Reason::headroom).measure, headroom, 0.21);
    });
}

TEST(ExplainPath, ADoorThatIsLowAndNarrowNeedsBothSettings) {
    Situation course = level_course();
    add_doors(course.level, {14, 14.3}, {{4.6, 5.4}});
    add_slab(course.level, {14, 14.3}, {1.8, 3}, {4.6, 5.4});
    const Barrier door = sole_barrier(course, Reason::headroom);
    ASSERT_EQ(door.mends.size(), 2U);
    EXPECT_GE(std::stod(door.mends[1].value), 0.33);
    EXPECT_TRUE(door.message.ends_with("too narrow as well")) << door.message;
}

TEST_P(ExplainTerrain, AWallWhoseTopIsFloorIsStillAWall) {
    Situation course = level_course();
    add_slab(course.level, {14, 14.3}, {-0.5, 3});
    EXPECT_NEAR(sole(course, Reason::wall).measure, 0.3, 0.03);
}

TEST_P(ExplainTerrain, ALongTunnelIsTooLow) {
    Situation course = level_course();
    add_doors(course.level, {8, 22}, {{4, 6}});
    add_slab(course.level, {8, 22}, {1.5, 3}, {4, 6});
    EXPECT_NEAR(sole(course, Reason::headroom).measure, 1.5, 0.01);
}

TEST_P(ExplainTerrain, TheNarrowestPartOfAGapIsNamed) {
    Situation course{.from = {2, 0, 2}, .to = {28, 0, 2}};
    add_slab(course.level, {0, 14}, {-1, 0});
    add_slab(course.level, {17, 30}, {-1, 0});
    add_slab(course.level, {15.2, 17.5}, {-1, 0}, {7, 10});
    const Barrier gap = sole(course, Reason::gap);
    EXPECT_NEAR(gap.measure, 1.2, 0.03);
    EXPECT_GE(gap.position.z, 7);
    EXPECT_EQ(gap.mends.at(0).setting, "jump_distance");
}

TEST_P(ExplainTerrain, AWallWithNoDoorNeedsALink) {
    Situation course = level_course();
    add_slab(course.level, {14, 14.3}, {-0.5, 6}, {-1, 11});
    EXPECT_NEAR(sole(course, Reason::wall).measure, 0.3, 0.03);
}

TEST_P(ExplainTerrain, SeveralBarriersComeInTheOrderOfTheWay) {
    Situation course = terrace(0.5);
    course.shows_level = GetParam();
    add_doors(course.level, {8, 8.4}, {{2, 2.8}});
    add_doors(course.level, {22, 22.4}, {{4, 6}}, 0.5);
    add_slab(course.level, {22, 22.4}, {2.3, 3.5}, {4, 6});
    const std::vector<Barrier> barriers = course.barriers_on_way();
    ASSERT_EQ(barriers.size(), 3U) << messages_of(barriers);
    EXPECT_EQ(barriers[0].reason, Reason::narrow);
    EXPECT_EQ(barriers[1].reason, Reason::step);
    EXPECT_EQ(barriers[2].reason, Reason::headroom);
    EXPECT_TRUE(course.mended(barriers).has_way()) << messages_of(barriers);
}

TEST_P(ExplainTerrain, ItSpeaksInTheGamesAxesAndUnits) {
    const auto to_game = [](Vec3 point) { return Vec3{point.x * 100 + 2e6, point.z * -100, point.y * 100}; };
    Situation course = terrace(0.55);
    course = {.level = transformed(course.level, to_game),
              .settings = {.up = Up::z, .unit = 0.01},
              .radius = 50,
              .from = to_game(course.from),
              .to = to_game(course.to)};
    const Barrier step = sole(course, Reason::step);
    EXPECT_TRUE(step.message.starts_with("the step at (2001")) << step.message;
    EXPECT_TRUE(step.message.ends_with("is 55 high; climb is 40")) << step.message;
}

TEST(ExplainPath, AdviceThatFailsItsRebakeIsDropped) {
    // The nearer tunnel looks higher from both mouths, but is walled up halfway.
    Situation course = level_course();
    add_doors(course.level, {12, 18}, {{4, 6}, {7.5, 9.5}});
    add_slab(course.level, {12, 18}, {1.8, 3}, {4, 6});
    add_slab(course.level, {14.8, 15.2}, {-0.5, 2}, {3.9, 6.1});
    add_slab(course.level, {12, 18}, {1.5, 3}, {7.5, 9.5});
    const Barrier tunnel = sole_barrier(course, Reason::headroom);
    EXPECT_NEAR(tunnel.measure, 1.5, 0.01);
    EXPECT_GT(tunnel.position.z, 7);
}

TEST(ExplainPath, AnExactFloorHasOpeningsAndGaps) {
    Situation course{.floor = Floor{.outlines = {rectangle({0, 0}, {30, 10})},
                                    .holes = {rectangle({14, -1}, {15, 4}), rectangle({14, 4.7}, {15, 11})}},
                     .from = {2, 0, 5},
                     .to = {28, 0, 5}};
    EXPECT_NEAR(sole_barrier(course, Reason::narrow).measure, 0.7, 1e-3);
    course.floor = Floor{.outlines = {rectangle({0, 0}, {10, 10}), rectangle({22, 0}, {30, 10})}};
    EXPECT_NEAR(sole_barrier(course, Reason::gap).measure, 12, 1e-3);
}

TEST(ExplainPath, BadArgumentsAreErrors) {
    World world = level_course().world();
    EXPECT_TRUE(fails_with(explain_path(world, -1, {}, {}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(explain_path(world, 0.5, {not_a_number, 0, 0}, {}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(explain_point(world, 0.5, {0, infinity, 0}), ErrorCode::invalid_argument));
    EXPECT_TRUE(fails_with(explain_point(world, 0.5, {}, {.snap_distance = -1}), ErrorCode::invalid_argument));
    const Triangles broken{.vertices = {{}}, .indices = {{0, 1, 2}}};
    EXPECT_FALSE(explain_point(world, 0.5, {}, {.level = &broken}));
}

} // namespace
} // namespace wend::test

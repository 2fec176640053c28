// A level that is off in some way gives the right floor, or an error that says how to mend it.
#include "checks.hpp"
#include "support/mesh_faults.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

Triangles courtyard() {
    Triangles level;
    add_terrain(level, 30, 3, [](Vec2) { return 0.0; });
    add_box(level, {{15, 15}, {8, 8}, 20}, 0, 5);
    add_box(level, {{5, 24}, {3, 2}, 70}, 0, 1);
    add_stairs(level, {.foot = {20, 0, 5}}, 15);
    return level;
}

/// Compares with the plain courtyard. `place` takes its points to the mesh's axes and unit.
void expect_courtyard(const NavMesh& mesh, const std::function<Vec3(Vec3)>& place = std::identity{}) {
    const NavMesh plain = baked_mesh(courtyard(), 0.5);
    const double unit = mesh.surface().info().unit;
    const Vec3 from{3, 0, 27};
    const Vec3 to{25, 2.6, 5};
    const Path expected = must(plain.find_path(from, to));
    const Path path = must(mesh.find_path(place(from), place(to)));
    ASSERT_EQ(path.status, PathStatus::complete);
    EXPECT_NEAR(path.plan_length * unit, expected.plan_length, 2 * default_cell);
    EXPECT_LT(distance(path.points.back(), place(expected.points.back())) * unit, 0.2);
    EXPECT_NEAR(mesh.info().floor_area * unit * unit, plain.info().floor_area, 8);
    EXPECT_EQ(mesh.info().islands, plain.info().islands);
}

Mend refusal_of(const Triangles& level, const BakeSettings& settings = {}) {
    const Result<Surface> result = bake(level, settings);
    EXPECT_TRUE(fails_with(result, ErrorCode::invalid_level));
    return result ? Mend{} : result.error().mend;
}

TEST(OddLevels, AnOrdinaryLevelRaisesNoWarning) {
    EXPECT_TRUE(must(bake(courtyard())).warnings().empty());
    for_each_seed(3, [](Random& random) {
        EXPECT_TRUE(must(bake(random_yard(random))).warnings().empty());
        EXPECT_TRUE(must(bake(random_town(random))).warnings().empty());
    });
}

TEST(OddLevels, AVertexThatIsNotFiniteIsNamed) {
    for (const double value : {not_a_number, infinity}) {
        Triangles level = courtyard();
        level.vertices.at(57).z = value;
        const Result<Surface> result = bake(level, {.check_level = false});
        ASSERT_TRUE(fails_with(result, ErrorCode::invalid_level));
        EXPECT_NE(result.error().message.find("57"), std::string::npos) << result.error().message;
    }
}

TEST(OddLevels, AFirstVertexInTheVeryMiddleIsNoStray) {
    Triangles level{.vertices = {{0, 0, 0}, {0, 0, 150}, {150, 0, 0}, {0, 0, -150}, {-150, 0, 0}},
                    .indices = {{0, 1, 2}, {0, 3, 4}}};
    EXPECT_TRUE(bake(level, {.cell = 1}));
}

TEST(OddLevels, AStrayVertexIsRefusedUnlessTheCheckIsOff) {
    for (const Vec3 stray : {Vec3{5000, 0, 10}, Vec3{-3500, 0, -3500}, Vec3{-1, -2000, 10}}) {
        SCOPED_TRACE(describe(stray));
        Triangles level = courtyard();
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        level.vertices.insert(level.vertices.end(), {{0, -3, 0}, {0, -4, 0}, stray});
        level.indices.push_back({first, first + 1, first + 2});
        level.areas.push_back(0);
        EXPECT_EQ(refusal_of(level).setting, "check_level");
        expect_courtyard(baked_mesh(level, 0.5, {.check_level = false}));
    }
}

TEST(OddLevels, FlippedWindingGivesTheRightFloorWithAWarning) {
    const NavMesh mesh = baked_mesh(flipped(courtyard()), 0.5);
    EXPECT_FALSE(mesh.surface().warnings().empty());
    expect_courtyard(mesh);

    const NavMesh declared = baked_mesh(flipped(courtyard()), 0.5, {.faces = Faces::back});
    EXPECT_TRUE(declared.surface().warnings().empty());
    expect_courtyard(declared);
}

TEST(OddLevels, TheOtherUpAxisIsRefusedUntilItIsDeclared) {
    const Triangles level = transformed(courtyard(), to_z_up);
    EXPECT_EQ(refusal_of(level).setting, "up");
    EXPECT_EQ(refusal_of(level).value, "z");
    EXPECT_EQ(refusal_of(courtyard(), {.up = Up::z}).value, "y");
    expect_courtyard(baked_mesh(level, 0.5, {.up = Up::z}), to_z_up);
}

TEST(OddLevels, CentimetresAreRefusedUntilTheyAreDeclared) {
    const auto to_centimetres = [](Vec3 point) { return point * 100; };
    const Triangles level = transformed(courtyard(), to_centimetres);
    EXPECT_EQ(refusal_of(level).setting, "unit");
    const NavMesh mesh = baked_mesh(level, 50, {.unit = 0.01});
    EXPECT_NEAR(mesh.surface().info().height, 200, 1e-9);
    EXPECT_NEAR(mesh.surface().info().climb, 40, 1e-9);
    expect_courtyard(mesh, to_centimetres);
}

TEST(OddLevels, ALevelFarFromTheOriginBakesAlike) {
    const auto shift = [](Vec3 point) { return point + Vec3{-20000, 600, 20000}; };
    expect_courtyard(baked_mesh(transformed(courtyard(), shift), 0.5), shift);
}

TEST(OddLevels, DegenerateAndRepeatedTrianglesChangeNothing) {
    Triangles level = courtyard();
    level.areas.clear();
    const auto original = level.indices;
    level.indices.insert(level.indices.end(), original.begin(), original.end());
    level.indices.insert(level.indices.end(), {{0, 0, 0}, {0, 1, 1}, {0, 1, 2}});
    expect_courtyard(baked_mesh(level, 0.5));
}

TEST(OddLevels, ALevelWithNoFloorIsNeverEmptyInSilence) {
    Triangles level;
    add_ramp(level, {.run = 3, .rise = 9});
    const Result<Surface> result = bake(level, {.faces = Faces::front, .check_level = false});
    EXPECT_TRUE(!result || !result->warnings().empty());
}

TEST(OddLevels, ExactFloorsAgreeOnEitherUpAxis) {
    const Floor floor{
        .outlines = {rectangle({0, 0}, {20, 10})}, .holes = {rectangle({8, -1}, {12, 7})}, .elevation = 2};
    const NavMesh y_up = exact_mesh(floor, 0.5);
    const NavMesh z_up = exact_mesh(floor, 0.5, {.up = Up::z});
    std::vector<Vec3> expected = must(y_up.find_path({2, 2, 2}, {18, 2, 1})).points;
    for (Vec3& point : expected) {
        std::swap(point.y, point.z);
    }
    EXPECT_EQ(expected.size(), 4U);
    EXPECT_EQ(must(z_up.find_path({2, 2, 2}, {18, 1, 2})).points, expected);
    EXPECT_EQ(found(z_up.nearest({2, 2, 3})).normal, (Vec3{0, 0, 1}));
    EXPECT_EQ(found(z_up.raycast({2, 2, 2}, {2, -5, 2})).normal, (Vec3{0, 1, 0}));
    EXPECT_EQ(mesh_faults(z_up), "");
}

} // namespace
} // namespace wend::test

#include "io/model_files.hpp"

#include <wend/io/failure.hpp>
#include <wend/random.hpp>

namespace wend::test {
namespace {

/// Faces of area 1, 2, 4 and 8, so that a sum tells which were read.
Result<io::Model> read_yard(const io::ModelOptions& options = {}) {
    return parsed_model("v 0 0 0\nv 0 0 2\nv 1 0 0\nv 2 0 0\nv 4 0 0\nv 8 0 0\nf 1 2 3\n"
                        "o Old Yard\ng pond\nusemtl Water #2\nf 1 2 4\ng lawn\nusemtl Grass # green\nf 1 2 5\n"
                        "o Caf\xC3\xA9\nf 1 2 6\n",
                        "yard.obj", options);
}

TEST(ModelChoice, ListsObjectsGroupsAndMaterials) {
    const auto model = read_yard({.only = {"pond"}});
    ASSERT_TRUE(accepted(model));
    EXPECT_EQ(names_and_counts(model->names.objects), "Old Yard:2 pond:1 lawn:1 Caf\xC3\xA9:1 ");
    EXPECT_EQ(names_and_counts(model->names.materials), "Water #2:1 Grass:2 ");
}

TEST(ModelChoice, KeepsAGroupThatIsNamedBeforeItsObject) {
    const char* const text = "v 0 0 0\nv 0 0 1\nv 1 0 0\ng floors\no hall\nf 1 2 3\no roof\nf 1 2 3\n";
    EXPECT_TRUE(covers_area(parsed_model(text, "a.obj", {.only = {"floors"}}), 0.5));
}

TEST(ModelChoice, ChoosesByNameParentOrMaterial) {
    EXPECT_TRUE(covers_area(read_yard(), 15));
    EXPECT_TRUE(covers_area(read_yard({.only = {"old yard"}}), 6));
    EXPECT_TRUE(covers_area(read_yard({.only = {"GRASS", "p*d"}}), 14));
    EXPECT_TRUE(covers_area(read_yard({.skip = {"caf?"}}), 7));
    EXPECT_TRUE(covers_area(read_yard({.only = {"*yard"}, .skip = {"water*"}}), 4));
}

TEST(ModelChoice, GivesTheLastAreaThatMatches) {
    const auto model = read_yard({.areas = {{"Old Yard", 3}, {"Grass", 5}}});
    ASSERT_TRUE(accepted(model));
    EXPECT_EQ(model->triangles.areas, (std::vector<Area>{0, 3, 5, 5}));
}

TEST(ModelChoice, RefusesAChoiceOfNothing) {
    EXPECT_TRUE(refused(read_yard({.skip = {"lawm"}}), R"("lawm" matches no object or material; near it are "lawn")"));
    EXPECT_TRUE(refused(read_yard({.areas = {{"staircase", 1}}}), R"(the file names "Old Yard", "pond")"));
    EXPECT_TRUE(refused(read_yard({.only = {"pond"}, .skip = {"pond"}}), "every triangle is skipped"));
    EXPECT_TRUE(refused(read_yard({.bounds = Region{{20, 20}, {30, 30}}}), "reaches from 0,0 to 8,2"));
}

TEST(ModelChoice, CutsASlopeOffAtAnyBounds) {
    const char* const slope = "v 0 0 0\nv 0 0 10\nv 10 5 10\nv 10 5 0\no slope\nf 1 2 3 4\n";
    Random random{5};
    for (int round = 0; round < 50; ++round) {
        const Vec2 least{9 * random.fraction(), 9 * random.fraction()};
        const Vec2 most{least.x + 0.1 + 9 * random.fraction(), least.y + 0.1 + 9 * random.fraction()};
        const auto model = parsed_model(slope, "a.obj", {.areas = {{"slope", 4}}, .bounds = Region{least, most}});
        ASSERT_TRUE(covers_area(model, (std::min(most.x, 10.0) - least.x) * (std::min(most.y, 10.0) - least.y)));
        EXPECT_TRUE(has_vertex_at(model, {least.x, least.x / 2, least.y}));
        EXPECT_EQ(model->triangles.areas, std::vector<Area>(model->triangles.indices.size(), 4));
    }
    EXPECT_TRUE(covers_area(parsed_model(slope, "a.obj", {.bounds = Region{{0, 0}, {10, 1}}}, Up::z), 20));
}

} // namespace
} // namespace wend::test

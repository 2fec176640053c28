#include "io/model_files.hpp"
#include "support/outside_data.hpp"

#include <wend/io/failure.hpp>

namespace wend::test {
namespace {

class OutsideModels : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(data_folder() / "levels")) {
            GTEST_SKIP() << "no outside data";
        }
    }

    static Result<io::Model> level(const char* name) {
        return io::attempt([&] { return io::read_model(data_folder() / "levels" / name); });
    }
};

TEST_F(OutsideModels, HaveTheirStatedTriangles) {
    for (const auto& [name, triangles] : std::map<std::string, std::size_t>{{"dungeon.obj", 10'133},
                                                                            {"nav_test.obj", 1'612},
                                                                            {"undulating.obj", 5'202},
                                                                            {"house.obj", 4'494},
                                                                            {"fdm6.obj", 9'779},
                                                                            {"town.obj", 143'000},
                                                                            {"tower-big.glb", 11'316},
                                                                            {"bridges.glb", 7'158},
                                                                            {"fantasy_game_inn.glb", 19'031},
                                                                            {"town_model.gltf", 30'477},
                                                                            {"track-draco.glb", 120'720},
                                                                            {"brackeys_level.fbx", 840}}) {
        const auto model = level(name.c_str());
        ASSERT_TRUE(accepted(model));
        EXPECT_EQ(model->triangles.indices.size(), triangles) << name;
    }
}

TEST_F(OutsideModels, DeclareTheirUnitAndSides) {
    const auto in_centimetres = level("brackeys_level.fbx");
    const auto inside_out = level("bridges.glb");
    ASSERT_TRUE(in_centimetres && inside_out);
    EXPECT_EQ(in_centimetres->declared.unit, 0.01);
    EXPECT_EQ(in_centimetres->declared.up, Up::y);
    EXPECT_EQ(inside_out->declared.faces, Faces::both);
    EXPECT_EQ(level("fantasy_game_inn.glb")->declared.faces, std::nullopt) << "a few props face in, and no floor";
}

} // namespace
} // namespace wend::test
